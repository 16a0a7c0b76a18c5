import { KEYWORDS, type Keyword } from "./keywords.ts";
import type { Flag, Kind } from "./kinds.ts";
import { resized } from "./word-table.ts";

/** A node is a position in its tree's cells. A parent comes right before its descendants. */
export type NodeId = number;

export const NO_NODE: NodeId = -1;

const enum Cell {
  /** Kind, flags and keyword, a byte each. */
  Tag,
  Start,
  End,
  /** The cells taken by the node and its descendants. */
  Extent,
  PerNode,
}

/**
 * The nodes that one run of the parser made, with the text that they point into.
 * Walk children without allocating: `for (let c = tree.first(n); c < tree.next(n); c = tree.next(c))`.
 */
export class Tree {
  private lineStarts: number[] | undefined;

  constructor(
    readonly text: string,
    /** The text as `toScannable` gives it. */
    readonly bytes: Uint8Array,
    readonly isAscii: boolean,
    private readonly cells: Int32Array,
  ) {}

  kind(node: NodeId): Kind {
    return this.cells[node] & 0xff;
  }

  has(node: NodeId, flag: Flag): boolean {
    return ((this.cells[node] >> 8) & flag) !== 0;
  }

  /** The keyword that a dotted leaf spells. */
  keyword(node: NodeId): Keyword {
    return KEYWORDS[this.cells[node] >> 16];
  }

  start(node: NodeId): number {
    return this.cells[node + Cell.Start];
  }

  end(node: NodeId): number {
    return this.cells[node + Cell.End];
  }

  /** Where the first child is, if there is one. Also the next node in source order. */
  first(node: NodeId): NodeId {
    return node + Cell.PerNode;
  }

  /** Where the next sibling is, if there is one. Also the bound of the node's descendants. */
  next(node: NodeId): NodeId {
    return node + this.cells[node + Cell.Extent];
  }

  textOf(node: NodeId): string {
    return this.text.slice(this.start(node), this.end(node));
  }

  children(node: NodeId): NodeId[] {
    return this.siblings(this.first(node), this.next(node));
  }

  siblings(from: NodeId, bound: NodeId): NodeId[] {
    const nodes = [];
    for (let node = from; node < bound; node = this.next(node)) nodes.push(node);
    return nodes;
  }

  /** The first child of a kind, or `NO_NODE`. */
  child(node: NodeId, kind: Kind): NodeId {
    for (let child = this.first(node); child < this.next(node); child = this.next(child)) {
      if (this.kind(child) === kind) return child;
    }
    return NO_NODE;
  }

  /** Both count from zero. */
  position(offset: number): { line: number; column: number } {
    this.lineStarts ??= lineStartsOf(this.text);
    const line = lastAtOrBefore(this.lineStarts, offset);
    return { line, column: offset - this.lineStarts[line] };
  }
}

function lineStartsOf(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return starts;
}

/** The index of the last value that is at most `value`, in an ascending list that starts at or below it. */
export function lastAtOrBefore(ascending: ArrayLike<number>, value: number): number {
  let low = 0;
  for (let high = ascending.length - 1; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if (ascending[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

export class TreeBuilder {
  /** Where the next node goes. Setting it back drops the nodes made since. */
  next: NodeId = 0;
  private cells: Int32Array;

  constructor(expectedNodes: number) {
    this.cells = new Int32Array((Math.ceil(expectedNodes) + 16) * Cell.PerNode);
  }

  leaf(kind: Kind, start: number, end: number): NodeId {
    const node = this.next;
    if (node === this.cells.length) this.cells = resized(this.cells, new Int32Array(2 * node));
    const { cells } = this;
    cells[node] = kind;
    cells[node + Cell.Start] = start;
    cells[node + Cell.End] = end;
    cells[node + Cell.Extent] = Cell.PerNode;
    this.next = node + Cell.PerNode;
    return node;
  }

  /** Starts a parent; the nodes made until `close` are its descendants. */
  open(kind: Kind, start: number): NodeId {
    return this.leaf(kind, start, start);
  }

  close(node: NodeId, end: number): void {
    this.cells[node + Cell.End] = end;
    this.cells[node + Cell.Extent] = this.next - node;
  }

  /** Opens a parent at `node`, around everything made from there on. */
  wrap(node: NodeId, kind: Kind): void {
    const last = this.leaf(kind, 0, 0);
    this.cells.copyWithin(node + Cell.PerNode, node, last);
    this.cells[node] = kind;
  }

  kind(node: NodeId): Kind {
    return this.cells[node] & 0xff;
  }

  /** The end of the last node that was added. */
  get lastEnd(): number {
    return this.cells[this.next - Cell.PerNode + Cell.End];
  }

  flag(node: NodeId, flag: Flag): void {
    this.cells[node] |= flag << 8;
  }

  unflag(node: NodeId, flag: Flag): void {
    this.cells[node] &= ~(flag << 8);
  }

  setKeyword(node: NodeId, keyword: Keyword): void {
    this.cells[node] |= keyword.id << 16;
  }

  finish(text: string, bytes: Uint8Array, isAscii: boolean): Tree {
    const isWasteful = this.cells.length > 1.3 * this.next;
    return new Tree(text, bytes, isAscii, isWasteful ? this.cells.slice(0, this.next) : this.cells);
  }
}
