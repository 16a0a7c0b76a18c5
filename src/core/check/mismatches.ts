// Says why a mnemonic matches no form, in terms of the nearest one.
import { type Fit, fitForm, formsTaking, type Misfit, takes } from "../isa/fit.ts";
import type { Gate } from "../isa/gates.ts";
import { orderedClassOf } from "../isa/modifiers.ts";
import { mnemonicFor, type Spelling } from "../isa/spelling.ts";
import { formsStartingWith, type NamedSlot } from "../isa/table.ts";
import { DATA_TYPES, type TypeName } from "../isa/types.ts";
import { listOf } from "../isa/values.ts";
import type { Code } from "./codes.ts";
import type { Environment } from "./environment.ts";
import type { Severity } from "./findings.ts";
import { nearNames } from "./similar.ts";
import {
  capitalized,
  describeMnemonic,
  dotted,
  inWords,
  LONGEST_LIST,
  modifierList,
  quoted,
  withArticle,
} from "./wording.ts";

/** A finding about the words of a mnemonic from `firstWord` to `lastWord`. */
export interface WordFinding {
  readonly severity: Severity;
  readonly code: Code;
  readonly message: string;
  readonly firstWord: number;
  readonly lastWord: number;
  readonly gates?: readonly Gate[];
}

export function about(word: number, code: Code, message: string, severity: Severity = "error"): WordFinding {
  return { severity, code, message, firstWord: word, lastWord: word };
}

const MOST_MISFITS = 4;

export function explainMismatch(written: Spelling, { isNewerThanTable }: Environment): WordFinding[] {
  const spelling = { ...written, nearest: formsToExplain(written) };
  const [fit] = spelling.nearest;
  const findings = fit
    ? (explainDisplaced(fit, spelling) ??
      fit.misfits.slice(0, MOST_MISFITS).map((misfit) => explain(misfit, fit, spelling)))
    : unknownOpcode(spelling);
  const hasUnknownName = findings.some(({ code }) => code === "unknown-opcode" || code === "illegal-modifier");
  return isNewerThanTable && hasUnknownName
    ? findings.map((finding) => ({ ...finding, severity: "warning" }))
    : findings;
}

/** The nearest forms, unless they would blame a word that is not at fault. None where the opcode is. */
function formsToExplain({ nearest, words }: Spelling): readonly Fit[] {
  const stray = nearest[0]?.misfits.find(({ kind }) => kind === "foreign" || kind === "wrongValue");
  if (!stray || !("word" in stray)) return nearest;
  const relatives = formsStartingWith(words[0]);
  const fits = relatives
    .filter(({ opcodeWords }) => opcodeWords.every((word, i) => word === words[i]))
    .map((form) => fitForm(form, words));
  // `add.cc` lacks its type; `.cc` is not a wrong one.
  const unfinished = fits.filter(({ misfits }) => misfits.length === 1 && misfits[0].kind === "missing");
  if (unfinished.length > 0) return unfinished;
  // In `barrier.cluster.aligned.wait`, `.cluster` goes on to a longer opcode.
  const continuesOpcode =
    formsTaking(nearest[0].form, words[stray.word]).length === 0 &&
    relatives.some(({ opcodeWords }) => words.slice(0, stray.word + 1).every((word, i) => word === opcodeWords[i]));
  if (!continuesOpcode) return nearest;
  const longer = fits.filter(({ form }) => form.opcodeWords.length > stray.word);
  const fewest = Math.min(...longer.map(({ misfits }) => misfits.length));
  return longer.filter(({ misfits }) => misfits.length === Math.max(fewest, 1));
}

function unknownOpcode({ words }: Spelling): WordFinding[] {
  const relatives = formsStartingWith(words[0]);
  if (relatives.length === 0) return [about(0, "unknown-opcode", `${quoted(words[0])} is not a PTX instruction.`)];
  const sharedWords = relatives.map(({ opcodeWords }) => opcodeWords.findIndex((word, i) => word !== words[i]));
  const known = Math.max(...sharedWords);
  const next = relatives.filter((_, i) => sharedWords[i] === known).map(({ opcodeWords }) => opcodeWords[known]);
  const start = quoted(words.slice(0, known).join("."));
  const late = words.findIndex((word, i) => i > known && next.includes(word));
  if (late > 0) {
    const message = `${dotted(words[late])} is part of the instruction's name, so it must come right after ${start}.`;
    return [about(late, "unknown-opcode", message)];
  }
  const found = known < words.length ? `, not ${dotted(words[known])}` : "";
  const message = `${start} must be followed by ${modifierList([...new Set(next)])}${found}.`;
  return [about(Math.min(known, words.length - 1), "unknown-opcode", message)];
}

/** The documented modifiers for this slot of the nearest forms: those that would mend the mnemonic, if any would. */
function choicesFor({ name }: NamedSlot, { nearest, words }: Spelling): string[] {
  const options = nearest.flatMap(({ form, misfits }) =>
    misfits.flatMap((misfit) => {
      if (!("slot" in misfit) || misfit.slot.name !== name) return [];
      const { slot } = misfit.slot;
      const withIt = (modifier: string): string[] =>
        "word" in misfit ? words.with(misfit.word, modifier) : [...words, modifier];
      const mends = (modifier: string): boolean =>
        fitForm(form, withIt(modifier)).misfits.every(({ kind }) => kind === "order" || kind === "detached");
      return slot.modifiers
        .filter((modifier) => slot.isDocumented(modifier))
        .map((modifier) => ({ modifier, mends: mends(modifier) }));
    }),
  );
  const mending = options.filter(({ mends }) => mends);
  return [...new Set((mending.length > 0 ? mending : options).map(({ modifier }) => modifier))];
}

/** `.col.col` for `.row.col` leaves one slot empty and another crowded, but is one mistake. */
function explainDisplaced({ form, misfits, wordOfSlot }: Fit, { words }: Spelling): WordFinding[] | undefined {
  const [extra, empty] = misfits;
  if (misfits.length !== 2 || empty.kind !== "missing") return undefined;
  if (extra.kind !== "repeated" && extra.kind !== "conflict") return undefined;
  const other = extra.kind === "conflict" ? extra.other : words.indexOf(words[extra.word], form.opcodeWords.length);
  const { name, slot } = empty.slot;
  const isEarlier = form.slots.indexOf(empty.slot) < wordOfSlot.indexOf(other);
  const word = isEarlier ? other : extra.word;
  const wordClass = orderedClassOf(words[word]);
  if (!wordClass || wordClass !== orderedClassOf(slot.modifiers[0])) return undefined;
  const choices = slot.modifiers.filter((modifier) => fitForm(form, words.with(word, modifier)).misfits.length === 0);
  if (choices.length === 0) return undefined;
  const refusal = `${dotted(words[word])} cannot be the ${inWords(name)} of this \`${form.opcode}\``;
  return [about(word, "illegal-modifier", `${refusal}; it takes ${modifierList(choices)}.`)];
}

function explain(misfit: Misfit, fit: Fit, spelling: Spelling): WordFinding {
  const { words } = spelling;
  const opcode = `\`${fit.form.opcode}\``;
  const wholeMnemonic = (code: Code, message: string) => ({ ...about(0, code, message), lastWord: words.length - 1 });
  if (misfit.kind === "rule") {
    const word = words.indexOf(misfit.fault.culprit ?? "", 1);
    const { message } = misfit.fault;
    return word < 0 ? wholeMnemonic("conflicting-modifiers", message) : about(word, "conflicting-modifiers", message);
  }
  if (misfit.kind === "missing") {
    const choices = choicesFor(misfit.slot, spelling);
    const what =
      choices.length === 1 && !orderedClassOf(choices[0])
        ? dotted(choices[0])
        : `${withArticle(inWords(misfit.slot.name))}: add ${modifierList(choices)}`;
    return wholeMnemonic("missing-modifier", `${capitalized(describeMnemonic(spelling.text))} needs ${what}.`);
  }

  const { word } = misfit;
  const modifier = dotted(words[word]);
  switch (misfit.kind) {
    case "foreign":
      return about(word, "illegal-modifier", explainForeign(words[word], fit, spelling) + advise(word, fit, spelling));
    case "wrongValue":
      return about(word, "illegal-modifier", explainWrongValue(words[word], misfit.slot, fit, spelling));
    case "repeated":
      return about(word, "repeated-modifier", `${modifier} is written twice; keep one.`);
    case "conflict": {
      const both = `${dotted(words[misfit.other])} and ${modifier}`;
      return about(
        word,
        "conflicting-modifiers",
        `${both} both set the ${inWords(misfit.slot.name)} of ${opcode}; keep one.`,
      );
    }
    case "detached":
      return about(
        word,
        "modifier-order",
        `${modifier} is part of the instruction's name, so no space or other modifier may come before it: write ${quoted(mnemonicFor(fit.form, fit.values))}.`,
      );
    case "order":
      return about(word, "modifier-order", `${modifier} must come before ${dotted(words[misfit.other])} in ${opcode}.`);
  }
}

function explainWrongValue(modifier: string, slot: NamedSlot, fit: Fit, spelling: Spelling): string {
  const choices = choicesFor(slot, spelling).filter((choice) => choice !== modifier);
  const what = `the ${inWords(slot.name)}`;
  if (formsTaking(fit.form, modifier).length > 0) {
    return `${explainForeign(modifier, fit, spelling)} Here ${what} can be ${modifierList(choices)}.`;
  }
  if (slot.slot.modifiers.length === 1 && choices.length === 1 && !orderedClassOf(choices[0])) {
    return `${dotted(modifier)} is not a modifier of \`${fit.form.opcode}\`, which needs ${dotted(choices[0])} here.`;
  }
  const refusal = `${dotted(modifier)} cannot be ${what} of \`${fit.form.opcode}\``;
  const asBits = Object.hasOwn(DATA_TYPES, modifier) && `b${DATA_TYPES[modifier as TypeName].bits}`;
  if (asBits && choices.includes(asBits)) return `${refusal}; write ${dotted(asBits)} for a value of that width.`;
  // A long list is cut short, and might leave out the one that was meant.
  const [meant] = choices.length > LONGEST_LIST && !orderedClassOf(modifier) ? nearNames(modifier, choices) : [];
  if (meant) return `${refusal}. Did you mean ${dotted(meant)}?`;
  return `${refusal}; it takes ${modifierList(choices)}.`;
}

/** Where another form of the opcode has the modifier, names the written ones that rule that form out. */
function explainForeign(modifier: string, { form }: Fit, { words }: Spelling): string {
  if (modifier === "") return "A dot must be followed by a modifier.";
  const owners = formsTaking(form, modifier);
  if (owners.length === 0) return `${dotted(modifier)} is not a modifier of \`${form.opcode}\`.`;
  const [obstacles] = owners
    .map((owner) => [...new Set(words.slice(form.opcodeWords.length))].filter((word) => !takes(owner, word)))
    .sort((a, b) => a.length - b.length);
  if (obstacles.length === 0)
    return `${dotted(modifier)} does not go with ${quoted(words.filter((word) => word !== modifier).join("."))}.`;
  return `${dotted(modifier)} cannot be combined with ${listOf(obstacles.slice(0, MOST_MISFITS).map(dotted), "or")} on \`${form.opcode}\`.`;
}

/** What could take the place of a word for which no form has a slot, where it is the only fault. */
function advise(word: number, { form, misfits, wordOfSlot }: Fit, { words }: Spelling): string {
  if (misfits.length > 1 || words[word] === "" || formsTaking(form, words[word]).length > 0) return "";
  const options = form.slots
    .filter((_, index) => wordOfSlot[index] < 0)
    .flatMap(({ slot }) => slot.modifiers.filter((modifier) => slot.isDocumented(modifier)))
    .filter((modifier) => fitForm(form, words.with(word, modifier)).misfits.length === 0);
  const [meant] = nearNames(words[word], options);
  if (meant) return ` Did you mean ${dotted(meant)}?`;
  return options.length > 0 ? ` This form can also take ${modifierList([...new Set(options)])}.` : " Drop it.";
}
