import type { Fault, SlotValues } from "./family.ts";
import { type OrderedClass, orderedClassOf, REPEATABLE, UNNOTICED } from "./modifiers.ts";
import { listRoles } from "./operands.ts";
import { type Form, formsStartingWith, type NamedSlot } from "./table.ts";

/** Why a mnemonic is not a form. `word` and `other` index the mnemonic's words. */
export type Misfit =
  | { readonly kind: "foreign"; readonly word: number }
  | { readonly kind: "wrongValue"; readonly word: number; readonly slot: NamedSlot }
  | { readonly kind: "repeated"; readonly word: number }
  | { readonly kind: "conflict"; readonly word: number; readonly other: number; readonly slot: NamedSlot }
  | { readonly kind: "detached"; readonly word: number }
  | { readonly kind: "order"; readonly word: number; readonly other: number }
  | { readonly kind: "missing"; readonly slot: NamedSlot }
  | { readonly kind: "rule"; readonly fault: Fault };

/** How the words of a mnemonic fill one form's slots. */
export interface Fit {
  readonly form: Form;
  /** For each slot, the index of the word that fills it, or -1. */
  readonly wordOfSlot: readonly number[];
  readonly values: SlotValues;
  readonly misfits: readonly Misfit[];
  /** Words that fill no slot, which ptxas lets pass. */
  readonly ignoredWords: readonly number[];
}

/** More than any instruction has; what follows is not looked at, so that a long chain costs no more. */
const MOST_WORDS = 32;

const slotClasses = new WeakMap<Form, (OrderedClass | undefined)[]>();

function classesOf(form: Form): (OrderedClass | undefined)[] {
  let classes = slotClasses.get(form);
  if (!classes) {
    classes = form.slots.map(({ slot }) => (slot.isUnordered ? undefined : orderedClassOf(slot.modifiers[0])));
    slotClasses.set(form, classes);
  }
  return classes;
}

/** `words` start with the form's opcode. The first `gluedWords` have no space between them. */
export function fitForm(form: Form, words: readonly string[], gluedWords = words.length): Fit {
  const { slots } = form;
  const wordOfSlot = slots.map(() => -1);
  const misfits: Misfit[] = [];
  const ignoredWords: number[] = [];
  const strays: number[] = [];

  for (let word = form.opcodeWords.length; word < Math.min(words.length, MOST_WORDS); word++) {
    const accepts = ({ slot }: NamedSlot): boolean => slot.modifiers.includes(words[word]);
    const free = slots.findIndex((slot, index) => wordOfSlot[index] < 0 && accepts(slot));
    if (free >= 0) wordOfSlot[free] = word;
    else strays.push(word);
  }
  reassignByPosition(form, words, wordOfSlot, strays);

  for (const word of strays) {
    const taken = slots.findLastIndex(({ slot }) => slot.modifiers.includes(words[word]));
    if (taken < 0 && isIgnored(form, words[word])) ignoredWords.push(word);
    else if (taken < 0) misfits.push({ kind: "foreign", word });
    else if (words[wordOfSlot[taken]] !== words[word]) {
      misfits.push({ kind: "conflict", word, other: wordOfSlot[taken], slot: slots[taken] });
    } else if (REPEATABLE.has(words[word])) ignoredWords.push(word);
    else misfits.push({ kind: "repeated", word });
  }
  slots.forEach((slot, index) => {
    const word = wordOfSlot[index];
    if (word >= 0 && !slot.slot.modifiers.includes(words[word])) misfits.push({ kind: "wrongValue", word, slot });
    if (word >= 0 || slot.slot.presence !== "required" || slot.slot.omissionNeeds) return;
    // A stray word beside an empty slot is one mistake, not two.
    const stray = misfits.findIndex(
      (misfit) => misfit.kind === "foreign" && couldFill(form, index, words[misfit.word]),
    );
    if (stray < 0) misfits.push({ kind: "missing", slot });
    else misfits[stray] = { kind: "wrongValue", word: (misfits[stray] as { word: number }).word, slot };
  });
  if (words.length > MOST_WORDS) misfits.push({ kind: "foreign", word: MOST_WORDS });
  if (misfits.length === 0) misfits.push(...orderMisfits(form, wordOfSlot, gluedWords));

  const values = valuesOf(form, (index) => words[wordOfSlot[index]]);
  if (misfits.length === 0) {
    for (const fault of form.declaration.rules?.(values) ?? []) if (fault) misfits.push({ kind: "rule", fault });
  }
  for (const word of misfits.length === 0 ? ignoredWords : []) {
    if (contradictsOperands(form, values, words[word])) misfits.push({ kind: "foreign", word });
  }
  return { form, wordOfSlot, values, misfits, ignoredWords };
}

/** A needless `.v4` passes only where each vector operand has four elements. */
function contradictsOperands(form: Form, values: SlotValues, modifier: string): boolean {
  const vectors = listRoles(form.declaration.operands?.(values) ?? {}).filter(
    ({ operand }) => operand.shape === "vector",
  );
  return /^v\d$/.test(modifier) && vectors.some(({ operand }) => `v${operand.length}` !== modifier);
}

function isIgnored(form: Form, modifier: string): boolean {
  if (form.declaration.ignores?.includes(modifier) || form.family.ignores?.includes(modifier)) return true;
  return UNNOTICED.has(modifier) && formsTaking(form, modifier).length === 0;
}

/** The forms with this one's opcode that have a slot for the modifier. */
export function formsTaking({ opcode, opcodeWords }: Form, modifier: string): Form[] {
  return formsStartingWith(opcodeWords[0]).filter((other) => other.opcode === opcode && takes(other, modifier));
}

export function takes({ slots }: Form, modifier: string): boolean {
  return slots.some(({ slot }) => slot.modifiers.includes(modifier));
}

export function valuesOf(form: Form, modifierOf: (slotIndex: number) => string | undefined): SlotValues {
  const values: Record<string, string | boolean> = {};
  form.slots.forEach(({ name, slot }, index) => {
    const modifier = modifierOf(index);
    if (slot.presence === "flag") values[name] = modifier !== undefined;
    else if (modifier !== undefined) values[name] = modifier;
  });
  return values;
}

function couldFill(form: Form, slotIndex: number, word: string): boolean {
  const wordClass = orderedClassOf(word);
  return wordClass === undefined || wordClass === classesOf(form)[slotIndex];
}

/** Where there is a type for each type slot, the second type is meant for the second slot, fitting or not. */
function reassignByPosition(form: Form, words: readonly string[], wordOfSlot: number[], strays: number[]): void {
  const typeSlots = classesOf(form).flatMap((slotClass, index) => (slotClass === "type" ? [index] : []));
  if (typeSlots.length < 2 && strays.length === 0) return;
  const strayTypes = strays.filter((word) => orderedClassOf(words[word]) === "type");
  const typeWords = [...typeSlots.map((index) => wordOfSlot[index]).filter((word) => word >= 0), ...strayTypes];
  if (typeWords.length !== typeSlots.length) return;
  typeWords.sort((a, b) => a - b);
  typeSlots.forEach((index, position) => {
    wordOfSlot[index] = typeWords[position];
  });
  for (const word of strayTypes) strays.splice(strays.indexOf(word), 1);
}

function orderMisfits(form: Form, wordOfSlot: readonly number[], gluedWords: number): Misfit[] {
  const classes = classesOf(form);
  let nameLength = form.opcodeWords.length;
  if (gluedWords < nameLength) return [{ kind: "detached", word: gluedWords }];
  for (const [index, { slot }] of form.slots.entries()) {
    const word = wordOfSlot[index];
    if (word < 0) continue;
    if (slot.isAttached && (word !== nameLength++ || word >= gluedWords)) return [{ kind: "detached", word }];
    const mustPrecede = ({ name }: NamedSlot, earlier: number): boolean =>
      name === slot.follows || (earlier < index && classes[index] !== undefined && classes[earlier] === classes[index]);
    const late = form.slots.findIndex((other, earlier) => wordOfSlot[earlier] > word && mustPrecede(other, earlier));
    if (late >= 0) return [{ kind: "order", word: wordOfSlot[late], other: word }];
  }
  return [];
}
