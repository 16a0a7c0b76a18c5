// What there is to decode in an instruction: its own operands, and what its result means to those who read it.
import { evaluate } from "../../semantics/constants.ts";
import { Kind } from "../../syntax/kinds.ts";
import { NO_NODE, type NodeId } from "../../syntax/tree.ts";
import { type Bits, isExact, UNKNOWN } from "./bits.ts";
import { type Choice, chooseDecoders, type Decoder } from "./choose.ts";
import { packingOf } from "./floats.ts";
import { constantBits, elementsOf, isFollowed, KnownBits, widthOf } from "./known-bits.ts";
import type { Mention, Registers, Site, Statement } from "./registers.ts";

export interface Operand {
  readonly role: string;
  readonly site: Site;
  readonly width: number;
  readonly bits: Bits;
  /** The instruction that gives a register what is known of it. */
  readonly definition?: Site;
}

export interface Subject {
  readonly decoder: Decoder;
  readonly inputs: Operand[];
  readonly context: Operand[];
  /** The instruction that gives the value its meaning, where that is not the one asked about. */
  readonly reader?: Statement;
}

/** A constant may have thousands of readers, and the first few say what it is for. */
const MAX_READERS = 64;

/** These are too common to show without a value. The others offer to try one. */
const NEEDS_VALUE: Decoder["kind"][] = ["float", "members", "tensorMap"];

export function subjectsOf(statement: Statement, registers: () => Registers): Subject[] {
  const own = chooseDecoders(statement.match).flatMap((choice) => subjectsFor(statement, choice, registers));
  const literals = statement.nodes.flatMap((node, role) => {
    const { name } = statement.match.roles[role];
    const { chunk } = statement;
    const isTaken = (element: NodeId) => own.some(({ inputs }) => inputs[0].site.node === element);
    const elements = node === NO_NODE ? [] : elementsOf(chunk.tree, node);
    return elements.flatMap((element) =>
      isTaken(element) ? [] : (floatLiteral({ chunk, node: element }, name) ?? []),
    );
  });
  return withoutRepeats([
    ...own,
    ...literals,
    ...(isFollowed(statement) ? meaningsOfResult(statement, registers) : []),
  ]);
}

/** A floating-point constant, in the format that it is written in. */
export function floatLiteral(site: Site, role: string): Subject | undefined {
  const { tree } = site.chunk;
  const constant = evaluate(tree, site.node);
  if (constant.kind !== "float") return undefined;
  const format = `f${constant.bits}` as const;
  const input = { role, site, width: constant.bits, bits: constantBits(tree, site.node, format) };
  return { decoder: { kind: "float", packing: packingOf(format) }, inputs: [input], context: [] };
}

function subjectsFor(statement: Statement, choice: Choice, registers: () => Registers): Subject[] {
  const { decoder } = choice;
  const operandsIn = (roles: readonly string[] = []) => roles.flatMap((role) => operandsOf(statement, role, registers));
  const inputs = operandsIn(choice.roles);
  if (NEEDS_VALUE.includes(decoder.kind)) {
    return inputs.filter(isKnown).map((input) => ({ decoder, inputs: [input], context: [] }));
  }
  return inputs.length > 0 ? [{ decoder, inputs, context: operandsIn(choice.context) }] : [];
}

const isKnown = ({ bits, width }: Operand): boolean => isExact(bits, width);

/** One for each element of a vector, and none for a role that is left out. */
function operandsOf(statement: Statement, role: string, registers: () => Registers): Operand[] {
  const { chunk, match, nodes } = statement;
  const index = match.roles.findIndex(({ name }) => name === role);
  if (index < 0 || nodes[index] === NO_NODE) return [];
  const { types, access, shape } = match.roles[index].operand;
  if (types.length === 0 || (shape === "vector" && chunk.tree.kind(nodes[index]) !== Kind.Vector)) return [];
  return elementsOf(chunk.tree, nodes[index]).map((node) => {
    const site = { chunk, node };
    const bits = access === "read" ? new KnownBits(registers).read(statement, index, node) : UNKNOWN;
    const isRegister = bits.known !== 0n && chunk.tree.kind(node) === Kind.Name;
    const definition = isRegister ? registers().definitionOf(site)?.statement : undefined;
    return { role, site, width: widthOf(types[0]), bits, definition };
  });
}

function meaningsOfResult(statement: Statement, registers: () => Registers): Subject[] {
  const { chunk, match, nodes } = statement;
  const site = { chunk, node: nodes[0] };
  if (chunk.tree.kind(site.node) !== Kind.Name || match.roles[0].operand.shape !== "value") return [];
  const bits = new KnownBits(registers).written(statement, site.node);
  if (bits.known === 0n) return [];
  const result = { site, bits, width: widthOf(match.roles[0].operand.types[0]) };

  const subjects: Subject[] = [];
  const pending = [{ site, isWhole: true }];
  let budget = MAX_READERS;
  for (const { site: written, isWhole } of pending) {
    for (const mention of registers().readersAfter(written)) {
      if (budget-- === 0) return subjects;
      const reader = mention.statement as Statement;
      subjects.push(...meaningsTo(mention, result, isWhole, registers));
      if (reader.match.form.family.name !== "mov") continue;
      for (const node of elementsOf(reader.chunk.tree, reader.nodes[0])) {
        if (reader.chunk.tree.kind(node) !== Kind.Name) continue;
        pending.push({ site: { chunk: reader.chunk, node }, isWhole: isWhole && reader.match.form.name === "scalar" });
      }
    }
  }
  return subjects;
}

/** A value that was packed or unpacked on its way is not whole, but its floating-point format still carries over. */
function meaningsTo(
  { statement, role: index, name }: Mention,
  result: Omit<Operand, "role">,
  isWhole: boolean,
  registers: () => Registers,
): Subject[] {
  const reader = statement as Statement;
  const role = reader.match.roles[index].name;
  const input = { ...result, role };
  return chooseDecoders(reader.match).flatMap((choice): Subject[] => {
    const { decoder } = choice;
    if (!choice.roles.includes(role) || !(isKnown(input) || decoder.kind.endsWith("Descriptor"))) return [];
    if (decoder.kind === "float") {
      return input.width % decoder.packing.stride === 0 ? [{ decoder, inputs: [input], context: [], reader }] : [];
    }
    if (!isWhole || reader.nodes[index] !== name) return [];
    const operandsIn = (roles: readonly string[] = []) =>
      roles.flatMap((other) => (other === role ? input : operandsOf(reader, other, registers)));
    return [{ decoder, inputs: operandsIn(choice.roles), context: operandsIn(choice.context), reader }];
  });
}

/** An accumulator's many zeros are one subject, and so is a mask with many readers. */
function withoutRepeats(subjects: Subject[]): Subject[] {
  const seen = new Set<string>();
  return subjects.filter(({ decoder, inputs, reader }) => {
    const place = reader || decoder.kind === "float" ? "" : inputs[0].role;
    const key = [JSON.stringify(decoder), place, ...inputs.map(({ bits, width }) => [bits.value, bits.known, width])];
    return seen.size < seen.add(key.join()).size;
  });
}
