import { type Fit, fitForm, formsTaking, type Misfit, takes } from "../isa/fit.ts";
import type { Gate, Need } from "../isa/gates.ts";
import type { Match, Spelling } from "../isa/spelling.ts";
import { formsStartingWith, type NamedSlot } from "../isa/table.ts";
import { DATA_TYPES, type TypeName } from "../isa/types.ts";
import { listOf } from "../isa/values.ts";
import type { Code } from "./codes.ts";
import type { Environment } from "./environment.ts";
import type { Severity } from "./findings.ts";
import { gateVerdicts } from "./gates.ts";
import { dotted, inWords, modifierList, quoted, withArticle } from "./wording.ts";

/** A finding about the words of a mnemonic from `firstWord` to `lastWord`. */
export interface WordFinding {
  readonly severity: Severity;
  readonly code: Code;
  readonly message: string;
  readonly firstWord: number;
  readonly lastWord: number;
  readonly gates?: readonly Gate[];
}

/** What is wrong with a spelling, worked out once for all the instructions that use it. */
export interface MnemonicVerdict {
  readonly spelling: Spelling;
  /** Where no form matches. */
  readonly faults: readonly WordFinding[];
  /** For each of the spelling's matches. */
  readonly matches: readonly MatchVerdict[];
}

export interface MatchVerdict {
  readonly faults: readonly WordFinding[];
  readonly needs: readonly Need[];
  subjectOf(need: Need): string;
  /** The list of uses, one to a chunk, that this was last added to. */
  listedIn: unknown;
}

export function judgeMnemonic(spelling: Spelling, environment: Environment): MnemonicVerdict {
  return {
    spelling,
    faults: spelling.matches.length > 0 ? [] : explainMismatch(spelling, environment),
    matches: spelling.matches.map((match) => judgeMatch(spelling, match, environment)),
  };
}

function judgeMatch({ words, text }: Spelling, match: Match, environment: Environment): MatchVerdict {
  const { form, needs } = match;
  const subjectOf = ({ modifier, omitted, gate }: Need): string => {
    if (omitted) return `\`${form.opcode}\` without ${dotted(omitted)}`;
    if (modifier) return `${dotted(modifier)} on \`${form.opcode}\``;
    return gate === form.family.needs ? `\`${form.family.name}\`` : quoted(text);
  };
  const gates = gateVerdicts(needs, subjectOf, environment).map(({ need, ...verdict }) => {
    const word = need.modifier ? words.indexOf(need.modifier, 1) : -1;
    return { ...verdict, firstWord: Math.max(word, 0), lastWord: word < 0 ? words.length - 1 : word };
  });
  const ignored = match.ignoredWords.map((word) => {
    const modifier = dotted(words[word]);
    if (takes(form, words[word])) {
      return about(word, "repeated-modifier", `${modifier} is written twice. ptxas lets this one pass.`, "warning");
    }
    const message = `${modifier} means nothing on \`${form.opcode}\`, although ptxas lets it pass.`;
    return about(word, "undocumented", message, "warning");
  });
  return { faults: [...gates, ...ignored], needs, subjectOf, listedIn: undefined };
}

function about(word: number, code: Code, message: string, severity: Severity = "error"): WordFinding {
  return { severity, code, message, firstWord: word, lastWord: word };
}

const MOST_MISFITS = 4;

function explainMismatch(spelling: Spelling, { isNewerThanTable }: Environment): WordFinding[] {
  const [fit] = spelling.nearest;
  const findings = fit
    ? fit.misfits.slice(0, MOST_MISFITS).map((misfit) => explain(misfit, fit, spelling))
    : unknownOpcode(spelling);
  const hasUnknownName = findings.some(({ code }) => code === "unknown-opcode" || code === "illegal-modifier");
  return isNewerThanTable && hasUnknownName
    ? findings.map((finding) => ({ ...finding, severity: "warning" }))
    : findings;
}

function unknownOpcode({ words }: Spelling): WordFinding[] {
  const relatives = formsStartingWith(words[0]);
  if (relatives.length === 0) return [about(0, "unknown-opcode", `${quoted(words[0])} is not a PTX instruction.`)];
  const sharedWords = relatives.map(({ opcodeWords }) => opcodeWords.findIndex((word, i) => word !== words[i]));
  const known = Math.max(...sharedWords);
  const next = relatives.filter((_, i) => sharedWords[i] === known).map(({ opcodeWords }) => opcodeWords[known]);
  const message = `${quoted(words.slice(0, known).join("."))} must go on with ${modifierList([...new Set(next)])}.`;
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
      choices.length === 1
        ? dotted(choices[0])
        : `${withArticle(inWords(misfit.slot.name))}: add ${modifierList(choices)}`;
    return wholeMnemonic("missing-modifier", `${quoted(spelling.text)} needs ${what}.`);
  }

  const { word } = misfit;
  const modifier = dotted(words[word]);
  switch (misfit.kind) {
    case "foreign":
      return about(word, "illegal-modifier", explainForeign(words[word], fit, spelling));
    case "wrongValue":
      return about(word, "illegal-modifier", explainWrongValue(words[word], misfit.slot, fit, spelling));
    case "repeated":
      return about(word, "repeated-modifier", `${modifier} is written twice.`);
    case "conflict": {
      const both = `${modifier} and ${dotted(words[misfit.other])}`;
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
        `${modifier} is part of the instruction's name, so no space or other modifier may come before it.`,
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
  const refusal = `${dotted(modifier)} cannot be ${what} of \`${fit.form.opcode}\``;
  const asBits = Object.hasOwn(DATA_TYPES, modifier) && `b${DATA_TYPES[modifier as TypeName].bits}`;
  if (asBits && choices.includes(asBits)) return `${refusal}; write ${dotted(asBits)} for a value of that width.`;
  return `${refusal}; it takes ${modifierList(choices)}.`;
}

/** Where another form of the opcode has the modifier, names the written ones that rule that form out. */
function explainForeign(modifier: string, { form }: Fit, { words }: Spelling): string {
  if (modifier === "") return "A dot must be followed by a modifier.";
  const owners = formsTaking(form, modifier);
  if (owners.length === 0) return `${dotted(modifier)} is not a modifier of \`${form.opcode}\`.`;
  const [obstacles] = owners
    .map((owner) => words.slice(form.opcodeWords.length).filter((word) => !takes(owner, word)))
    .sort((a, b) => a.length - b.length);
  if (obstacles.length === 0)
    return `${dotted(modifier)} does not go with ${quoted(words.filter((word) => word !== modifier).join("."))}.`;
  return `${dotted(modifier)} cannot be combined with ${listOf(obstacles.slice(0, MOST_MISFITS).map(dotted), "or")} on \`${form.opcode}\`.`;
}
