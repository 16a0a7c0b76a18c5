// The other modifiers that could stand in a slot, and the spelling that each leads to.
import type { Fit } from "../isa/fit.ts";
import { type Gate, passes } from "../isa/gates.ts";
import { type Match, spell } from "../isa/spelling.ts";
import type { Form, NamedSlot } from "../isa/table.ts";
import type { Target } from "../isa/targets.ts";
import { LATEST_VERSION, type Version } from "../isa/versions.ts";
import { isRemoved } from "./availability.ts";
import type { Choice } from "./choices.ts";
import { DOCUMENTED_FORMS, documentedModifiers, gatesOfForm, nearestMatch } from "./forms.ts";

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
  // Rules take only whole choices, and what is written may lack a modifier or have a wrong one.
  const start = carry(fit.form, written, fit.form);
  const fixed = start.flatMap((word, other) => ((word && word === written[other]) || other === index ? [other] : []));
  return documentedModifiers(fit.form.slots[index]).some((modifier) =>
    nearestMatch(fit.form, start.with(index, modifier), fixed),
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

/** The characters that two modifiers share at their ends: `b32` is like `u32`, and `m64n96k8` like `m64n96k16`. */
function likeness(a: string, b: string): number {
  const shared = (x: string[], y: string[]) => [...x, ""].findIndex((char, i) => char !== y[i]);
  return shared([...a], [...b]) + shared([...a].reverse(), [...b].reverse());
}

/**
 * The written modifiers in the slots of another form, by slot name or else by value. A required slot that takes
 * none of them gets the modifier most like its old one, or `follower(old)` if it takes that.
 */
function carry(from: Form, written: Choice, to: Form, follower?: (word: string) => string | undefined): Choice {
  const byName = new Map(from.slots.map(({ name }, index) => [name, written[index]]));
  const homeless = from.slots.flatMap(({ name }, index) => (hasSlot(to, name) ? [] : (written[index] ?? [])));
  return to.slots.map(({ name, slot }) => {
    const old = byName.get(name) ?? "";
    const candidates = byName.has(name) ? [old, follower?.(old)] : homeless;
    const kept = candidates.find((word) => word && slot.modifiers.includes(word));
    if (kept || slot.presence !== "required") return kept;
    return slot.modifiers.reduce((best, each) => (likeness(each, old) > likeness(best, old) ? each : best));
  });
}

/** How many words come or go between two spellings. */
function difference(before: readonly string[], after: readonly string[]): number {
  const left = [...before];
  let added = 0;
  for (const word of after) {
    if (left.includes(word)) left.splice(left.indexOf(word), 1);
    else added++;
  }
  return added + left.length;
}

/** What `other` offers for the slot, each with the index of its own slot: -1 where it has none to leave empty. */
function offersOf(other: Form, form: Form, index: number): { modifier: string | undefined; at: number }[] {
  const own = form.slots[index];
  const canOmit = other === form ? own.slot.presence !== "required" : !hasSlot(other, own.name);
  const offers = counterparts(form, own, other).flatMap((slot) =>
    documentedModifiers(slot).map((modifier) => ({ modifier, at: other.slots.indexOf(slot) })),
  );
  return canOmit ? [{ modifier: undefined, at: other === form ? index : -1 }, ...offers] : offers;
}

/** In the order of the table, the form's own values first. What is undocumented, or removed by now, is left out. */
export function swapsFor(fit: Fit, words: readonly string[], index: number, header: Header = {}): Swap[] {
  const { form } = fit;
  const { name } = form.slots[index];
  const written = writtenIn(fit, words);
  const isOpen = (gates: Gate[]) =>
    gates.every((gate) => gate.kind !== "removed" || passes(gate, header.version ?? LATEST_VERSION, header.target));
  const best = new Map<string | undefined, { swap: Swap; distance: number }>();

  for (const other of relativesOf(form)) {
    for (const { modifier, at } of offersOf(other, form, index)) {
      if (best.get(modifier)?.swap.isDirect) continue;
      // Two slots that had the same type mostly change together.
      const start = carry(form, written, other, (word) => (word === written[index] ? modifier : undefined));
      const match = nearestMatch(other, at < 0 ? start : start.with(at, modifier), [at], isOpen);
      if (!match) continue;
      const wanted = [form.opcode, ...written.with(index, modifier).filter(Boolean)].join(".");
      const isDirect = spell(wanted).matches.some(({ canonical }) => canonical === match.canonical);
      if (!isDirect && (other.slots[at]?.name !== name || other.family !== form.family)) continue;
      const distance = isDirect ? -1 : difference(wanted.split("."), match.canonical.split("."));
      const swap = { modifier, slot: other.slots[at]?.name ?? name, match, isDirect };
      if (distance < (best.get(modifier)?.distance ?? Number.POSITIVE_INFINITY)) best.set(modifier, { swap, distance });
    }
  }

  const swaps = [...best.values()].map(({ swap }) => swap);
  const isDistant = ({ isDirect, match }: Swap) => !isDirect && match.form !== form;
  return swaps.filter(isDistant).length > MOST_DISTANT_SWAPS ? swaps.filter((swap) => !isDistant(swap)) : swaps;
}

/** Whether `swapsFor` has more to offer than what is written. Most slots show that without the search. */
export function hasAlternatives(fit: Fit, words: readonly string[], index: number): boolean {
  const { name, slot } = fit.form.slots[index];
  const namesakes = relativesOf(fit.form)
    .filter((other) => other.family === fit.form.family && !isRemoved(gatesOfForm(other)))
    .flatMap(({ slots }) => slots.filter((other) => other.name === name));
  const values = new Set(namesakes.flatMap(documentedModifiers));
  return slot.presence !== "required" || values.size > 1 || swapsFor(fit, words, index).length > 1;
}
