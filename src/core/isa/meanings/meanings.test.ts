import { expect, test } from "vitest";
import { legalChoices } from "../../explain/choices.ts";
import { listRoles } from "../operands.ts";
import { FORMS } from "../table.ts";
import { familyMeaning, modifierMeaning, operandMeaning, slotMeaning } from "./index.ts";

const roleNames = (roles) => roles.flatMap(({ name, operand }) => [name, ...roleNames(operand.parts)]);

function gapsIn(form) {
  const meaning = familyMeaning(form);
  const gaps = [meaning.summary ? [] : "summary", /^[\w-]+$/.test(meaning.anchor) ? [] : "anchor"].flat();
  for (const { name, slot } of form.slots) {
    const documented = slot.modifiers.filter((modifier) => slot.isDocumented(modifier));
    if (!slotMeaning(form, name)) gaps.push(`slot ${name}`);
    else if (slot.presence !== "required" && documented.length > 0 && !slotMeaning(form, name).omitted) {
      gaps.push(`slot ${name}, omitted`);
    }
    gaps.push(...documented.filter((modifier) => !modifierMeaning(form, name, modifier)).map((m) => `.${m}`));
  }
  const roles = legalChoices(form).flatMap((values) => roleNames(listRoles(form.declaration.operands?.(values) ?? {})));
  return [
    ...gaps,
    ...[...new Set(roles)].filter((role) => !operandMeaning(form, role)).map((role) => `operand ${role}`),
  ];
}

test.each([...new Set(FORMS.map((form) => form.category))])("everything in %s has a meaning", (category) => {
  const forms = FORMS.filter((form) => form.category === category);
  expect(forms.flatMap((form) => gapsIn(form).map((gap) => `${form.family.name} ${form.name}: ${gap}`))).toEqual([]);
});
