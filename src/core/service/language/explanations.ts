// The words that hover, completion and signature help share.
import { describeTargets } from "../../check/gates.ts";
import { capitalized, counted, describeSymbol, describeWanted, inWords } from "../../check/wording.ts";
import { findDirective, TARGET_OPTIONS, TYPE_NEEDS } from "../../isa/directives.ts";
import { type Gate, listNeeds, type Needs, type Since } from "../../isa/gates.ts";
import { keywordMeaning } from "../../isa/meanings/directives.ts";
import { familyMeaning, MANUAL_URL, modifierMeaning, operandMeaning, slotMeaning } from "../../isa/meanings/index.ts";
import { specialRegisterMeaning } from "../../isa/meanings/special-registers.ts";
import type { OperandRole } from "../../isa/operands.ts";
import type { SpecialRegister } from "../../isa/special-registers.ts";
import type { Form, NamedSlot } from "../../isa/table.ts";
import type { Target } from "../../isa/targets.ts";
import type { RegisterType } from "../../isa/types.ts";
import { CUDA_RELEASES, formatVersion, type VersionName } from "../../isa/versions.ts";
import { alignmentOf, byteSize, hasBody, isKernel, isOpaque, layoutOf } from "../../semantics/declarations.ts";
import type { PtxSymbol } from "../../semantics/symbols.ts";
import type { Tree } from "../../syntax/tree.ts";
import type { Explanation } from "./types.ts";

export const sentence = (phrase: string): string => capitalized(phrase) + (phrase.endsWith(".") ? "" : ".");

export function explanation(code: string, paragraphs: (string | false | undefined)[], anchor?: string): Explanation {
  const present = paragraphs.flatMap((paragraph) => (paragraph ? [sentence(paragraph)] : []));
  return { code, paragraphs: present, manual: anchor && `${MANUAL_URL}#${anchor}` };
}

function describeSince({ version, targets }: Since): string {
  return `PTX ISA ${formatVersion(version)}${targets.length > 0 ? ` and ${describeTargets(targets)}` : ""}`;
}

/** Only the gate that asks for most, since it usually implies the others. */
export function describeNeeds(needs: Needs): string {
  const gates = listNeeds(needs).map(({ gate }) => gate);
  const optionsOf = (gate: Gate) => (gate.kind === "anyOf" ? gate.options : gate.kind === "since" ? [gate] : []);
  const all = gates.map(optionsOf).filter((options) => options.length > 0);
  const [newest] = all.toSorted((a, b) => b[0].version - a[0].version);
  const rank = ([{ targets }]: readonly Since[]) =>
    targets[0] ? targets[0].capability + (targets[0].suffix ? 1000 : 0) : 0;
  const [narrowest] = all.toSorted((a, b) => rank(b) - rank(a));
  const options = narrowest?.map((option) => ({ ...option, version: Math.max(option.version, newest[0].version) }));
  const removal = gates.find((gate) => gate.kind === "removed");
  const where = removal?.target ? ` for \`${removal.target.name}\` and later` : "";
  return [
    options && `Needs ${options.map(describeSince).join(", or ")}.`,
    removal && `Removed${where} in PTX ISA ${formatVersion(removal.version)}.`,
    gates.some(({ kind }) => kind === "undocumented") && "Not in the manual.",
  ]
    .filter(Boolean)
    .join(" ");
}

export function explainOpcode(form: Form): Explanation {
  const { summary, anchor } = familyMeaning(form);
  return explanation(form.opcode, [summary, describeNeeds(form.family.needs)], anchor);
}

export function explainModifier(form: Form, { name, slot }: NamedSlot, modifier: string): Explanation {
  const about = slotMeaning(form, name)?.about ?? inWords(name);
  const meaning = modifierMeaning(form, name, modifier);
  const paragraphs = [meaning, `Slot \`${name}\` of \`${form.opcode}\`: ${uncapitalized(about)}`];
  return explanation("", [...paragraphs, describeNeeds(slot.gates[modifier])], familyMeaning(form).anchor);
}

const uncapitalized = (phrase: string): string =>
  phrase.replace(/^[A-Z](?=[a-z]| [a-z]{3})/, (first) => first.toLowerCase());

/** A directive, a qualifier, a type or an option, as it is written. */
export function explainKeyword(word: string): Explanation | undefined {
  const meaning = keywordMeaning(word);
  const name = word.replace(/^\./, "");
  const directive = findDirective(name);
  const needs = directive?.needs ?? TYPE_NEEDS[name as RegisterType] ?? TARGET_OPTIONS.get(word);
  return meaning && explanation(directive?.syntax ?? word, [meaning.summary, describeNeeds(needs)], meaning.anchor);
}

export function explainTarget({ name, capability, suffix, firstVersion }: Target): Explanation {
  const gpus = `compute capability ${Math.floor(capability / 10)}.${capability % 10}`;
  const reach = {
    "": `For GPUs of ${gpus} and all later ones`,
    f: `For GPUs of ${gpus} and the later ones of its family, with the features that only this family has`,
    a: `For GPUs of ${gpus} alone, with the features that only they have`,
  };
  const needs = `Needs PTX ISA ${formatVersion(firstVersion)}`;
  return explanation(`.target ${name}`, [reach[suffix], needs], keywordMeaning(".target")?.anchor);
}

export function explainVersion(version: string): Explanation | undefined {
  const release = CUDA_RELEASES[version as VersionName];
  return release ? explanation(`.version ${version}`, [`PTX ISA ${version} came with CUDA ${release}`]) : undefined;
}

export function explainSpecialRegister(special: SpecialRegister, name: string): Explanation {
  const { summary, anchor } = specialRegisterMeaning(special);
  const code = `.sreg ${special.isVector ? ".v4 " : ""}.${special.type} ${name};`;
  return explanation(code, [summary, describeNeeds(special.needs)], anchor);
}

/** "`a`: the first addend." */
export function describeOperand(form: Form, { name }: OperandRole): string {
  const meaning = operandMeaning(form, name);
  return meaning ? `\`${name}\`: ${uncapitalized(sentence(meaning))}` : `\`${name}\`.`;
}

export function describeWhatFits({ operand }: OperandRole): string {
  const access = { read: "Takes", write: "Writes", readWrite: "Reads and writes" }[operand.access];
  const values = operand.values ?? operand.documentedValues;
  const limit = values ? `; a constant is ${values.description}` : "";
  return `${access} ${describeWanted(operand)}${limit}.${operand.isOptional ? " It may be left out." : ""}`;
}

const PARAMETERS = {
  kernel: "parameter of the kernel",
  input: "parameter of the function",
  return: "result of the function",
};

/** "a `.shared` variable of 1,024 bytes, aligned to 4" */
export function describeDeclared(symbol: PtxSymbol): string {
  const { kind, storage, parameter, node } = symbol;
  const tree = symbol.tree as Tree;
  if (kind === "function") {
    const what = isKernel(tree, node) ? "a kernel" : "a device function";
    return hasBody(tree, node) ? what : `${what} without a body in this text`;
  }
  const what = parameter ? `a ${PARAMETERS[parameter]}` : describeSymbol(symbol);
  if (kind !== "variable" || !storage || isOpaque(storage)) return what;
  const bytes = byteSize(layoutOf(symbol));
  const size = bytes ? counted(bytes, "byte").replace(/^\d+/, bytes.toLocaleString("en")) : "open size";
  return `${what} (${size}, aligned to ${alignmentOf(storage)})`;
}
