// Which top-level statements a function needs. Names are matched by spelling, so that half-written code counts too;
// a local name that hides a module-level one only keeps a little more than it must.
import { directiveName } from "../semantics/declarations.ts";
import { Flag, Kind } from "../syntax/kinds.ts";
import type { Module } from "../syntax/module.ts";
import { NO_NODE, type NodeId, type Tree } from "../syntax/tree.ts";

/** A top-level statement. `start` and `end` count in the module's text, and take in its comments and the space before it. */
export interface Item {
  readonly chunkIndex: number;
  readonly tree: Tree;
  readonly node: NodeId;
  readonly kind: Kind;
  /** What to add to an offset in `tree`. */
  readonly shift: number;
  readonly start: number;
  end: number;
}

export function itemsOf(module: Module): Item[] {
  const items: Item[] = [];
  for (const [chunkIndex, { tree, firstNode, endNode }] of module.chunks.entries()) {
    const shift = module.shiftOf(chunkIndex);
    for (const node of tree.siblings(firstNode, endNode)) {
      const [kind, end, last] = [tree.kind(node), shift + tree.end(node), items.at(-1)];
      if (kind !== Kind.Comment) items.push({ chunkIndex, tree, node, kind, shift, start: last?.end ?? 0, end });
      else if (last && tree.has(node, Flag.Trailing)) last.end = Math.max(last.end, end);
    }
  }
  return items;
}

/** `root`, the statements that hold for the whole module, and whatever these name, directly or not. */
export function neededBy(root: Item, items: readonly Item[]): Set<Item> {
  const declarers = new Map<string, Item[]>();
  for (const item of items) {
    for (const name of declaredBy(item)) declarers.set(name, [...(declarers.get(name) ?? []), item]);
  }
  const needed = new Set([root, ...items.filter(holdsForModule)]);
  const seen = new Set<string>();
  // A set's iteration reaches what is added on the way.
  for (const { tree, node } of needed) {
    for (const name of namesIn(tree, node)) {
      if (seen.has(name)) continue;
      seen.add(name);
      for (const key of [name, rangeKey(name)]) for (const item of declarers.get(key) ?? []) needed.add(item);
    }
  }
  return needed;
}

/** What `g<4>` and its members `g0` to `g3` have in common. */
const rangeKey = (name: string) => `${name.replace(/(?<!\d)\d+$/, "")}<>`;

function declaredBy({ tree, node, kind }: Item): string[] {
  if (kind === Kind.Function || directiveName(tree, node) === "alias")
    return [tree.textOf(tree.child(node, Kind.Name))];
  if (kind !== Kind.Declaration) return [];
  const variables = tree.children(node).filter((child) => tree.kind(child) === Kind.Variable);
  return variables.map((variable) => {
    const name = tree.textOf(tree.first(variable));
    return tree.child(variable, Kind.Count) === NO_NODE ? name : rangeKey(name);
  });
}

/** Text that does not parse may declare anything. */
function holdsForModule({ tree, node, kind }: Item): boolean {
  if (kind === Kind.Directive) return directiveName(tree, node) !== "alias";
  return kind === Kind.Preprocessor || kind === Kind.Unparsed;
}

export function descendants(tree: Tree, root: NodeId, kind: Kind): NodeId[] {
  const nodes = [];
  for (let node = root; node < tree.next(root); node = tree.first(node)) if (tree.kind(node) === kind) nodes.push(node);
  return nodes;
}

export function namesIn(tree: Tree, root: NodeId): string[] {
  const inBrokenText = descendants(tree, root, Kind.Unparsed).flatMap((node) => tree.textOf(node).split(/[^\w$%]+/));
  return [...descendants(tree, root, Kind.Name).map((node) => tree.textOf(node)), ...inBrokenText];
}
