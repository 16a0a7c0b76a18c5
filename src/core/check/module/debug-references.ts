import { integerAt } from "../../semantics/declarations.ts";
import type { Chunk } from "../../syntax/chunks.ts";
import { Kind } from "../../syntax/kinds.ts";
import type { Module } from "../../syntax/module.ts";
import { NO_NODE, type NodeId, type Tree } from "../../syntax/tree.ts";
import { errorIn, type Item, type PlacedFinding, unparsedText } from "./outline.ts";

/** Whether the pieces of debug information, which lie all over a module, fit together. */
export function checkDebugInfo(module: Module, items: readonly Item[]): PlacedFinding[] {
  const files = items.filter(({ kind }) => kind === Kind.File);
  // Without a `.file`, ptxas builds no line table, and the bodies are not worth a look.
  return [
    ...checkHasSections(items),
    ...checkFileNumbers(files),
    ...(files.length > 0 ? checkInlining(module, items) : []),
  ];
}

function checkHasSections(items: readonly Item[]): PlacedFinding[] {
  for (const item of items) {
    if (item.directive !== "target") continue;
    const option = item.tree.children(item.node).find((word) => item.tree.textOf(word) === "debug");
    if (option === undefined) continue;
    if (items.some(({ kind }) => kind === Kind.Section) || unparsedText(items).includes(".section")) return [];
    return [
      errorIn(item, "target-option", option, "`debug` promises debug information, but the module has no `.section`."),
    ];
  }
  return [];
}

function checkFileNumbers(files: readonly Item[]): PlacedFinding[] {
  const seen = new Set<number>();
  return files.flatMap((file) => {
    const index = file.tree.first(file.node);
    const number = integerAt(file.tree, index);
    if (seen.has(number))
      return errorIn(file, "bad-debug-info", index, `An earlier \`.file\` already has the number ${number}.`);
    seen.add(number);
    return [];
  });
}

/** The source positions of a chunk's `.loc` lines. */
interface Positions {
  readonly given: Set<number>;
  /** Each `InlinedAt` whose position the chunk has not given before it. */
  readonly borrowed: NodeId[];
  /** Text that does not parse may hide a `.loc`. */
  isIncomplete: boolean;
}

/** Chunks never change, so an edit walks only the body that it touched. */
const positionsOfChunks = new WeakMap<Chunk, Positions>();

/** A hash that stays a small integer. A collision can only hide a fault. */
function positionKey(tree: Tree, parent: NodeId): number {
  const file = tree.first(parent);
  const line = tree.next(file);
  return ((integerAt(tree, file) << 24) ^ (integerAt(tree, line) << 8) ^ integerAt(tree, tree.next(line))) & 0x3fffffff;
}

function collectPositions(tree: Tree, first: NodeId, bound: NodeId, positions: Positions): void {
  for (let node = first; node < bound; node = tree.next(node)) {
    const kind = tree.kind(node);
    if (kind === Kind.Loc) {
      const inlinedAt = tree.child(node, Kind.InlinedAt);
      if (inlinedAt !== NO_NODE && !positions.given.has(positionKey(tree, inlinedAt)))
        positions.borrowed.push(inlinedAt);
      positions.given.add(positionKey(tree, node));
    } else if (kind === Kind.Block || kind === Kind.Function) {
      collectPositions(tree, tree.first(node), tree.next(node), positions);
    } else if (kind === Kind.Unparsed) {
      positions.isIncomplete = true;
    }
  }
}

function positionsOf(chunk: Chunk): Positions {
  let positions = positionsOfChunks.get(chunk);
  if (!positions) {
    positions = { given: new Set(), borrowed: [], isIncomplete: false };
    collectPositions(chunk.tree, chunk.firstNode, chunk.endNode, positions);
    positionsOfChunks.set(chunk, positions);
  }
  return positions;
}

/** `inlined_at` repeats the position of an earlier `.loc`, in this function or any before it. */
function checkInlining({ chunks }: Module, items: readonly Item[]): PlacedFinding[] {
  const findings = [];
  const earlier = new Set<number>();
  // Compilers rarely borrow, so earlier chunks are merged only when one does.
  const unmerged: Positions[] = [];
  let lastChunk = -1;
  for (const item of items) {
    if (item.chunkIndex === lastChunk || item.kind === Kind.Declaration) continue;
    lastChunk = item.chunkIndex;
    const positions = positionsOf(chunks[lastChunk]);
    if (positions.isIncomplete) break;
    for (const node of positions.borrowed) {
      for (const { given } of unmerged.splice(0)) for (const key of given) earlier.add(key);
      const key = positionKey(item.tree, node);
      if (earlier.has(key)) continue;
      earlier.add(key);
      findings.push(
        errorIn(
          item,
          "bad-debug-info",
          node,
          "`inlined_at` must repeat the position of an earlier `.loc`, and none has this one.",
        ),
      );
    }
    unmerged.push(positions);
  }
  return findings;
}
