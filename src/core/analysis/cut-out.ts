// One function as a module of its own. The text stays as it was written: the rest is only taken away.
import { locationsOf } from "../check/module/locations.ts";
import { debugOptionOf } from "../print/omissions.ts";
import { integerAt } from "../semantics/declarations.ts";
import { Kind } from "../syntax/kinds.ts";
import type { Module } from "../syntax/module.ts";
import type { NodeId } from "../syntax/tree.ts";
import { descendants, type Item, itemsOf, namesIn, neededBy } from "./dependencies.ts";

export interface Stretch {
  readonly start: number;
  readonly end: number;
}

export interface CutOut {
  readonly text: string;
  /** Where an offset of the module's text lies in `text`. */
  place(offset: number): number;
}

/** The function around an offset, with the header and all that it refers to. It assembles if the module does. */
export function cutOutFunction(module: Module, offset: number): CutOut | undefined {
  const items = itemsOf(module);
  const root = items.findLast(({ kind, tree, node, shift }) => {
    return kind === Kind.Function && shift + tree.start(node) <= offset && offset <= shift + tree.end(node);
  });
  if (!root) return undefined;

  const needed = neededBy(root, items);
  const lineInfo = lineInfoOf(module, [...needed]);
  const removed = items.flatMap((item) => (needed.has(item) ? trim(item, lineInfo) : trimOrDrop(item, lineInfo)));
  return without(module.text, removed);
}

/** What the `.loc` lines of the kept functions refer to. */
interface LineInfo {
  readonly files: ReadonlySet<number>;
  /** Labels in `.debug_str`, or the name of that section itself. */
  readonly strings: ReadonlySet<string>;
}

/** Nothing if an `inlined_at` points into another function, which may be left behind. */
function lineInfoOf(module: Module, kept: readonly Item[]): LineInfo | undefined {
  if (kept.some(({ chunkIndex }) => locationsOf(module.chunks[chunkIndex])?.borrowed.length)) return undefined;
  const files = new Set<number>();
  const strings = new Set<string>();
  for (const { tree, node } of kept) {
    for (const loc of descendants(tree, node, Kind.Loc)) files.add(integerAt(tree, tree.first(loc)));
    for (const name of descendants(tree, node, Kind.FunctionName)) {
      for (const label of namesIn(tree, name)) strings.add(label);
    }
  }
  return { files, strings };
}

function trim(item: Item, lineInfo: LineInfo | undefined): Stretch[] {
  const { tree, node, shift } = item;
  const option = item.kind === Kind.Directive ? debugOptionOf(tree, node) : undefined;
  if (option !== undefined) {
    const before = tree.children(node).findLast((word) => word < option) as NodeId;
    return [{ start: shift + tree.end(before), end: shift + tree.end(option) }];
  }
  const unwanted = [...descendants(tree, node, Kind.Dwarf), ...(lineInfo ? [] : descendants(tree, node, Kind.Loc))];
  return unwanted.sort((a, b) => a - b).map((statement) => linesOf(item, statement));
}

/** Of the debug sections only the strings can stay, because the others describe the whole module. */
function trimOrDrop(item: Item, lineInfo: LineInfo | undefined): Stretch[] {
  const { tree, node, kind } = item;
  if (kind === Kind.File && lineInfo?.files.has(integerAt(tree, tree.first(node)))) return [];
  if (kind !== Kind.Section || !lineInfo) return [item];
  if (lineInfo.strings.has(tree.textOf(tree.first(node)))) return [];

  let isWanted = false;
  const statements = tree.children(tree.child(node, Kind.Block));
  const unwanted = statements.filter((statement) => {
    if (tree.kind(statement) === Kind.Label) isWanted = lineInfo.strings.has(tree.textOf(tree.first(statement)));
    return !isWanted;
  });
  return unwanted.length === statements.length ? [item] : unwanted.map((statement) => linesOf(item, statement));
}

/** A statement with the space and line breaks before it. */
function linesOf({ tree, shift }: Item, statement: NodeId): Stretch {
  let start = tree.start(statement);
  const isAloneOnLine = /^[ \t]*(?:\r?\n|$)/.test(tree.text.slice(tree.end(statement), tree.end(statement) + 80));
  while (isAloneOnLine && start > 0 && /\s/.test(tree.text[start - 1])) start--;
  return { start: shift + start, end: shift + tree.end(statement) };
}

function without(source: string, removed: readonly Stretch[]): CutOut {
  let text = "";
  let at = 0;
  for (const { start, end } of removed) {
    text += source.slice(at, start);
    at = end;
  }
  const place = (offset: number) =>
    removed.reduce((left, { start, end }) => left - Math.max(0, Math.min(end, offset) - start), offset);
  return { text: text + source.slice(at), place };
}
