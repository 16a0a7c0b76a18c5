// What the manual has of a form: the table also holds what only ptxas takes.
import { fitForm } from "../isa/fit.ts";
import { type Gate, listNeeds } from "../isa/gates.ts";
import type { OperandRole } from "../isa/operands.ts";
import { type Match, toMatch } from "../isa/spelling.ts";
import { FORMS, type Form, type NamedSlot } from "../isa/table.ts";
import { gatesOf, isDocumented } from "./availability.ts";
import { type Choice, nearestLegalChoice, optionsOf, plainestChoice } from "./choices.ts";

/** The gates that hold whatever the modifiers are. */
export function gatesOfForm({ family, declaration }: Form): Gate[] {
  return gatesOf(listNeeds([family.needs, declaration.needs]));
}

export const DOCUMENTED_FORMS = FORMS.filter((form) => isDocumented(gatesOfForm(form)));

export function documentedModifiers({ slot }: NamedSlot): string[] {
  return slot.modifiers.filter((modifier) => slot.isDocumented(modifier));
}

function matchOf(form: Form, choice: Choice): Match | undefined {
  const fit = fitForm(form, [...form.opcodeWords, ...choice.filter((modifier) => modifier !== undefined)]);
  return fit.misfits.length === 0 ? toMatch(fit) : undefined;
}

/** The documented spelling that is nearest to `start`, and whose gates `accepts`. */
export function nearestMatch(
  form: Form,
  start: Choice,
  fixed: Iterable<number> = [],
  accepts: (gates: Gate[]) => boolean = () => true,
): Match | undefined {
  let match: Match | undefined;
  const found = nearestLegalChoice(form, start, new Set(fixed), (choice) => {
    match = matchOf(form, choice);
    return match !== undefined && isDocumented(gatesOf(match.needs)) && accepts(gatesOf(match.needs));
  });
  return found && match;
}

const knownSamples = new Map<Form, Match[]>();

/** Documented spellings that between them have each value of each slot. */
export function samplesOf(form: Form): Match[] {
  const samples =
    knownSamples.get(form) ??
    [
      nearestMatch(form, plainestChoice(form)),
      ...form.slots.flatMap((slot, index) =>
        optionsOf(slot)
          .filter((option) => option === undefined || slot.slot.isDocumented(option))
          .map((option) => nearestMatch(form, plainestChoice(form).with(index, option), [index])),
      ),
    ].filter((match) => match !== undefined);
  knownSamples.set(form, samples);
  return samples;
}

/** Each role that the form can have, in the order of writing, as each sample that has it declares it. */
export function rolesOf(form: Form): { name: string; uses: { role: OperandRole; match: Match }[] }[] {
  const samples = samplesOf(form);
  const names: string[] = [];
  for (const { values } of samples) {
    // A role that these modifiers lack is mostly still a key, and so has its place.
    let place = 0;
    for (const name of Object.keys(form.declaration.operands?.(values) ?? {})) {
      if (!names.includes(name)) names.splice(place, 0, name);
      place = names.indexOf(name) + 1;
    }
  }
  const usesOf = (name: string) =>
    samples.flatMap((match) => match.roles.filter((role) => role.name === name).map((role) => ({ role, match })));
  return names.map((name) => ({ name, uses: usesOf(name) })).filter(({ uses }) => uses.length > 0);
}
