import type { Form } from "../table.ts";
import { FAMILY_MEANINGS } from "./all.ts";
import { COMMON_SLOTS, commonModifier } from "./common.ts";
import type { FamilyMeaning, SlotMeaning } from "./meaning.ts";

export const MANUAL_URL = "https://docs.nvidia.com/cuda/parallel-thread-execution/index.html";

export function familyMeaning(form: Form): FamilyMeaning {
  return FAMILY_MEANINGS[form.family.name];
}

export function slotMeaning(form: Form, slot: string): SlotMeaning | undefined {
  const { slots } = familyMeaning(form);
  const own = slots?.[`${form.name}/${slot}`] ?? slots?.[slot];
  return typeof own === "string" ? { ...COMMON_SLOTS[slot], about: own } : (own ?? COMMON_SLOTS[slot]);
}

export function modifierMeaning(form: Form, slot: string, modifier: string): string | undefined {
  const own = familyMeaning(form).modifiers;
  return (
    own?.[`${form.name}/${modifier}`] ?? own?.[`${slot}/${modifier}`] ?? own?.[modifier] ?? commonModifier(modifier)
  );
}

export function operandMeaning(form: Form, role: string): string | undefined {
  const { operands } = familyMeaning(form);
  return operands?.[`${form.name}/${role}`] ?? operands?.[role];
}

export { formAnchor } from "./sections.ts";

export const manualUrl = (anchor: string): string => `${MANUAL_URL}#${anchor}`;
