import type { SlotValues } from "../isa/family.ts";
import { listRoles } from "../isa/operands.ts";
import { mnemonicFor } from "../isa/spelling.ts";
import { type Form, findForm } from "../isa/table.ts";
import { listOf } from "../isa/values.ts";
import type { ResolvedInstruction } from "./instruction.ts";

/** The mnemonic and the operand list that a form's slots and roles stand for. Refuses what would be lost. */
export function flattenInstruction(instruction: ResolvedInstruction): { mnemonic: string; operands: unknown[] } {
  const form = findForm(instruction.family, instruction.form);
  if (!form) throw new TypeError(`There is no form "${instruction.form}" in a family "${instruction.family}".`);
  const { slots = {}, operands = {} } = instruction;
  assertSlotsFit(form, slots);

  const roles = listRoles(form.declaration.operands?.(slots) ?? {});
  const roleNames = roles.map(({ name }) => name);
  const stray = Object.keys(operands).find((name) => operands[name] && !roleNames.includes(name));
  const missing = roles.find(({ name, operand }) => !operands[name] && !operand.isOptional);
  const mnemonic = mnemonicFor(form, slots);
  if (stray)
    throw new TypeError(`${mnemonic} has no operand "${stray}"; it has ${listOf(roleNames, "and") || "none"}.`);
  if (missing) throw new TypeError(`${mnemonic} needs the operand "${missing.name}".`);
  return { mnemonic, operands: roleNames.flatMap((name) => operands[name] ?? []) };
}

function assertSlotsFit(form: Form, values: SlotValues): void {
  const where = `the form "${form.name}" of ${form.family.name}`;
  const stray = Object.keys(values).find((key) => values[key] && !form.slots.some(({ name }) => name === key));
  if (stray) throw new TypeError(`There is no slot "${stray}" in ${where}.`);
  for (const { name, slot } of form.slots) {
    const value = values[name] ?? undefined;
    if (value === undefined && (slot.presence !== "required" || slot.omissionNeeds)) continue;
    const allowed: readonly unknown[] = slot.presence === "flag" ? [true, false] : slot.modifiers;
    if (allowed.includes(value)) continue;
    const choices = listOf(
      allowed.map((choice) => JSON.stringify(choice)),
      "or",
    );
    throw new TypeError(`The slot "${name}" in ${where} takes ${choices}, not ${JSON.stringify(value)}.`);
  }
}
