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
export const REPEATABLE: ReadonlySet<string> = new Set(["sat", "NaN"]);
