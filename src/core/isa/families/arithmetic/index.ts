import { add, sub } from "./add.ts";
import { addCc, addc, madCc, madc, subCc, subc } from "./carry.ts";
import { cos, div, ex2, lg2, rcp, rem, rsqrt, sin, sqrt, tanh } from "./functions.ts";
import { max, min } from "./min-max.ts";
import { dp2a, dp4a, fma, mad, mad24, mul, mul24, sad } from "./multiply.ts";
import { abs, copysign, neg, testp } from "./sign.ts";

export const ARITHMETIC = [
  ...([add, sub, mul, mad, mul24, mad24, sad, div, rem, abs, neg, min, max, dp4a, dp2a] as const),
  ...([addCc, addc, subCc, subc, madCc, madc] as const),
  ...([testp, copysign, fma, rcp, sqrt, rsqrt, sin, cos, lg2, ex2, tanh] as const),
] as const;
