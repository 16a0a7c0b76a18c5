import { bfe, bfi, bfind, bmsk, brev, clz, fns, popc, szext } from "./bit-fields.ts";
import { and, cnot, lop3, not, or, shf, shl, shr, xor } from "./bitwise.ts";

export const LOGIC = [
  ...([and, or, xor, not, cnot, lop3, shf, shl, shr] as const),
  ...([popc, clz, bfind, fns, brev, bfe, bfi, szext, bmsk] as const),
] as const;
