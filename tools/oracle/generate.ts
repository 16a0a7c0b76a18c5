import {
  brokenRuleCount,
  type Choice,
  legalChoices,
  optionsOf,
  valuesOfChoice,
} from "../../src/core/explain/choices.ts";
import { REGISTER_STEMS, SAMPLE_NAMES, SampleOperands } from "../../src/core/explain/sample-operands.ts";
import type { SlotValues } from "../../src/core/isa/family.ts";
import { orderedClassOf } from "../../src/core/isa/modifiers.ts";
import { listRoles, type Operand, type OperandRole } from "../../src/core/isa/operands.ts";
import { type Match, mnemonicFor, spell } from "../../src/core/isa/spelling.ts";
import { FORMS, type Form, formsStartingWith } from "../../src/core/isa/table.ts";
import type { Setting } from "./harness.ts";
import { GATE_SETTINGS, settingFor } from "./settings.ts";

export const KINDS = ["form", "combination", "modifier", "order", "operand", "gate"] as const;
export type CaseKind = (typeof KINDS)[number];

export interface Case extends Setting {
  readonly form: Form;
  readonly kind: CaseKind;
  /** What was changed, for grouping like cases. */
  readonly change: string;
  readonly statement: string;
}

export type Random = () => number;

/** Seeded, so that a run can be repeated. */
export function randomFrom(seed: string): Random {
  let state = [...seed].reduce((hash, char) => Math.imul(hash, 31) + char.charCodeAt(0), 0);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function sample<T>(items: readonly T[], count: number, random: Random): T[] {
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed
    .sort((a, b) => a.key - b.key)
    .slice(0, count)
    .map(({ item }) => item);
}

const pick = <T>(items: readonly T[], random: Random): T => items[Math.floor(random() * items.length)];
const modifiersOf = (forms: readonly Form[]): string[] => [
  ...new Set(forms.flatMap(({ slots }) => slots.flatMap(({ slot }) => slot.modifiers))),
];

/** One matrix shape stands for the hundreds. */
const VOCABULARY = modifiersOf(FORMS).filter((modifier) => !/^m64n(?!8k)/.test(modifier));

const OTHER_OPERANDS = [
  ...Object.values(REGISTER_STEMS).map((stem) => `${stem}299`),
  ...["0", "1", "2", "3", "7", "32", "33", "1024", "-1", "0x100000001", "1.5", "0f3F000000", "0d3FE0000000000000", "_"],
  ...["%laneid", "%tid.x", "%clock64", "%r299+1", "%rd299+8", "one_global", "in_shared", "in_shared+8", "in_global[8]"],
  ...[
    "in_param",
    "in_const",
    "in_local",
    "%pair",
    "%quad",
    "%fquad",
    "%quad.y",
    "%r299.b0",
    "%r299.h1",
    "!%p299",
    "-%r299",
  ],
  ...["{%r299}", "{%r298, %r299}", "{%rs298, %rs299}", "[%rd299]", "%r299|%p299", "_|%p299", "undeclared"],
  ...[SAMPLE_NAMES.label, SAMPLE_NAMES.texref, SAMPLE_NAMES.surfref, SAMPLE_NAMES.function],
];

const OTHER_ADDRESSES = [
  ...[
    "%rd299+16",
    "%r299+-16",
    "%rs299",
    "%u299",
    "%sd299",
    "%f299",
    "%fd299",
    "%p299",
    "64",
    "%laneid",
    "%rd299, %r299",
  ],
  ...["in_global", "in_shared+16", "in_const", "in_local", "in_param", SAMPLE_NAMES.param, SAMPLE_NAMES.texref],
].map((inside) => `[${inside}]`);

const OTHER_ELEMENTS = [
  "%rs299",
  "%r299",
  "%u299",
  "%f299",
  "%hh299",
  "%h299",
  "%rd299",
  "%fd299",
  "%p299",
  "1",
  "0f3F000000",
  "_",
];

/** Ways to write an operand other than the plain one: some legal, most not. Each is `[change, text]`. */
function variationsOf(operand: Operand, text: string): [string, string][] {
  const same = (others: readonly string[]): [string, string][] => others.map((other) => [other, other]);
  const edges = operand.values?.examples.flatMap((value) => [value - 1, value, value + 1]) ?? [];
  const variations = same([...OTHER_OPERANDS, ...edges.map(String)]);
  variations.push(["add |p", `${text}|%p299`], ["drop |p", text.replace(/\|.*/, "")]);
  for (const selector of operand.selectors.slice(0, 12))
    variations.push([`.${selector}`, `${text.replace(/\.\w+$/, "")}.${selector}`]);
  if (operand.shape === "address") variations.push(...same(OTHER_ADDRESSES), [".unified", `${text}.unified`]);
  if (operand.shape === "vector") {
    variations.push(["shorter", text.replace(/, [^,}]+\}/, "}")], ["longer", text.replace(/([^ {]+)\}/, "$1, $1}")]);
    for (const other of OTHER_ELEMENTS) {
      variations.push(
        [`last ${other}`, text.replace(/[^ {]+\}/, `${other}}`)],
        [`all ${other}`, text.replace(/[^ {},|]+(?=[,}])/g, other)],
      );
    }
  }
  if (operand.shape === "tuple") {
    const parts = new SampleOperands().list(operand.parts);
    for (const [change, texts] of listVariations(parts)) variations.push([change, `[${texts.join(", ")}]`]);
  }
  return variations;
}

function listVariations(operands: { role: OperandRole; text: string }[]): [string, string[]][] {
  const texts = operands.map(({ text }) => text);
  return operands.flatMap(({ role, text }, i) => [
    ...variationsOf(role.operand, text).map(([change, other]): [string, string[]] => [
      `${role.name}: ${change}`,
      texts.with(i, other),
    ]),
    ...(texts.length > 1 ? [[`no ${role.name}`, texts.toSpliced(i, 1)] as [string, string[]]] : []),
  ]);
}

const statementOf = (mnemonic: string, operands: readonly string[]): string =>
  `${`${mnemonic} ${operands.join(", ")}`.trim()};`;

/** Makes the cases of one form. `effort` scales the numbers of those that are drawn at random. */
export class Generator {
  private readonly legal: SlotValues[];

  constructor(
    private readonly form: Form,
    private readonly random: Random,
    private readonly effort: number,
  ) {
    const drawn = this.randomChoices(200).filter((choice) => brokenRuleCount(form, choice) === 0);
    this.legal = [...legalChoices(form), ...drawn.slice(0, 10 * effort).map((choice) => valuesOfChoice(form, choice))];
  }

  cases(kind: CaseKind): Case[] {
    const cases = this[kind === "form" ? "forms" : kind]();
    return [...new Map(cases.map((each) => [`${each.version} ${each.target} ${each.statement}`, each])).values()];
  }

  private forms(): Case[] {
    return this.legal.flatMap((values) =>
      [true, false].map((withOptional) => this.plain("form", values, withOptional)),
    );
  }

  /** Any modifiers in the slots, whether or not the rules allow them together. */
  private combination(): Case[] {
    const nearMisses = this.some(40).flatMap((values) => {
      const choice = this.form.slots.map(({ name, slot }) =>
        values[name] === true ? slot.modifiers[0] : values[name] || undefined,
      );
      return this.form.slots.map((slot, i) => choice.with(i, pick(optionsOf(slot), this.random)));
    });
    const choices = [...nearMisses, ...this.randomChoices(100)];
    return choices.map((choice) => this.plain("combination", valuesOfChoice(this.form, choice), this.random() < 0.5));
  }

  private modifier(): Case[] {
    const siblings = modifiersOf(formsStartingWith(this.form.opcodeWords[0]));
    return this.some(3).flatMap((values, round) => {
      const words = mnemonicFor(this.form, values).split(".");
      const others = round === 0 ? VOCABULARY : sample(siblings, 60, this.random);
      const changes = others.map((other): [string, string[]] => [`add .${other}`, [...words, other]]);
      words.forEach((word, i) => {
        if (i === 0) return;
        changes.push([`drop .${word}`, words.toSpliced(i, 1)], [`repeat .${word}`, [...words, word]]);
        const kin = others.filter((other) => orderedClassOf(other) === orderedClassOf(word));
        for (const other of sample(kin, orderedClassOf(word) ? 60 : 8, this.random))
          changes.push([`.${other} for another`, words.with(i, other)]);
      });
      return changes.map(([change, changed]) => this.respelt("modifier", change, values, changed));
    });
  }

  private order(): Case[] {
    return this.some(6).flatMap((values) => {
      const words = mnemonicFor(this.form, values).split(".");
      return words.slice(1).flatMap((word, i) => {
        const without = words.toSpliced(i + 1, 1);
        const places = new Set([1, this.form.opcodeWords.length, i + 2, without.length]);
        return [...places].map((place) =>
          this.respelt("order", `move .${word}`, values, without.toSpliced(place, 0, word)),
        );
      });
    });
  }

  private operand(): Case[] {
    return this.some(2).flatMap((values) => {
      const base = this.plain("operand", values, true);
      const operands = new SampleOperands(() => true).list(this.rolesFor(values));
      const extra: [string, string[]] = ["one more", [...operands.map(({ text }) => text), "%r299"]];
      return [...listVariations(operands), extra].map(([change, texts]) => ({
        ...base,
        change,
        statement: statementOf(mnemonicFor(this.form, values), texts),
      }));
    });
  }

  private gate(): Case[] {
    return sample(this.legal, 30 * this.effort, this.random).flatMap((values) => {
      const base = this.plain("gate", values, this.random() < 0.5);
      return GATE_SETTINGS.map((setting) => ({ ...base, ...setting }));
    });
  }

  private some(count: number): SlotValues[] {
    return sample(this.legal, count * this.effort, this.random);
  }

  private randomChoices(count: number): Choice[] {
    // Leaving most optional slots empty keeps the choices near the legal ones.
    const draw = (): Choice =>
      this.form.slots.map((named) =>
        named.slot.presence !== "required" && this.random() < 0.6 ? undefined : pick(named.slot.modifiers, this.random),
      );
    return Array.from({ length: count * this.effort }, draw);
  }

  private rolesFor(values: SlotValues): OperandRole[] {
    return listRoles(this.form.declaration.operands?.(values) ?? {});
  }

  private matchOf(mnemonic: string): Match | undefined {
    const { matches } = spell(mnemonic);
    return matches.find((match) => match.form === this.form) ?? matches[0];
  }

  private plain(kind: CaseKind, values: SlotValues, withOptional: boolean): Case {
    return this.respelt(kind, "", values, mnemonicFor(this.form, values).split("."), withOptional);
  }

  /** Where the new words match a form, the operands are that form's, so that only the words are on trial. */
  private respelt(kind: CaseKind, change: string, values: SlotValues, words: string[], withOptional = false): Case {
    const mnemonic = words.join(".");
    const own = this.matchOf(mnemonic);
    const match =
      own ?? this.matchOf(mnemonicFor(this.form, values)) ?? this.matchOf(mnemonicFor(this.form, this.legal[0]));
    if (!match)
      throw new Error(`${mnemonicFor(this.form, this.legal[0])} does not match its own form, ${this.form.name}.`);
    const operands = new SampleOperands(() => withOptional).list(own?.roles ?? this.rolesOrElse(values, match));
    const statement = statementOf(
      mnemonic,
      operands.map(({ text }) => text),
    );
    const { version, target } = settingFor(match);
    const textureMode = statement.includes(SAMPLE_NAMES.samplerref) ? ", texmode_independent" : "";
    return { form: this.form, kind, change, statement, version, target: target + textureMode };
  }

  /** A form's operands need only make sense for modifiers that its rules allow. */
  private rolesOrElse(values: SlotValues, fallback: Match): readonly OperandRole[] {
    try {
      return this.rolesFor(values);
    } catch {
      return fallback.roles;
    }
  }
}
