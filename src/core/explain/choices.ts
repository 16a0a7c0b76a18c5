import type { SlotValues } from "../isa/family.ts";
import { valuesOf } from "../isa/fit.ts";
import type { Form, NamedSlot } from "../isa/table.ts";

/** A modifier for each slot of a form, by index; undefined leaves the slot empty. */
export type Choice = readonly (string | undefined)[];

/** What a slot can hold, the plainest first. */
export function optionsOf({ slot }: NamedSlot): (string | undefined)[] {
  return slot.presence === "required" ? [...slot.modifiers] : [undefined, ...slot.modifiers];
}

export function valuesOfChoice(form: Form, choice: Choice): SlotValues {
  return valuesOf(form, (index) => choice[index]);
}

export function brokenRuleCount(form: Form, choice: Choice): number {
  return form.declaration.rules?.(valuesOfChoice(form, choice)).filter(Boolean).length ?? 0;
}

/** Enough for any form's rules to be satisfied where they can be, and a bound on the time where they cannot. */
const MOST_TRIES = 20_000;

/**
 * The legal choice that differs from `start` in the fewest slots, changing none of the `fixed` ones.
 * `isAcceptable` can ask for more than the form's rules do, such as a target.
 */
export function nearestLegalChoice(
  form: Form,
  start: Choice,
  fixed: ReadonlySet<number>,
  isAcceptable: (choice: Choice) => boolean = () => true,
): Choice | undefined {
  const free = form.slots.flatMap((_, index) => (fixed.has(index) ? [] : [index]));
  const options = form.slots.map(optionsOf);
  const choice = [...start];
  let tries = 0;

  const change = (changes: number, from: number): boolean => {
    if (changes === 0) return tries++ < MOST_TRIES && brokenRuleCount(form, choice) === 0 && isAcceptable(choice);
    for (let i = from; i < free.length && tries < MOST_TRIES; i++) {
      const index = free[i];
      for (const option of options[index]) {
        choice[index] = option;
        if (option !== start[index] && change(changes - 1, i + 1)) return true;
      }
      choice[index] = start[index];
    }
    return false;
  };

  for (let changes = 0; changes <= free.length; changes++) if (change(changes, 0)) return choice;
  return undefined;
}

export function plainestChoice(form: Form): Choice {
  return form.slots.map((slot) => optionsOf(slot)[0]);
}

/** The plainest legal choice that has this modifier in this slot. */
export function legalChoiceWith(form: Form, slotIndex: number, modifier: string | undefined): Choice | undefined {
  return nearestLegalChoice(form, plainestChoice(form).with(slotIndex, modifier), new Set([slotIndex]));
}

/** Legal slot values that between them use every modifier of the form. */
export function legalChoices(form: Form): SlotValues[] {
  const choices = form.slots.flatMap(({ slot }, index) =>
    slot.modifiers.map((modifier) => legalChoiceWith(form, index, modifier)),
  );
  const all = [nearestLegalChoice(form, plainestChoice(form), new Set()), ...choices].filter(
    (choice) => choice !== undefined,
  );
  return [...new Map(all.map((choice) => [String(choice), valuesOfChoice(form, choice)])).values()];
}
