// The code that control flow and liveness are about: a function's body, or a fragment's run of loose statements.
import type { Report } from "../../check/report.ts";
import { type Spelling, SpellingCache } from "../../isa/spelling.ts";
import { mnemonicOf } from "../../syntax/instruction.ts";
import { Kind } from "../../syntax/kinds.ts";
import type { Module } from "../../syntax/module.ts";
import { NO_NODE, type NodeId } from "../../syntax/tree.ts";
import { descendants, type Item, itemsOf } from "../dependencies.ts";
import { ChunkNames } from "./chunk-names.ts";

export interface Routine {
  /** None for loose statements. */
  readonly name: string | undefined;
  readonly start: number;
  readonly end: number;
  readonly items: readonly Item[];
}

export interface Statement {
  readonly names: ChunkNames;
  readonly node: NodeId;
  /** Offsets in the module's text. */
  readonly start: number;
  readonly end: number;
}

export interface Step extends Statement {
  readonly spelling: Spelling;
}

export interface Label extends Statement {
  /** The index of the instruction that follows. */
  readonly step: number;
  /** The `.branchtargets` directive, where the label names one. */
  targets?: Statement;
}

export interface Body {
  readonly steps: readonly Step[];
  readonly labels: readonly Label[];
}

const isCode = ({ tree, node, kind }: Item): boolean =>
  kind === Kind.Instruction || (kind === Kind.Block && descendants(tree, node, Kind.Instruction).length > 0);

/** In source order. */
export function routinesOf(module: Module): Routine[] {
  const routines: Routine[] = [];
  const add = (name: string | undefined, items: Item[]): void => {
    const [{ tree, node, shift }] = items;
    routines.push({ name, items, start: shift + tree.start(node), end: items[items.length - 1].end });
  };
  let loose: Item[] = [];
  for (const item of itemsOf(module)) {
    const { tree, node, kind } = item;
    if (kind !== Kind.Function || tree.child(node, Kind.Block) === NO_NODE) {
      loose.push(item);
      continue;
    }
    if (loose.some(isCode)) add(undefined, loose);
    loose = [];
    add(tree.textOf(tree.child(node, Kind.Name)), [item]);
  }
  if (loose.some(isCode)) add(undefined, loose);
  return routines;
}

/** The instructions and labels, with nested blocks opened up. */
export function readBody(report: Report, routine: Routine): Body {
  const spellings = new SpellingCache((spelling) => spelling);
  const steps: Step[] = [];
  const labels: Label[] = [];
  let names: ChunkNames | undefined;
  let previous: Kind | undefined;
  for (const { tree, node: root, shift, chunkIndex } of routine.items) {
    if (names?.chunkIndex !== chunkIndex) names = new ChunkNames(report, chunkIndex);
    let node = routine.name === undefined ? root : tree.child(root, Kind.Block);
    while (node < tree.next(root)) {
      const kind = tree.kind(node);
      const [start, end] = [shift + tree.start(node), shift + tree.end(node)];
      if (kind === Kind.Instruction) {
        steps.push({ names, node, start, end, spelling: spellings.get(tree, mnemonicOf(tree, node)) });
      } else if (kind === Kind.Label) {
        labels.push({ names, node, start, end, step: steps.length });
      } else if (previous === Kind.Label && kind === Kind.CallPrototype) {
        labels.pop();
      } else if (previous === Kind.Label && kind === Kind.Directive) {
        const directive = tree.keyword(tree.first(node)).name;
        if (directive === "branchtargets") labels[labels.length - 1].targets = { names, node, start, end };
        if (directive === "calltargets") labels.pop();
      }
      if (kind !== Kind.Comment) previous = kind;
      node = kind === Kind.Block ? tree.first(node) : tree.next(node);
    }
  }
  return { steps, labels };
}

/** The predicate's `Name`, or `NO_NODE`. */
export function guardOf({ names: { tree }, node }: Step): NodeId {
  const first = tree.first(node);
  return tree.kind(first) === Kind.Guard ? tree.first(first) : NO_NODE;
}
