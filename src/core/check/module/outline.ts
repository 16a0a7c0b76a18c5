import { directiveName } from "../../semantics/declarations.ts";
import { Kind } from "../../syntax/kinds.ts";
import type { Module } from "../../syntax/module.ts";
import type { NodeId, Tree } from "../../syntax/tree.ts";
import type { Code } from "../codes.ts";
import type { Finding } from "../findings.ts";

/** A finding about the module as a whole, placed in one of its chunks. */
export interface PlacedFinding {
  readonly chunkIndex: number;
  readonly finding: Finding;
}

/** A top-level statement. */
export interface Item {
  readonly chunkIndex: number;
  readonly tree: Tree;
  readonly node: NodeId;
  readonly kind: Kind;
  /** The name of a `Directive`. */
  readonly directive: string | undefined;
}

/** What the rules about the whole module look at, in source order. They run after each edit, so bodies stay closed. */
export function outlineOf({ chunks }: Module): Item[] {
  const items = [];
  for (let chunkIndex = 0; chunkIndex < chunks.length; chunkIndex++) {
    const { tree, firstNode, endNode } = chunks[chunkIndex];
    for (let node = firstNode; node < endNode; node = tree.next(node)) {
      const kind = tree.kind(node);
      if (kind === Kind.Comment || kind === Kind.Preprocessor) continue;
      items.push({ chunkIndex, tree, node, kind, directive: directiveName(tree, node) });
    }
  }
  return items;
}

/** An error on a node within an item. */
export function errorIn({ chunkIndex, tree }: Item, code: Code, node: NodeId, message: string): PlacedFinding {
  return { chunkIndex, finding: { severity: "error", code, start: tree.start(node), end: tree.end(node), message } };
}

/** The text of the items that do not parse. What it mentions may only seem to be missing. */
export function unparsedText(items: readonly Item[]): string {
  return items
    .filter(({ kind }) => kind === Kind.Unparsed)
    .map(({ tree, node }) => tree.textOf(node))
    .join("\n");
}
