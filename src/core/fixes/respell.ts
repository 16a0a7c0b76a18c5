import { isNear, nearNames, slips } from "../check/similar.ts";
import { brokenRuleCount, type Choice, optionsOf, valuesOfChoice } from "../explain/choices.ts";
import { fitForm, takes } from "../isa/fit.ts";
import { orderedClassOf } from "../isa/modifiers.ts";
import { mnemonicFor } from "../isa/spelling.ts";
import { FORMS, type Form, formsStartingWith } from "../isa/table.ts";

/** A legal mnemonic, and how it differs from the written one. */
export interface Respelling {
  readonly text: string;
  readonly removed: readonly string[];
  readonly added: readonly string[];
  /** About 1 for a modifier added, dropped or exchanged, and less for a slip of the fingers. */
  readonly cost: number;
  /** What was meant is plain from the spelling alone. */
  readonly isSlip: boolean;
}

/** What other assembly languages call these. */
const SYNONYMS = new Map([
  ...[
    ["load", "ld"],
    ["store", "st"],
    ["move", "mov"],
    ["jmp", "bra"],
    ["jump", "bra"],
    ["branch", "bra"],
    ["br", "bra"],
  ],
  ...[
    ["return", "ret"],
    ["convert", "cvt"],
    ["select", "selp"],
    ["atomic", "atom"],
    ["shuffle", "shfl"],
    ["mod", "rem"],
    ["cmp", "setp"],
  ],
] as [string, string][]);

const MOST_WORDS = 20;
const MOST_OPCODES = 4;

/** The legal mnemonics that are `changes` slots away from what the written words fill, the cheapest first. */
export function respellings(written: readonly string[], changes: 1 | 2): Respelling[] {
  if (written.length > MOST_WORDS) return [];
  const found = new Map<string, Respelling>();
  for (const words of readings(written)) {
    const forms = formsStartingWith(words[0]);
    const isKnown = (word: string): boolean =>
      forms.some((form) => takes(form, word) || form.opcodeWords.includes(word));
    for (const form of forms) {
      for (const choice of choicesNear(form, words, changes)) {
        const text = mnemonicFor(form, valuesOfChoice(form, choice));
        if (!found.has(text)) found.set(text, compare(written, words, text, isKnown));
      }
    }
  }
  return [...found.values()].sort((a, b) => a.cost - b.cost);
}

/** The words as they are, and as they would be with a misspelt opcode put right or a lost dot put back. */
function readings(words: readonly string[]): (readonly string[])[] {
  const [first, ...rest] = words;
  const opcodes = new Set(FORMS.map(({ opcodeWords }) => opcodeWords[0]));
  if (opcodes.has(first)) return [words, ...splitReadings(words)];
  const [head, ...joined] = first.toLowerCase().split("_");
  if (opcodes.has(head))
    return [
      [head, ...(joined.length > 0 ? [joined.join("_")] : []), ...rest],
      [head, ...joined, ...rest],
    ];
  const contained = [...opcodes].filter(
    (opcode) => opcode.length > 1 && (head.startsWith(opcode) || head.endsWith(opcode) || opcode.startsWith(head)),
  );
  const meant = [
    SYNONYMS.get(head) ?? [],
    nearNames(first, opcodes),
    contained.sort((a, b) => b.length - a.length),
  ].flat();
  return [...new Set(meant)].slice(0, MOST_OPCODES).flatMap((opcode) => {
    const glued = head.startsWith(opcode) ? [[opcode, first.slice(opcode.length), ...rest]] : [];
    return [[opcode, ...rest], ...glued];
  });
}

function splitReadings(words: readonly string[]): string[][] {
  const forms = formsStartingWith(words[0]);
  const isKnown = (word: string): boolean => forms.some((form) => takes(form, word) || form.opcodeWords.includes(word));
  const index = words.findIndex((word) => !isKnown(word));
  if (index < 0 || words[index].length > 40) return [];
  return [...words[index]].flatMap((_, at) => {
    const parts = [words[index].slice(0, at), words[index].slice(at).replace(/^_/, "")];
    return parts.every(isKnown) ? [words.toSpliced(index, 1, ...parts)] : [];
  });
}

function choicesNear(form: Form, words: readonly string[], changes: number): Choice[] {
  const arranged = [...form.opcodeWords, ...without(words, form.opcodeWords)];
  const filled = (order: readonly string[]): Choice =>
    fitForm(form, order).wordOfSlot.map((word, i) =>
      form.slots[i].slot.modifiers.includes(order[word]) ? order[word] : undefined,
    );
  // Types that are crossed over fill their slots only when read backwards.
  const backwards = [...form.opcodeWords, ...arranged.slice(form.opcodeWords.length).reverse()];
  const choices: Choice[] = [];
  const visit = (choice: Choice, from: number, left: number): void => {
    const gaps = form.slots.filter(({ slot }, i) => slot.presence === "required" && choice[i] === undefined).length;
    if (gaps > left) return;
    if (gaps === 0 && brokenRuleCount(form, choice) === 0) choices.push(choice);
    for (let i = from; left > 0 && i < form.slots.length; i++) {
      for (const option of optionsOf(form.slots[i]))
        if (option !== choice[i]) visit(choice.with(i, option), i + 1, left - 1);
    }
  };
  visit(filled(arranged), 0, changes);
  visit(filled(backwards), 0, 0);
  return choices;
}

/** Takes each of `others` out once. */
function without(words: readonly string[], others: readonly string[]): string[] {
  const left = [...words];
  for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1);
  return left;
}

const typesOf = (words: readonly string[]): string => words.filter((word) => orderedClassOf(word) === "type").join();

function compare(
  written: readonly string[],
  reading: readonly string[],
  text: string,
  isKnown: (word: string) => boolean,
): Respelling {
  const words = text.split(".");
  const unpaired = without(words, reading);
  // Between opcodes that suit equally well, the one that is spelt more alike.
  let cost = written[0] === words[0] ? 0 : 0.05 * slips(written[0], words[0]);
  for (const word of without(reading, words)) {
    const [partner] = unpaired.sort((a, b) => exchangeCost(word, a, isKnown) - exchangeCost(word, b, isKnown));
    const dropped = (isKnown(word) ? 1.05 : 0.8) + (orderedClassOf(word) === "type" ? 0.2 : 0);
    const exchanged = partner === undefined ? Number.POSITIVE_INFINITY : exchangeCost(word, partner, isKnown);
    if (exchanged < dropped + 1) unpaired.shift();
    cost += exchanged < dropped + 1 ? exchanged : dropped;
  }
  const isSameWords = cost === 0 && unpaired.length === 0;
  // Swapping two types turns a conversion round, which is seldom what was meant.
  if (isSameWords && typesOf(words) !== typesOf(written)) cost = 1.3;
  return {
    text,
    removed: without(written, words),
    added: without(words, written),
    cost: cost + unpaired.length,
    isSlip: cost + unpaired.length < 0.6 && (written[0] === words[0] || isNear(written[0], words[0])),
  };
}

function exchangeCost(word: string, other: string, isKnown: (word: string) => boolean): number {
  const likeness = 0.02 * Math.min(slips(word, other), 5);
  if (orderedClassOf(word) === "type")
    return (orderedClassOf(other) === "type" ? (isKnown(word) ? 1.2 : 0.6) : 2) + typeDistance(word, other);
  if (!isKnown(word) && (isNear(word, other) || other.includes(word) || word.includes(other))) return 0.3 + likeness;
  return (isNear(word, other) ? 0.9 : 1.1) + likeness;
}

/** The same width matters more than the same kind, since the registers stay. */
function typeDistance(a: string, b: string): number {
  const width = (type: string): string | undefined => /\d.*/.exec(type)?.[0];
  return (width(a) === width(b) ? 0 : 0.06) + (a[0] === b[0] ? 0 : b[0] === "b" ? 0.02 : 0.04);
}
