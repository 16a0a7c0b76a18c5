import type { Bits } from "../explain/decoders/bits.ts";
import type { Decoder } from "../explain/decoders/choose.ts";
import { Registers, type Site } from "../explain/decoders/registers.ts";
import { floatLiteral, type Operand, type Subject, subjectsOf } from "../explain/decoders/subjects.ts";
import { resolve } from "../isa/binding.ts";
import type { Chunk } from "../syntax/chunks.ts";
import { Kind } from "../syntax/kinds.ts";
import type { Module } from "../syntax/module.ts";
import type { NodeId } from "../syntax/tree.ts";
import { memoize } from "./memo.ts";
import type { OutlineNode } from "./outline.ts";
import type { Span } from "./types.ts";

export interface SourceLine extends Span {
  line: number;
}

export interface DecoderInput {
  role: string;
  /** The operand as written. */
  text: string;
  width: number;
  bits: Bits;
  /** The instruction that gives a register what is known of it. */
  definition?: SourceLine;
}

/** A decoder and the values for it. The page does the decoding, so that trying another value needs no round trip. */
export interface Decodable {
  decoder: Decoder;
  inputs: DecoderInput[];
  context: DecoderInput[];
  /** The instruction that gives the value its meaning, where that is not the selected one. */
  reader?: SourceLine & { family: string };
}

const MAX_DECODABLES = 8;
const MAX_TEXT_LENGTH = 40;

const fragmentRegisters = memoize((module: Module) => Registers.ofFragment(module.chunks));
const functionRegisters = memoize((_chunk: Chunk) => new Map<NodeId, Registers>());

function registersAround(module: Module, lineage: OutlineNode[]): Registers {
  const owner = lineage.findLast(({ kind }) => kind === Kind.Function);
  if (!owner) return fragmentRegisters(module);
  const { chunk, part } = owner;
  const known = functionRegisters(chunk);
  const registers = known.get(part.node) ?? Registers.ofFunction({ chunk, node: part.node });
  known.set(part.node, registers);
  return registers;
}

/** For the instruction that is, or holds, the selected node. What concerns the selected operand comes first. */
export function decodablesAt(module: Module, selected: OutlineNode): Decodable[] {
  const { chunk, part } = selected;
  const isSelected = ({ site }: Operand) => site.chunk === chunk && site.node === part.node;
  const rank = ({ inputs }: Subject) => (inputs.some(isSelected) ? 0 : 1);
  return subjectsAt(module, selected)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MAX_DECODABLES)
    .map(({ decoder, inputs, context, reader }) => ({
      decoder,
      inputs: inputs.map((input) => toInput(module, input)),
      context: context.map((input) => toInput(module, input)),
      reader: reader && { ...lineOf(module, reader), family: reader.match.form.family.name },
    }));
}

function subjectsAt(module: Module, selected: OutlineNode): Subject[] {
  const { chunk } = selected;
  const lineage = selected.lineage();
  const node = lineage.find(({ kind }) => kind === Kind.Instruction)?.part.node;
  const resolved = node !== undefined && resolve(chunk.tree, node);
  if (resolved) return subjectsOf({ chunk, node, ...resolved }, () => registersAround(module, lineage));
  const literal = selected.kind === Kind.Float && floatLiteral({ chunk, node: selected.part.node }, "value");
  return literal ? [literal] : [];
}

function toInput(module: Module, { role, site, width, bits, definition }: Operand): DecoderInput {
  const written = site.chunk.tree.textOf(site.node);
  const text = written.length > MAX_TEXT_LENGTH ? `${written.slice(0, MAX_TEXT_LENGTH)}…` : written;
  return { role, text, width, bits, definition: definition && lineOf(module, definition) };
}

function lineOf(module: Module, { chunk, node }: Site): SourceLine {
  const shift = module.shiftOf(module.chunks.indexOf(chunk));
  const start = shift + chunk.tree.start(node);
  return { start, end: shift + chunk.tree.end(node), line: module.position(start).line };
}
