import { Kind } from "../../syntax/kinds.ts";
import type { Module } from "../../syntax/module.ts";
import { NO_NODE, type NodeId, type Tree } from "../../syntax/tree.ts";
import type { Span } from "../types.ts";

/** A node of the flat tree, with the way to it. */
export class Site implements Span {
  readonly tree: Tree;
  readonly shift: number;
  readonly node: NodeId;
  readonly start: number;
  readonly end: number;

  constructor(
    module: Module,
    readonly chunkIndex: number,
    /** From the top-level node down to this one. */
    readonly path: readonly NodeId[],
  ) {
    this.tree = module.chunks[chunkIndex].tree;
    this.shift = module.shiftOf(chunkIndex);
    this.node = path[path.length - 1];
    this.start = this.tree.start(this.node) + this.shift;
    this.end = this.tree.end(this.node) + this.shift;
  }

  get kind(): Kind {
    return this.tree.kind(this.node);
  }

  get text(): string {
    return this.tree.textOf(this.node);
  }

  get parent(): NodeId {
    return this.path.at(-2) ?? NO_NODE;
  }

  get parentKind(): Kind | undefined {
    return this.parent === NO_NODE ? undefined : this.tree.kind(this.parent);
  }

  /** The nearest node of a kind on the way here. */
  within(kind: Kind): NodeId | undefined {
    return this.path.findLast((node) => this.tree.kind(node) === kind);
  }
}

/** The innermost node that holds the character at an offset. */
export function siteAt(module: Module, offset: number): Site | undefined {
  const chunkIndex = module.chunkAt(offset);
  const { tree, firstNode, endNode } = module.chunks[chunkIndex];
  const at = offset - module.shiftOf(chunkIndex);
  const path = [];
  for (let node = firstNode, bound = endNode; node < bound; ) {
    if (tree.start(node) <= at && at < tree.end(node)) {
      path.push(node);
      bound = tree.next(node);
      node = tree.first(node);
    } else {
      node = tree.next(node);
    }
  }
  return path.length > 0 ? new Site(module, chunkIndex, path) : undefined;
}

/** The name that a cursor touches. */
export function nameAt(module: Module, offset: number): Site | undefined {
  const site = siteAt(module, offset);
  const touched = site?.kind === Kind.Name ? site : siteAt(module, offset - 1);
  return touched?.kind === Kind.Name ? touched : undefined;
}

/** Any stretch of the text, without joining more of it than that. */
export function textBetween(module: Module, start: number, end: number): string {
  let text = "";
  for (let index = module.chunkAt(start); index < module.chunks.length && module.offsets[index] < end; index++) {
    const chunk = module.chunks[index];
    const shift = module.shiftOf(index);
    text += chunk.tree.text.slice(Math.max(start - shift, chunk.start), Math.min(end - shift, chunk.end));
  }
  return text;
}
