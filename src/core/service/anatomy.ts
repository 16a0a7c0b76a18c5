import type { Operand } from "../isa/operands.ts";
import { spell } from "../isa/spelling.ts";
import { mnemonicOf } from "../syntax/instruction.ts";
import { Flag, Kind } from "../syntax/kinds.ts";
import type { OutlineNode } from "./outline.ts";
import type { NodeSelection } from "./types.ts";

export interface Part {
  group: "guard" | "opcode" | "modifier" | "operand";
  text: string;
  /** The slot or the role, where the instruction has a form. */
  label: string;
  detail: string;
  target: NodeSelection;
  selected: boolean;
}

export interface Anatomy {
  parts: Part[];
  form?: string;
  /** Why there is no form. */
  note?: string;
}

/** Beyond these an instruction is not real, and would only slow the page. */
const MAX_PARTS = 100;
const MAX_PART_LENGTH = 4000;

/** The instruction that is, or holds, the selected node. */
export function anatomyOf(selected: OutlineNode): Anatomy | undefined {
  const lineage = selected.lineage();
  const depth = lineage.findIndex(({ kind }) => kind === Kind.Instruction);
  if (depth < 0) return undefined;
  const instruction = lineage[depth];
  const children = instruction.children().slice(0, MAX_PARTS);
  const form = children.find(({ part }) => part.piece?.role === "form");
  const parts = children
    .filter((node) => node !== form)
    .map((node) => partOf(node, node.index === lineage[depth + 1]?.index));
  return form ? { parts, form: form.part.piece?.text } : { parts, note: whyNoForm(instruction) };
}

function partOf(node: OutlineNode, selected: boolean): Part {
  const { name, piece, operand } = node.part;
  const isGuard = node.kind === Kind.Guard;
  const group = isGuard ? "guard" : !piece ? "operand" : piece.role === "opcode" ? "opcode" : "modifier";
  const condition = node.chunk.tree.has(node.part.node, Flag.Negated) ? "runs if false" : "runs if true";
  const detail = isGuard ? condition : operand ? describeOperand(operand) : "";
  return { group, text: node.excerpt(MAX_PART_LENGTH), label: name ?? group, detail, target: node.selection, selected };
}

const ACCESS = { read: "read", write: "written", readWrite: "read and written" };

function describeOperand({ shape, access, types, length, space }: Operand): string {
  if (shape === "address") return `${space ?? "generic"} address`;
  const type = types[0] && (shape === "vector" ? `${length} × ${types[0]}` : types[0]);
  return type ? `${ACCESS[access]} · ${type}` : ACCESS[access];
}

function whyNoForm({ chunk: { tree }, part }: OutlineNode): string {
  const { matches, nearest } = spell(tree.textOf(mnemonicOf(tree, part.node)));
  const family = (matches[0] ?? nearest[0])?.form.family.name;
  return family
    ? `As written, this is no form of \`${family}\`. The Problems tab says why.`
    : "The instruction table has no entry for this name, so its parts are shown as written.";
}
