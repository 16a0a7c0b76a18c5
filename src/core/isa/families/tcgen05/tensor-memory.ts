import { oneOf, since } from "../../declare.ts";
import type { Operand } from "../../operands.ts";

export const TCGEN05_TARGETS = since("8.6", "sm_100f", "sm_110f");
/** For the features that the `f` targets lack. */
export const SPECIFIC_TARGETS = since("8.6", "sm_100a", "sm_103a", "sm_110a");

export const ctaGroup = oneOf("cta_group::1", "cta_group::2");

/** No variable lives in tensor memory, and its addresses have 32 bits. */
export function inTensorMemory(access: (space: string) => Operand<"address">): Operand<"address"> {
  return access("tmem").inRegisters("b32", "u32", "s32", "f16x2").orVariable().refusing("special");
}

/** These instructions want their vectors written out in full, from ordinary registers. */
export function plainVector(element: Operand, length: number): Operand<"vector"> {
  return element.vector(length).refusing("sink", "special", "vectorRegister", "predicate");
}
