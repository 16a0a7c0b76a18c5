import type { Environment } from "../../check/environment.ts";
import { type Choice, nearestLegalChoice, optionsOf, valuesOfChoice } from "../../explain/choices.ts";
import { fitForm } from "../../isa/fit.ts";
import { familyMeaning, modifierMeaning } from "../../isa/meanings/index.ts";
import { orderedClassOf } from "../../isa/modifiers.ts";
import { FORMS, type Form, formsStartingWith } from "../../isa/table.ts";
import { memoize } from "../memo.ts";
import { isAvailable } from "./availability.ts";
import { explainModifier, explainOpcode } from "./explanations.ts";
import type { Completion } from "./types.ts";

/** Whether more modifiers, typed between `before` and `after` or at the end, can make these words a legal `form`. */
function canBecome(form: Form, before: readonly string[], after: readonly string[], environment: Environment): boolean {
  const words = [...before, ...after];
  const { wordOfSlot, misfits, ignoredWords } = fitForm(form, words);
  if (ignoredWords.length > 0 || misfits.some(({ kind }) => kind !== "missing" && kind !== "rule")) return false;
  const fixed = new Set(wordOfSlot.flatMap((word, index) => (word < 0 ? [] : [index])));

  const slotAllows = (modifier: string | undefined, index: number): boolean =>
    modifier === undefined || isAvailable(form.slots[index].slot.gates[modifier], environment);
  const keepsOrder = (choice: Choice): boolean => {
    const added = choice.filter((modifier, index): modifier is string => modifier !== undefined && !fixed.has(index));
    const orders =
      after.length > 0
        ? [
            [...before, ...added, ...after],
            [...words, ...added],
          ]
        : [[...words, ...added]];
    return orders.some((order) => fitForm(form, order).misfits.every(({ kind }) => kind === "rule"));
  };
  const start = form.slots.map((slot, index) => (fixed.has(index) ? words[wordOfSlot[index]] : optionsOf(slot)[0]));
  // No other choice of the remaining modifiers would mend these, so the search is spared.
  if (![...fixed].every((index) => slotAllows(start[index], index)) || !keepsOrder(start)) return false;
  const isAcceptable = (choice: Choice): boolean =>
    choice.every(slotAllows) &&
    isAvailable(form.declaration.needsFor?.(valuesOfChoice(form, choice)), environment) &&
    keepsOrder(choice);
  return nearestLegalChoice(form, start, fixed, isAcceptable) !== undefined;
}

const isOffered = (form: Form, environment: Environment): boolean =>
  isAvailable([form.family.needs, form.declaration.needs], environment);

export const completeOpcode = memoize((environment: Environment): Completion[] => {
  const items = new Map<string, Completion>();
  for (const form of FORMS) {
    if (items.has(form.opcode) || !isOffered(form, environment) || !canBecome(form, form.opcodeWords, [], environment))
      continue;
    const detail = familyMeaning(form).summary;
    items.set(form.opcode, { label: form.opcode, kind: "opcode", detail, explanation: explainOpcode(form) });
  }
  return [...items.values()].sort((a, b) => a.label.localeCompare(b.label, "en"));
});

/** People type the same few mnemonics again and again, and `ld.` has many choices to search. */
const knownModifiers = memoize((_environment: Environment) => new Map<string, Completion[]>());

/** The words that can stand between two parts of a mnemonic, in the manual's order. */
export function completeModifier(
  before: readonly string[],
  after: readonly string[],
  environment: Environment,
): Completion[] {
  const known = knownModifiers(environment);
  const key = `${before} ${after}`;
  const items = known.get(key) ?? searchModifiers(before, after, environment);
  known.set(key, items);
  return items;
}

function searchModifiers(before: readonly string[], after: readonly string[], environment: Environment): Completion[] {
  const items = new Map<string, Completion>();
  for (const form of formsStartingWith(before[0])) {
    const { opcodeWords } = form;
    const isOnTheWay = opcodeWords.every((word, index) => index >= before.length || word === before[index]);
    if (!isOnTheWay || !isOffered(form, environment)) continue;

    if (before.length < opcodeWords.length) {
      const word = opcodeWords[before.length];
      const modifiers = after.filter((other) => !opcodeWords.includes(other));
      if (items.has(word) || !canBecome(form, opcodeWords, modifiers, environment)) continue;
      const detail = familyMeaning(form).summary;
      items.set(word, { label: `.${word}`, kind: "opcode", detail, explanation: explainOpcode(form) });
      continue;
    }
    for (const named of form.slots) {
      for (const modifier of named.slot.modifiers) {
        if (items.has(modifier) || !canBecome(form, [...before, modifier], after, environment)) continue;
        // Two slots may take the same word, and its meaning is that of the one it will fill.
        const slot = form.slots[fitForm(form, [...before, modifier]).wordOfSlot.indexOf(before.length)] ?? named;
        items.set(modifier, {
          label: `.${modifier}`,
          kind: orderedClassOf(modifier) === "type" ? "type" : "modifier",
          detail: modifierMeaning(form, slot.name, modifier) ?? "",
          explanation: explainModifier(form, slot, modifier),
        });
      }
    }
  }
  return [...items.values()];
}
