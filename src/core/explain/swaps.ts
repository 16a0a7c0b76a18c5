// The other modifiers that could stand in a slot, and the spelling that each leads to.
import type { Fit } from "../isa/fit.ts";
import { type Gate, passes } from "../isa/gates.ts";
import { type Match, spell } from "../isa/spelling.ts";
import type { Form, NamedSlot } from "../isa/table.ts";
import type { Target } from "../isa/targets.ts";
import { LATEST_VERSION, type Version } from "../isa/versions.ts";
import { type Choice, plainestChoice } from "./choices.ts";
import { DOCUMENTED_FORMS, documentedModifiers, nearestMatch } from "./forms.ts";

export interface Swap {
  /** Undefined leaves the slot empty. */
  readonly modifier: string | undefined;
  /** The slot that it fills in the form of `match`. */
  readonly slot: string;
  readonly match: Match;
  /** No other modifier has to change. */
  readonly isDirect: boolean;
}

export interface Header {
  readonly version?: Version;
  readonly target?: Target;
}

/** More values of sibling forms than this, each needing further changes, would bury the useful ones. */
const MOST_DISTANT_SWAPS = 24;

const writtenIn = ({ wordOfSlot }: Fit, words: readonly string[]): Choice => wordOfSlot.map((word) => words[word]);

/** The legal spelling of the form that keeps most of what is written. */
export function repaired(fit: Fit, words: readonly string[]): Match | undefined {
  return nearestMatch(fit.form, carry(fit.form, writtenIn(fit, words), fit.form));
}

/** Whether an empty slot can be filled while every written modifier stays. */
export function canFill(fit: Fit, words: readonly string[], index: number): boolean {
  const written = writtenIn(fit, words);
  const fixed = written.flatMap((word, other) => (word !== undefined || other === index ? [other] : []));
  return documentedModifiers(fit.form.slots[index]).some((modifier) =>
    nearestMatch(fit.form, written.with(index, modifier), fixed),
  );
}

function relativesOf(form: Form): Form[] {
  const isRelative = (other: Form) => other.opcode === form.opcode || other.family === form.family;
  return [form, ...DOCUMENTED_FORMS.filter((other) => other !== form && isRelative(other))];
}

/** The slots of `other` that play the part of this one: its namesake, or else those that `form` has no name for. */
function counterparts(form: Form, { name, slot }: NamedSlot, other: Form): NamedSlot[] {
  const namesake = other.slots.filter((each) => each.name === name);
  if (namesake.length > 0 || slot.presence !== "required") return namesake;
  return other.slots.filter((each) => each.slot.presence === "required" && !hasSlot(form, each.name));
}

const hasSlot = ({ slots }: Form, name: string): boolean => slots.some((slot) => slot.name === name);

/** The written modifiers in the slots of another form, by slot name or else by value. The rest is the plainest. */
function carry(from: Form, written: Choice, to: Form): Choice {
  const byName = new Map(from.slots.map(({ name }, index) => [name, written[index]]));
  const homeless = from.slots.flatMap(({ name }, index) => (hasSlot(to, name) ? [] : (written[index] ?? [])));
  const plainest = plainestChoice(to);
  return to.slots.map(({ name, slot }, index) => {
    const candidates = byName.has(name) ? [byName.get(name)] : homeless;
    return candidates.find((word) => word && slot.modifiers.includes(word)) ?? plainest[index];
  });
}

/** How many words come or go between two spellings. */
function difference(before: readonly string[], after: readonly string[]): number {
  const left = [...before];
  const added = after.filter((word) => !left.includes(word) || !left.splice(left.indexOf(word), 1));
  return added.length + left.length;
}

/** In the order of the table, the form's own values first. What is undocumented, or removed by now, is left out. */
export function swapsFor(fit: Fit, words: readonly string[], index: number, header: Header = {}): Swap[] {
  const { form } = fit;
  const own = form.slots[index];
  const written = writtenIn(fit, words);
  const isOpen = (gates: Gate[]) =>
    gates.every((gate) => gate.kind !== "removed" || passes(gate, header.version ?? LATEST_VERSION, header.target));
  const best = new Map<string | undefined, { swap: Swap; distance: number }>();

  for (const other of relativesOf(form)) {
    const slots = counterparts(form, own, other);
    const canOmit = other === form ? own.slot.presence !== "required" : !hasSlot(other, own.name);
    const options = [
      ...(canOmit ? [{ modifier: undefined, at: other === form ? index : -1 }] : []),
      ...slots.flatMap((slot) =>
        documentedModifiers(slot).map((modifier) => ({ modifier, at: other.slots.indexOf(slot) })),
      ),
    ];
    const carried = carry(form, written, other);
    for (const { modifier, at } of options) {
      if (best.get(modifier)?.swap.isDirect) continue;
      const match = at < 0 ? nearestMatch(other, carried, [], isOpen) : withModifier(at, modifier);
      if (!match) continue;
      const wanted = [form.opcode, ...written.with(index, modifier).filter(Boolean)].join(".");
      const isDirect = spell(wanted).matches.some(({ canonical }) => canonical === match.canonical);
      const slot = other.slots[at]?.name ?? own.name;
      if (!isDirect && (at < 0 || slot !== own.name)) continue;
      const distance = isDirect ? -1 : difference(wanted.split("."), match.canonical.split("."));
      if (distance < (best.get(modifier)?.distance ?? Number.POSITIVE_INFINITY)) {
        best.set(modifier, { swap: { modifier, slot, match, isDirect }, distance });
      }
    }

    function withModifier(at: number, modifier: string | undefined): Match | undefined {
      return nearestMatch(other, carried.with(at, modifier), [at], isOpen);
    }
  }

  const swaps = [...best.values()].map(({ swap }) => swap);
  const isDistant = ({ isDirect, match }: Swap) => !isDirect && match.form !== form;
  return swaps.filter(isDistant).length > MOST_DISTANT_SWAPS ? swaps.filter((swap) => !isDistant(swap)) : swaps;
}

/** A quick guess at whether `swapsFor` has more to offer than what is written. */
export function hasAlternatives(form: Form, index: number): boolean {
  const own = form.slots[index];
  return (
    own.slot.presence !== "required" ||
    relativesOf(form).some(
      (other) =>
        (other.opcode === form.opcode && !hasSlot(other, own.name)) ||
        counterparts(form, own, other).some((slot) =>
          documentedModifiers(slot).some((modifier) => modifier !== own.slot.modifiers[0]),
        ),
    )
  );
}
