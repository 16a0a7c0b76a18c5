// The tree as the page shows it. Its nodes are made on demand, one at a time, over the flat tree.
import type { Chunk } from "../syntax/chunks.ts";
import { Kind } from "../syntax/kinds.ts";
import type { Module } from "../syntax/module.ts";
import { forEachField, SHAPES } from "../syntax/shapes.ts";
import { lastAtOrBefore, NO_NODE, type NodeId } from "../syntax/tree.ts";
import { type Child, instructionParts } from "./instruction-parts.ts";
import { memoize, runningTotals } from "./memo.ts";
import { MAX_MANGLED_LENGTH, type NodeSelection, type Span } from "./types.ts";

/** The children of the module, of a chunk or of a node. */
export interface Branch {
  readonly childCount: number;
  child(index: number): OutlineNode;
}

/** A list may be millions long, so a child that is only a node is only a number. */
type Children = (Child | NodeId)[];

const knownChildren = memoize((_chunk: Chunk) => new Map<NodeId, Children>());

function childrenOf(chunk: Chunk, parent: NodeId): Children {
  const known = knownChildren(chunk);
  const children = known.get(parent) ?? listChildren(chunk, parent);
  known.set(parent, children);
  return children;
}

function listChildren({ tree, firstNode, endNode }: Chunk, parent: NodeId): Children {
  if (parent === NO_NODE) return tree.siblings(firstNode, endNode);
  if (tree.kind(parent) === Kind.Instruction) return instructionParts(tree, parent);
  const children: Children = [];
  forEachField(tree, parent, ({ count, name }, node) => children.push(count === "many" ? node : { node, name }));
  return children;
}

export class OutlineNode implements Branch, Span {
  readonly start: number;
  readonly end: number;
  readonly part: Child;

  constructor(
    readonly chunk: Chunk,
    readonly chunkIndex: number,
    private readonly shift: number,
    readonly parent: OutlineNode | undefined,
    /** Among the children of its parent, or of the module. */
    readonly index: number,
    child: Child | NodeId,
  ) {
    this.part = typeof child === "number" ? { node: child } : child;
    const { node, piece } = this.part;
    this.start = shift + (piece?.start ?? chunk.tree.start(node));
    this.end = shift + (piece?.end ?? chunk.tree.end(node));
  }

  get kind(): Kind {
    return this.chunk.tree.kind(this.part.node);
  }

  get kindName(): string {
    return SHAPES[this.kind].name;
  }

  get hasChildren(): boolean {
    const { tree } = this.chunk;
    return tree.first(this.part.node) < tree.next(this.part.node);
  }

  get childCount(): number {
    return this.hasChildren ? childrenOf(this.chunk, this.part.node).length : 0;
  }

  child(index: number): OutlineNode {
    const { chunk } = this;
    return new OutlineNode(chunk, this.chunkIndex, this.shift, this, index, childrenOf(chunk, this.part.node)[index]);
  }

  children(): OutlineNode[] {
    return Array.from({ length: this.childCount }, (_, index) => this.child(index));
  }

  /** From the top-level node down to this one. */
  lineage(): OutlineNode[] {
    const nodes = [];
    for (let node: OutlineNode | undefined = this; node; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  get path(): number[] {
    return this.lineage().map(({ index }) => index);
  }

  get selection(): NodeSelection {
    return { start: this.start, end: this.end, node: this.path };
  }

  /** The start of its source text, on one line. */
  excerpt(length: number): string {
    if (this.part.piece) return this.part.piece.text;
    const whole = this.chunk.tree.text.slice(this.start - this.shift, this.end - this.shift);
    // A C++ name counts as one character, because only a whole one can be demangled.
    const [text] = new RegExp(`(?:_Z\\w{1,${MAX_MANGLED_LENGTH}}|.){0,${length}}`, "s").exec(whole) as string[];
    return text.replace(/\s+/g, " ").replace(/(?<=\() | (?=[),;])/g, "") + (text.length < whole.length ? "…" : "");
  }
}

export class Outline implements Branch {
  private readonly nodesBefore: Int32Array;

  constructor(readonly module: Module) {
    this.nodesBefore = runningTotals(module.chunks, ({ tree, firstNode, endNode }) => {
      let count = 0;
      for (let node = firstNode; node < endNode; node = tree.next(node)) count++;
      return count;
    });
  }

  get childCount(): number {
    return this.nodesBefore[this.module.chunks.length];
  }

  child(index: number): OutlineNode {
    const chunkIndex = lastAtOrBefore(this.nodesBefore, index);
    const chunk = this.module.chunks[chunkIndex];
    const node = childrenOf(chunk, NO_NODE)[index - this.nodesBefore[chunkIndex]];
    return new OutlineNode(chunk, chunkIndex, this.module.shiftOf(chunkIndex), undefined, index, node);
  }

  /** The top-level nodes of one chunk. */
  ofChunk(chunkIndex: number): Branch {
    const first = this.nodesBefore[chunkIndex];
    return { childCount: this.nodesBefore[chunkIndex + 1] - first, child: (index) => this.child(first + index) };
  }

  at(path: readonly number[]): OutlineNode | undefined {
    let node: OutlineNode | undefined;
    for (const index of path) {
      const branch: Branch = node ?? this;
      if (!(index >= 0 && index < branch.childCount)) return undefined;
      node = branch.child(index);
    }
    return node;
  }
}
