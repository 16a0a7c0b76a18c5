import type { Operand, OperandRole } from "../isa/operands.ts";
import { formsStartingWith } from "../isa/table.ts";
import { DATA_TYPES } from "../isa/types.ts";
import { listOf } from "../isa/values.ts";
import type { PtxSymbol } from "../semantics/symbols.ts";
import { quoted } from "../syntax/parser.ts";
import type { Message } from "./findings.ts";

export { quoted };

export const LONGEST_LIST = 12;

export const dotted = (modifier: string): string => quoted(`.${modifier}`);

export function modifierList(modifiers: readonly string[]): string {
  if (modifiers.length <= LONGEST_LIST) return listOf(modifiers.map(dotted), "or");
  return `${modifiers
    .slice(0, LONGEST_LIST / 2)
    .map(dotted)
    .join(", ")} or one of ${modifiers.length - LONGEST_LIST / 2} more`;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const capitalized = (text: string): string => text[0].toUpperCase() + text.slice(1);
export const withArticle = (noun: string): string => `${/^([aeiouA]|L\d|8|`\.[sf])/.test(noun) ? "an" : "a"} ${noun}`;

const SLOT_PHRASES = new Map([
  ["semantics", "memory order"],
  ["rounding", "rounding mode"],
  ["op", "operation"],
  ["space", "state space"],
  ["vector", "vector size"],
  ["booleanOp", "Boolean operation"],
  ["secondaryOp", "second operation"],
  ["completion", "completion mechanism"],
  ["ctaGroup", "CTA group"],
  ["l1Eviction", "L1 eviction priority"],
  ["l2Eviction", "L2 eviction priority"],
  ["primary", "primary eviction priority"],
  ["secondary", "secondary eviction priority"],
]);

/** "cache hint" for `cacheHint`. */
export function inWords(name: string): string {
  if (SLOT_PHRASES.has(name)) return SLOT_PHRASES.get(name) as string;
  return name
    .replace(/(?<=[a-z\d])[A-Z](?=[a-z])/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .replace(/^[a-d](?= )/, (operand) => operand.toUpperCase());
}

const LONGEST_MNEMONIC = 48;

/** A mnemonic that would crowd out the rest of the sentence is "this `mma`". */
export function describeMnemonic(mnemonic: string): string {
  if (mnemonic.length <= LONGEST_MNEMONIC) return quoted(mnemonic);
  const [first] = mnemonic.split(".", 1);
  let longest = first;
  for (const { opcode } of formsStartingWith(first)) {
    if (opcode.length > longest.length && mnemonic.startsWith(`${opcode}.`)) longest = opcode;
  }
  return `this ${quoted(longest)}`;
}

export function describeRole(role: OperandRole, mnemonic: string): string {
  return `operand \`${role.name}\` of ${describeMnemonic(mnemonic)}`;
}

const KIND_NAMES: Record<PtxSymbol["kind"], string> = {
  register: "register",
  specialRegister: "special register",
  variable: "variable",
  function: "function",
  label: "label",
  callPrototype: "call prototype",
  callTargets: "list of call targets",
  branchTargets: "list of branch targets",
  unknown: "name",
};

/** "a `.shared` variable" */
export function describeSymbol({ kind, storage }: PtxSymbol): string {
  if (!storage || kind === "specialRegister") return withArticle(KIND_NAMES[kind]);
  if (kind === "variable" && storage.type?.endsWith("ref")) return withArticle(`${dotted(storage.type)} handle`);
  if (kind === "variable") return `a ${dotted(storage.space)} variable`;
  if (storage.vectorSize > 0) return `a \`.v${storage.vectorSize}\` register`;
  return storage.type === "pred" ? "a predicate register" : withArticle(`${dotted(storage.type)} register`);
}

/** "`%rd2` is a 64-bit register (declared on line 9), but …" */
export function aboutSymbol(name: string, symbol: PtxSymbol, what: string, but: string): Message {
  if (!symbol.tree) return `${quoted(name)} is ${what}, but ${but}.`;
  return { symbol, word: (line) => `${quoted(name)} is ${what} (declared on line ${line}), but ${but}.` };
}

/** Completes "takes …". */
export function describeWanted(operand: Operand): string {
  switch (operand.shape) {
    case "address":
      return "an address in brackets, such as `[%rd1]`";
    case "tuple":
      return `\`[${operand.parts.map(({ name }) => name).join(", ")}]\``;
    case "vector":
      return operand.length === 1
        ? "a vector in braces, even for one element"
        : `a vector of ${operand.length} elements in braces`;
    case "arguments":
      return "a list in parentheses";
    case "reference":
      return REFERENTS[operand.referent ?? "label"];
    case "value":
      return describeWantedValue(operand);
  }
}

const REFERENTS = {
  label: "a label",
  branchTargets: "the label of a `.branchtargets` list",
  function: "a function",
  signature: "the label of a `.callprototype` or a `.calltargets` list",
};

export function describeWantedValue({ types, registers, literals, variableSpaces, sink }: Operand): string {
  if (sink === "required") return "only the sink `_`";
  const isPredicate = types[0] === "pred";
  const register = isPredicate ? "a predicate register" : withArticle(`${DATA_TYPES[types[0]].bits}-bit register`);
  const constant =
    literals === "float" || literals === "exactFloat" ? "a floating-point constant" : "an integer constant";
  const variable = variableSpaces.length === 1 ? `a ${dotted(variableSpaces[0])} variable` : "a variable";
  const choices = [
    registers !== 0 && register,
    literals !== "none" && !(isPredicate && registers !== 0) && constant,
    variableSpaces.length > 0 && variable,
    sink === "allowed" && "`_`",
  ];
  return listOf(
    choices.filter((choice) => choice !== false),
    "or",
  );
}
