/** Modifiers may come in any order, except that those of one class keep theirs: `cvt.f32.s32` is not `cvt.s32.f32`. */
export type OrderedClass = "type" | "state space" | "layout" | "eviction priority";

const CLASS_PATTERNS: readonly (readonly [OrderedClass, RegExp])[] = [
  ["type", /^(pred|[bsuf]\d+(x\d)?|bf16(x2)?|tf32|u?e\dm\d(x\d)?|s2f6x2)$/],
  ["state space", /^(global|shared|local|const|param)\b/],
  ["layout", /^(row|col)$/],
  ["eviction priority", /^L2::evict/],
];

export function orderedClassOf(modifier: string): OrderedClass | undefined {
  return CLASS_PATTERNS.find(([, pattern]) => pattern.test(modifier))?.[0];
}

/** ptxas lets these stand twice in one instruction. */
export const REPEATABLE: ReadonlySet<string> = new Set([
  "approx",
  "cc",
  "NaN",

  "relu",
  "sat",
  "satfinite",
  "shiftamt",
  "sync",
  "uni",
]);

/** ptxas looks for these only on the instructions that have them, so they pass unnoticed on all others. */
export const UNNOTICED: ReadonlySet<string> = new Set([
  ...["acc::f16", "acc::f32", "b4x16_p64", "b6x16_p32", "b8x16"],
  ...["finite", "infinite", "normal", "notanumber", "number", "subnormal"],
  ...["box_dim", "element_stride", "elemtype", "fill_mode", "global_address", "global_dim", "global_stride"],
  ...["interleave_layout", "rank", "swizzle_atomicity", "swizzle_mode"],
]);
