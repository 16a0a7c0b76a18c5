// The paths and function names that `.loc` lines refer to.
import { strFromU8 } from "fflate";
import { evaluate } from "../semantics/constants.ts";
import { integerAt } from "../semantics/declarations.ts";
import type { Chunk } from "../syntax/chunks.ts";
import { Kind } from "../syntax/kinds.ts";
import { memoize } from "../syntax/memo.ts";
import type { Module } from "../syntax/module.ts";
import type { NodeId, Tree } from "../syntax/tree.ts";

const STRINGS = ".debug_str";

const topLevel = ({ tree, firstNode, endNode }: Chunk, kind: Kind) =>
  tree.siblings(firstNode, endNode).filter((node) => tree.kind(node) === kind);

/** By the number in their `.file`. */
export const pathsOf = memoize(({ chunks }: Module): ReadonlyMap<number, string> => {
  const paths = new Map<number, string>();
  for (const chunk of chunks) {
    for (const file of topLevel(chunk, Kind.File)) {
      const [index, path] = chunk.tree.children(file);
      paths.set(integerAt(chunk.tree, index), chunk.tree.textOf(path).slice(1, -1).replaceAll("\\\\", "\\"));
    }
  }
  return paths;
});

interface Strings {
  readonly bytes: Uint8Array;
  /** Of each label, and of the section itself. */
  readonly offsets: ReadonlyMap<string, number>;
}

function readSection(tree: Tree, section: NodeId): Strings {
  const bytes: number[] = [];
  const offsets = new Map([[STRINGS, 0]]);
  for (const statement of tree.children(tree.child(section, Kind.Block))) {
    if (tree.kind(statement) === Kind.Label) offsets.set(tree.textOf(tree.first(statement)), bytes.length);
    for (let node = tree.first(statement); node < tree.next(statement); node = tree.next(node)) {
      if (tree.kind(node) === Kind.Integer) bytes.push(integerAt(tree, node));
      else if (tree.kind(node) === Kind.Unary) bytes.push(valueOrZero(tree, node));
    }
  }
  return { bytes: Uint8Array.from(bytes), offsets };
}

function valueOrZero(tree: Tree, node: NodeId): number {
  const result = evaluate(tree, node);
  return result.kind === "integer" ? Number(result.value) : 0;
}

const stringsInChunk = memoize((chunk: Chunk): Strings[] =>
  topLevel(chunk, Kind.Section)
    .filter((section) => chunk.tree.textOf(chunk.tree.first(section)) === STRINGS)
    .map((section) => readSection(chunk.tree, section)),
);
const stringsOf = memoize(({ chunks }: Module) => chunks.flatMap(stringsInChunk));

/** The text at `label` or `label+offset`. */
export function debugString(module: Module, tree: Tree, reference: NodeId): string | undefined {
  const [label, offset] = tree.kind(reference) === Kind.Offset ? tree.children(reference) : [reference];
  for (const { bytes, offsets } of stringsOf(module)) {
    const base = offsets.get(tree.textOf(label));
    if (base === undefined) continue;
    const rest = bytes.subarray(base + (offset === undefined ? 0 : valueOrZero(tree, offset)));
    const end = rest.indexOf(0);
    return strFromU8(end < 0 ? rest : rest.subarray(0, end)) || undefined;
  }
  return undefined;
}
