import { splitMnemonic } from "../syntax/instruction.ts";
import type { NodeId, Tree } from "../syntax/tree.ts";
import { NO_WORD, WordTable } from "../syntax/word-table.ts";
import type { SlotValues } from "./family.ts";
import { type Fit, fitForm, type Misfit } from "./fit.ts";
import { because, listNeeds, type Need } from "./gates.ts";
import { orderedClassOf } from "./modifiers.ts";
import { listRoles, type OperandRole } from "./operands.ts";
import { type Form, formsStartingWith } from "./table.ts";

/** A form that takes a mnemonic's modifiers, with all that follows from them. */
export interface Match extends Fit {
  /** The mnemonic with its modifiers in the form's order. */
  readonly canonical: string;
  readonly roles: readonly OperandRole[];
  readonly requiredRoles: number;
  readonly needs: readonly Need[];
}

/** All that is known of a mnemonic before its operands are seen. */
export interface Spelling {
  /** Without dots. */
  readonly words: readonly string[];
  /** As written, less any space or comment between the words. */
  readonly text: string;
  readonly matches: readonly Match[];
  /** Where nothing matches, the forms of this opcode that come closest. Empty for an unknown opcode. */
  readonly nearest: readonly Fit[];
}

export function spell(mnemonic: string): Spelling {
  const parts = splitMnemonic(mnemonic);
  const words = parts.map((part) => part.text);
  const firstGap = parts.findIndex((part, i) => i > 0 && part.start > parts[i - 1].end);
  const fits = formsStartingWith(words[0])
    .filter((form) => form.opcodeWords.every((word, i) => word === words[i]))
    .map((form) => fitForm(form, words, firstGap < 0 ? words.length : firstGap));
  const sound = fits.filter((fit) => fit.misfits.length === 0);
  const fewestIgnored = Math.min(...sound.map(({ ignoredWords }) => ignoredWords.length));
  const matches = sound.filter(({ ignoredWords }) => ignoredWords.length === fewestIgnored).map(toMatch);
  return { words, text: words.join("."), matches, nearest: matches.length > 0 ? [] : nearestOf(fits, words) };
}

/** A broken rule or order means that every word found its slot, which is closer than any stray word. */
const DISTANCE: Record<Misfit["kind"], number> = {
  rule: 1,
  order: 4,
  detached: 4,
  repeated: 6,
  conflict: 8,
  missing: 9,
  wrongValue: 10,
  foreign: 10,
};

function nearestOf(fits: Fit[], words: readonly string[]): Fit[] {
  // The type is what people are surest of, so a form that blames another modifier is the nearer one.
  const distanceOf = (misfit: Misfit): number => {
    const blamed = "word" in misfit ? words[misfit.word] : "slot" in misfit ? misfit.slot.slot.modifiers[0] : "";
    return DISTANCE[misfit.kind] + (orderedClassOf(blamed) === "type" ? 2 : 0);
  };
  const distances = fits.map(({ misfits }) => misfits.reduce((sum, misfit) => sum + distanceOf(misfit), 0));
  const least = Math.min(...distances);
  return fits.filter((_, i) => distances[i] === least);
}

/** The modifiers that slot values stand for, in canonical order. */
export function modifiersOf(form: Form, values: SlotValues): string[] {
  return form.slots.flatMap(({ name, slot }) => {
    const value = values[name];
    return value ? [value === true ? slot.modifiers[0] : value] : [];
  });
}

export function mnemonicFor(form: Form, values: SlotValues): string {
  return [form.opcode, ...modifiersOf(form, values)].join(".");
}

export function toMatch(fit: Fit): Match {
  const { form, values } = fit;
  const { declaration } = form;
  const roles = listRoles(declaration.operands?.(values) ?? {});
  const slotNeeds = form.slots.map(({ name, slot }) => {
    const modifier = values[name] === true ? slot.modifiers[0] : values[name];
    return modifier
      ? because(modifier, slot.gates[modifier])
      : listNeeds(slot.omissionNeeds).map(({ gate }) => ({ gate, omitted: slot.modifiers[0] }));
  });
  return {
    form,
    wordOfSlot: fit.wordOfSlot,
    values,
    misfits: fit.misfits,
    ignoredWords: fit.ignoredWords,
    canonical: mnemonicFor(form, values),
    roles,
    requiredRoles: roles.filter(({ operand }) => !operand.isOptional).length,
    needs: listNeeds([form.family.needs, declaration.needs, slotNeeds, declaration.needsFor?.(values)]),
  };
}

/** A module has a hundred or so spellings however long it is, so each user of them derives its `T` once. */
export class SpellingCache<T> {
  private readonly mnemonics = new WordTable();
  private readonly entries: T[] = [];

  constructor(private readonly derive: (spelling: Spelling) => T) {}

  get(tree: Tree, mnemonic: NodeId): T {
    const start = tree.start(mnemonic);
    const end = tree.end(mnemonic);
    const known = this.mnemonics.find(tree.bytes, start, end);
    if (known !== NO_WORD) return this.entries[known];
    const entry = this.derive(spell(tree.textOf(mnemonic)));
    this.entries[this.mnemonics.add(tree.bytes, start, end)] = entry;
    return entry;
  }
}
