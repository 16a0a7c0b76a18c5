// Where each instruction comes from, by the `.loc` lines before it.
import { locationsOf } from "../check/module/locations.ts";
import { integerAt } from "../semantics/declarations.ts";
import type { Chunk } from "../syntax/chunks.ts";
import { Kind } from "../syntax/kinds.ts";
import { memoize } from "../syntax/memo.ts";
import type { Module } from "../syntax/module.ts";
import { NO_NODE, type NodeId, type Tree } from "../syntax/tree.ts";

export interface Origin {
  readonly file: number;
  readonly line: number;
  readonly column: number;
  /** For inlined code: the value of its `function_name`, and the call that it replaces. */
  readonly inlined?: { readonly tree: Tree; readonly name: NodeId; readonly at: Origin };
}

export interface Located {
  readonly chunk: Chunk;
  readonly node: NodeId;
  readonly origin: Origin;
}

function positionIn(tree: Tree, parent: NodeId): Origin {
  const [file, line, column] = tree
    .children(parent)
    .slice(0, 3)
    .map((node) => integerAt(tree, node));
  return { file, line, column };
}

const keyOf = ({ file, line, column }: Origin) => `${file} ${line} ${column}`;

class Locator {
  readonly located: Located[] = [];
  /** An `inlined_at` means the latest `.loc` of that position, which may itself be inlined. */
  private readonly latest = new Map<string, Origin>();
  private origin: Origin | undefined;

  /** Passes over the functions among these nodes, which have lines of their own. */
  walk(chunk: Chunk, first: NodeId, bound: NodeId): this {
    const { tree } = chunk;
    for (let node = first; node < bound; ) {
      const kind = tree.kind(node);
      if (kind === Kind.Loc) this.enter(tree, node);
      // Line 0 marks code that belongs to no line.
      else if (kind === Kind.Instruction && this.origin?.line) this.located.push({ chunk, node, origin: this.origin });
      node = kind === Kind.Block ? tree.first(node) : tree.next(node);
    }
    return this;
  }

  private enter(tree: Tree, loc: NodeId): void {
    this.origin = positionIn(tree, loc);
    const [name, inlinedAt] = [tree.child(loc, Kind.FunctionName), tree.child(loc, Kind.InlinedAt)];
    if (name !== NO_NODE && inlinedAt !== NO_NODE) {
      const call = positionIn(tree, inlinedAt);
      const at = this.latest.get(keyOf(call)) ?? call;
      this.origin = { ...this.origin, inlined: { tree, name: tree.first(name), at } };
    }
    this.latest.set(keyOf(this.origin), this.origin);
  }
}

const knownFunctions = memoize((_chunk: Chunk) => new Map<NodeId, Located[]>());

/** The function's instructions that have a source line, in order. */
export function locatedInFunction(chunk: Chunk, definition: NodeId): readonly Located[] {
  if (!locationsOf(chunk)) return [];
  const { tree } = chunk;
  const known = knownFunctions(chunk);
  const located =
    known.get(definition) ?? new Locator().walk(chunk, tree.first(definition), tree.next(definition)).located;
  known.set(definition, located);
  return located;
}

/** The same for a fragment's instructions, which stand outside any function. */
export const locatedOutsideFunctions = memoize(({ chunks }: Module): readonly Located[] => {
  const locator = new Locator();
  for (const chunk of chunks) locator.walk(chunk, chunk.firstNode, chunk.endNode);
  return locator.located;
});

/** From the innermost inlined function out to the one that holds the instruction. */
export function chainOf(origin: Origin): Origin[] {
  const chain = [];
  for (let link: Origin | undefined = origin; link; link = link.inlined?.at) chain.push(link);
  return chain;
}
