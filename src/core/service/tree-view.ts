import { Kind } from "../syntax/kinds.ts";
import { moveSpan } from "./edits.ts";
import { nodeAt, nodeAtDepth } from "./locate.ts";
import type { Outline, OutlineNode } from "./outline.ts";
import { type Opened, RowLayout } from "./row-layout.ts";
import { describeRow, type Row } from "./rows.ts";
import type { Edit, NodeSelection, Selection, Span, Window } from "./types.ts";

export type TreeCommand =
  | { type: "move"; by: number }
  /** Opens the selected node, or goes to its first child. */
  | { type: "in" }
  /** Closes the selected node, or goes to its parent. */
  | { type: "out" }
  | { type: "select" | "toggle"; target?: NodeSelection };

/** An open node, held by its text: that outlives an edit, and the node does not. */
interface Pin extends Span {
  depth: number;
  kind: Kind;
}

/**
 * Which nodes are open. The way to the selection is open only while the selection is there, so a walk through the
 * source leaves no trail. A command in the tree pins what is open, so that rows never shift under the mouse.
 */
export class TreeView {
  private pins: Pin[] = [];
  private pinned: { outline: Outline; nodes: OutlineNode[] } | undefined;

  followEdit(edit: Edit): void {
    this.pins = this.pins.map((pin) => ({ ...pin, ...moveSpan(pin, edit) })).filter(({ start, end }) => start < end);
  }

  rows(outline: Outline, selection: Selection, first: number, count: number): Window<Row> & { selected: number } {
    const { selected, open } = this.openNodes(outline, selection);
    const layout = layOut(outline, open);
    const { total } = layout;
    // The view may still be scrolled to where a longer list had rows.
    const from = Math.max(0, Math.min(first, total - count));
    const rows = Array.from({ length: Math.min(count, total) }, (_, index) => {
      const { node, isOpen } = layout.rowAt(from + index);
      return describeRow(node, isOpen, (node.parent ?? outline).childCount);
    });
    return { total, first: from, rows, selected: selected ? layout.rowOf(selected.path) : -1 };
  }

  /** Returns the node to select. */
  run(outline: Outline, selection: Selection, command: TreeCommand): OutlineNode | undefined {
    const { selected, open } = this.openNodes(outline, selection);
    this.pin(outline, open);
    if (command.type === "move") {
      const layout = layOut(outline, open);
      const row = (selected ? layout.rowOf(selected.path) : -1) + command.by;
      return layout.total > 0 ? layout.rowAt(Math.max(0, Math.min(row, layout.total - 1))).node : undefined;
    }

    const node = "target" in command && command.target ? nodeAt(outline, command.target) : selected;
    if (!node || command.type === "select") return node;
    const others = open.filter((other) => keyOf(other) !== keyOf(node));
    const isOpen = others.length < open.length;
    if (command.type === "in" && isOpen) return node.child(0);
    if (command.type === "out" && !isOpen) return node.parent ?? node;
    if (node.hasChildren) this.pin(outline, isOpen ? others : [...open, node]);
    return node;
  }

  private openNodes(outline: Outline, selection: Selection): { selected?: OutlineNode; open: OutlineNode[] } {
    if (this.pinned?.outline !== outline) {
      const nodes = this.pins.flatMap(({ start, end, depth, kind }) => {
        const node = nodeAtDepth(outline, (start + end) >> 1, depth);
        return node?.kind === kind && node.hasChildren ? node : [];
      });
      this.pinned = { outline, nodes };
    }
    const selected = nodeAt(outline, selection);
    // A cursor on an instruction also shows what it is made of.
    const showsParts = selected?.kind === Kind.Instruction && !selection.node;
    const way = (showsParts ? selected : selected?.parent)?.lineage() ?? [];
    return { selected, open: [...this.pinned.nodes, ...way] };
  }

  private pin(outline: Outline, open: OutlineNode[]): void {
    const nodes = [...new Map(open.map((node) => [keyOf(node), node])).values()];
    this.pinned = { outline, nodes };
    this.pins = nodes.map((node) => ({ start: node.start, end: node.end, depth: node.path.length, kind: node.kind }));
  }
}

const keyOf = (node: OutlineNode) => node.path.join();

/** An open node inside a closed one stays open, but takes no rows. */
function layOut(outline: Outline, open: OutlineNode[]): RowLayout {
  const root: Opened = new Map();
  for (const path of open.map((node) => node.path).sort((a, b) => a.length - b.length)) {
    const last = path.pop() as number;
    path.reduce<Opened | undefined>((opened, index) => opened?.get(index), root)?.set(last, new Map());
  }
  return new RowLayout(outline, root);
}
