import { reads, writes } from "../../declare.ts";
import type { Operand } from "../../operands.ts";
import { DATA_TYPES, type TypeName } from "../../types.ts";

export const WARP_THREADS = 32;

/** For each type of matrix element, its width and the type of the registers that hold it. */
const ELEMENTS = {
  f64: [64, "f64"],
  f32: [32, "f32"],
  s32: [32, "s32"],
  tf32: [32, "tf32"],
  f16: [16, "f16x2"],
  bf16: [16, "bf16x2"],
  e4m3: [8, "b32"],
  e5m2: [8, "b32"],
  // These are padded to a byte each, except under the `mxf4` kinds.
  e3m2: [8, "b32"],
  e2m3: [8, "b32"],
  e2m1: [8, "b32"],
  s8: [8, "b32"],
  u8: [8, "b32"],
  s4: [4, "b32"],
  u4: [4, "b32"],
  b1: [1, "b32"],
} as const satisfies Record<string, readonly [number, TypeName]>;

export type ElementType = keyof typeof ELEMENTS;

export const bitsOf = (type: ElementType): number => ELEMENTS[type][0];

/** A is m×k, B is k×n, and C and D are m×n. The shapes of `ldmatrix` have no k. */
export function dimensionsOf(shape: string): { m: number; n: number; k: number } {
  const [m, n, k] = shape.slice(1).split(/[nk]/).map(Number);
  return { m, n, k };
}

/** Any 32-bit register will do. Of constants ptxas takes only a float, written as its bits. */
export const packedBits = reads("b32").withLiterals("exactFloat");

/** Sparsity metadata or scale factors, where ptxas overlooks a vector too. */
export const sideData = packedBits.orBraced().orLonger();

/** The registers in which one thread holds its `count` elements of a matrix. */
export function fragment(
  access: (type: TypeName) => Operand,
  type: ElementType,
  count: number,
  register: TypeName = ELEMENTS[type][1],
): Operand<"vector"> {
  const element = access === reads && register === "b32" ? packedBits : access(register);
  const registers = element.typed("fixed").vector(Math.ceil((count * bitsOf(type)) / DATA_TYPES[register].bits));
  return register === "f32" ? registers.refusing("integerAsFloat") : registers;
}

export interface ProductTypes {
  readonly dType: ElementType;
  readonly aType: ElementType;
  readonly bType: ElementType;
  readonly cType: ElementType;
}

/** Where ptxas wants other registers for a form than the elements' types suggest. */
export interface RegisterTypes {
  readonly input?: TypeName;
  readonly accumulator?: TypeName;
}

/** The operands of D = A×B + C, given how many elements of each matrix a thread holds. */
export function product(
  types: ProductTypes,
  counts: { a: number; b: number; c: number },
  { input, accumulator }: RegisterTypes,
) {
  return {
    d: fragment(writes, types.dType, counts.c, accumulator),
    a: fragment(reads, types.aType, counts.a, input),
    b: fragment(reads, types.bType, counts.b, input),
    c: fragment(reads, types.cType, counts.c, accumulator),
  };
}
