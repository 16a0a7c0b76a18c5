// The outline and the folds.
import { hasBody, linkageOf } from "../../semantics/declarations.ts";
import type { Chunk } from "../../syntax/chunks.ts";
import { Flag, Kind } from "../../syntax/kinds.ts";
import type { Module } from "../../syntax/module.ts";
import { NO_NODE, type NodeId, type Tree } from "../../syntax/tree.ts";
import { memoize } from "../memo.ts";
import type { Fold, OutlineItem, WordKind } from "./types.ts";

/** An editor's list and its gutter slow down past these, so labels and inner folds are then left out. */
const MOST_OUTLINE_ITEMS = 20_000;
const MOST_FOLDS = 5000;

/** Functions with their labels, the module's variables, and sections. */
export function outlineOf(module: Module): OutlineItem[] {
  const items = module.chunks.flatMap(({ tree, firstNode, endNode }, chunkIndex) => {
    const shift = module.shiftOf(chunkIndex);
    const spanOf = (node: NodeId) => ({ start: tree.start(node) + shift, end: tree.end(node) + shift });
    const item = (kind: WordKind, node: NodeId, name: NodeId, children: OutlineItem[] = []): OutlineItem => {
      return { kind, name: tree.textOf(name), nameSpan: spanOf(name), ...spanOf(node), children };
    };
    const labelsIn = (statement: NodeId): OutlineItem[] => {
      if (tree.kind(statement) === Kind.Label) return [item("label", statement, tree.first(statement))];
      return tree.kind(statement) === Kind.Block ? tree.children(statement).flatMap(labelsIn) : [];
    };
    return tree.siblings(firstNode, endNode).flatMap((node) => {
      switch (tree.kind(node)) {
        case Kind.Function:
          // Any other prototype is followed by its definition.
          if (!hasBody(tree, node) && linkageOf(tree, node) !== "extern") return [];
          return [item("function", node, tree.child(node, Kind.Name), tree.children(node).flatMap(labelsIn))];
        case Kind.Declaration:
          return tree
            .children(node)
            .flatMap((child) =>
              tree.kind(child) === Kind.Variable ? [item("variable", child, tree.first(child))] : [],
            );
        case Kind.Section:
          return [item("section", node, tree.first(node))];
        default:
          return labelsIn(node);
      }
    });
  });
  const total = items.reduce((sum, { children }) => sum + children.length, items.length);
  return total <= MOST_OUTLINE_ITEMS ? items : items.map((item) => ({ ...item, children: [] }));
}

interface ChunkFold extends Fold {
  readonly depth: number;
}

/** Lines count from the chunk's first. */
const foldsOfChunk = memoize(({ tree, start, firstNode, endNode }: Chunk): ChunkFold[] => {
  const folds: ChunkFold[] = [];
  const lineOf = (offset: number): number => tree.position(offset).line - tree.position(start).line;

  function visit(first: NodeId, bound: NodeId, depth: number): void {
    const add = (node: NodeId, last: number, isComment = false): void => {
      const first = lineOf(tree.start(node));
      if (last > first) folds.push({ first, last, isComment, depth });
    };
    for (let node = first; node < bound; node = tree.next(node)) {
      const kind = tree.kind(node);
      if (kind === Kind.Comment && !tree.has(node, Flag.Trailing)) {
        const opening = node;
        while (continuesComment(tree, tree.next(node), bound)) node = tree.next(node);
        add(opening, lineOf(tree.end(node)), true);
      } else if (kind === Kind.Block || kind === Kind.Function || kind === Kind.Section || kind === Kind.Declaration) {
        const block = kind === Kind.Block ? node : tree.child(node, Kind.Block);
        const keepsBrace = block !== NO_NODE && !tree.has(block, Flag.Unclosed);
        add(node, lineOf(tree.end(node)) - (keepsBrace ? 1 : 0));
        if (block !== NO_NODE) visit(tree.first(block), tree.next(block), depth + 1);
      }
    }
  }
  visit(firstNode, endNode, 0);
  return folds;
});

function continuesComment(tree: Tree, node: NodeId, bound: NodeId): boolean {
  return node < bound && tree.kind(node) === Kind.Comment && !tree.has(node, Flag.BlankLineBefore);
}

/** Functions, blocks, sections, long initialisers and runs of comments. */
export function foldsOf(module: Module): Fold[] {
  const total = module.chunks.reduce((sum, chunk) => sum + foldsOfChunk(chunk).length, 0);
  return module.chunks.flatMap((chunk, index) => {
    const folds = foldsOfChunk(chunk).filter(({ depth }) => depth === 0 || total <= MOST_FOLDS);
    const base = folds.length > 0 ? module.position(module.offsets[index]).line : 0;
    return folds.map(({ first, last, isComment }) => ({ first: base + first, last: base + last, isComment }));
  });
}
