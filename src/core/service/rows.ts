import { Kind } from "../syntax/kinds.ts";
import { SHAPES } from "../syntax/shapes.ts";
import type { OutlineNode } from "./outline.ts";
import { MAX_MANGLED_LENGTH, type NodeSelection, type Place } from "./types.ts";

export interface Row {
  /** Selects the row. The length of its `node` is the row's depth. */
  target: NodeSelection;
  /** What the node is to its parent: a field, slot or role. */
  field?: string;
  kind?: string;
  preview: string;
  /** Set where the preview is code. */
  place?: Place;
  /** Not set for a leaf. */
  open?: boolean;
  /** Among `siblings`, from 1. */
  position: number;
  siblings: number;
}

const PREVIEW_LENGTH = 200;

export function describeRow(node: OutlineNode, open: boolean, siblings: number): Row {
  const { name } = node.part;
  const isPlain = node.parent && SHAPES[node.parent.kind].fields.some((field) => field.name === name && field.isPlain);
  const hidesKind = node.part.piece || name === node.kindName || (isPlain && !node.part.operand);
  return {
    target: node.selection,
    field: name,
    kind: hidesKind ? undefined : node.kindName,
    ...previewOf(node),
    open: node.hasChildren ? open : undefined,
    position: node.index + 1,
    siblings,
  };
}

function previewOf(node: OutlineNode): { preview: string; place?: Place } {
  if (node.kind === Kind.Block) {
    const count = node.childCount;
    return { preview: `${count.toLocaleString("en")} ${count === 1 ? "item" : "items"}` };
  }
  if (node.kind === Kind.Function) {
    const { tree } = node.chunk;
    const [keyword, name] = [Kind.Keyword, Kind.Name].map((kind) => tree.textOf(tree.child(node.part.node, kind)));
    return { preview: `${keyword} ${name.slice(0, MAX_MANGLED_LENGTH)}`, place: "start" };
  }
  const preview = node.excerpt(PREVIEW_LENGTH);
  return { preview, place: placeOf(node, preview) };
}

const STARTS_STATEMENT = [Kind.Instruction, Kind.Label, Kind.Guard, Kind.Dwarf, Kind.Unparsed];

function placeOf({ kind, part: { piece } }: OutlineNode, text: string): Place | undefined {
  if (piece) return ({ opcode: "start", modifier: "mnemonic", form: undefined } as const)[piece.role];
  if (STARTS_STATEMENT.includes(kind) || text[0] === ".") return "start";
  return kind === Kind.Parameters || kind === Kind.Returns ? "directive" : "operands";
}
