import { integerAt } from "../../semantics/declarations.ts";
import type { Chunk } from "../../syntax/chunks.ts";
import { Kind } from "../../syntax/kinds.ts";
import { NO_NODE, type NodeId, type Tree } from "../../syntax/tree.ts";

/** What a chunk's `.loc` lines and sections give to the rest of the module, and need from it. */
export class Locations {
  /** By `positionKey`. */
  readonly given = new Set<number>();
  /** Each `InlinedAt` whose position the chunk has not given before it. */
  readonly borrowed: NodeId[] = [];
  /** The labels that `function_name` refers to, each with one of its uses. */
  readonly functionNames = new Map<string, NodeId>();
  readonly sectionLabels = new Set<string>();
  /** Text that does not parse may hide a `.loc`. */
  isIncomplete = false;
}

/** Chunks never change, so an edit walks only the body that it touched. */
const known = new WeakMap<Chunk, Locations | undefined>();

/** Nothing for a chunk without debug information. */
export function locationsOf(chunk: Chunk): Locations | undefined {
  if (!known.has(chunk)) known.set(chunk, collect(chunk.tree, chunk.firstNode, chunk.endNode, undefined));
  return known.get(chunk);
}

/** Of a `Loc` or an `InlinedAt`: a hash that stays a small integer. A collision can only hide a fault. */
export function positionKey(tree: Tree, parent: NodeId): number {
  const file = tree.first(parent);
  const line = tree.next(file);
  return ((integerAt(tree, file) << 24) ^ (integerAt(tree, line) << 8) ^ integerAt(tree, tree.next(line))) & 0x3fffffff;
}

function collect(tree: Tree, first: NodeId, bound: NodeId, before: Locations | undefined): Locations | undefined {
  let locations = before;
  for (let node = first; node < bound; node = tree.next(node)) {
    const kind = tree.kind(node);
    if (kind === Kind.Block || kind === Kind.Function) {
      locations = collect(tree, tree.first(node), tree.next(node), locations);
    } else if (kind === Kind.Loc || kind === Kind.Section || kind === Kind.Unparsed) {
      locations ??= new Locations();
      if (kind === Kind.Loc) addLoc(tree, node, locations);
      else if (kind === Kind.Section) addLabels(tree, tree.child(node, Kind.Block), locations);
      else locations.isIncomplete = true;
    }
  }
  return locations;
}

function addLoc(tree: Tree, loc: NodeId, { given, borrowed, functionNames }: Locations): void {
  const functionName = tree.child(loc, Kind.FunctionName);
  if (functionName !== NO_NODE) {
    const value = tree.first(functionName);
    const label = tree.kind(value) === Kind.Offset ? tree.first(value) : value;
    if (tree.kind(label) === Kind.Name) functionNames.set(tree.textOf(label), label);
    const inlinedAt = tree.next(functionName);
    if (!given.has(positionKey(tree, inlinedAt))) borrowed.push(inlinedAt);
  }
  given.add(positionKey(tree, loc));
}

function addLabels(tree: Tree, body: NodeId, { sectionLabels }: Locations): void {
  for (let node = tree.first(body); node < tree.next(body); node = tree.next(node)) {
    if (tree.kind(node) === Kind.Label) sectionLabels.add(tree.textOf(tree.first(node)));
  }
}
