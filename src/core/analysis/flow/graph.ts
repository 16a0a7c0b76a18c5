// Basic blocks and the edges between them.
import type { Flow } from "../../isa/family.ts";
import { integerAt } from "../../semantics/declarations.ts";
import type { PtxSymbol } from "../../semantics/symbols.ts";
import { operandsOf } from "../../syntax/instruction.ts";
import { Flag, Kind } from "../../syntax/kinds.ts";
import { NO_NODE, type NodeId } from "../../syntax/tree.ts";
import { ownerOf } from "./chunk-names.ts";
import { type Body, guardOf, type Label, type Statement, type Step } from "./routine.ts";

export const NO_BLOCK = -1;

export interface Edge {
  /** `NO_BLOCK` where control leaves the routine. */
  readonly to: number;
  /** A `next` edge that leaves runs off the end, and a `branch` that leaves names a label that is not there. */
  readonly kind: "next" | Exclude<Flow, "call">;
  /** When it is taken: `%p1`, `!%p1`, the indexes of a `brx.idx`, or nothing for always. */
  readonly condition: string;
  /** Where an edge that leaves goes: the opcode, the missing label, or `end`. */
  readonly destination?: string;
}

export interface Block {
  /** Its instructions are the steps from `first` up to `bound`. Only a label at the very end has none. */
  readonly first: number;
  readonly bound: number;
  readonly label: Label | undefined;
  readonly edges: readonly Edge[];
  readonly successors: readonly number[];
  readonly predecessors: number[];
}

interface Target {
  readonly name: string;
  readonly label: Label | undefined;
  /** Its positions in a `.branchtargets` list. */
  readonly indexes: number[];
}

export const labelName = ({ names: { tree }, node }: Label): string => tree.textOf(tree.first(node));

/** A call comes back, so it ends no block. A misspelt modifier does not change where an instruction goes. */
function transferOf({ spelling }: Step): Edge["kind"] {
  const flow = (spelling.matches[0] ?? spelling.nearest[0])?.form.family.flow;
  return flow === undefined || flow === "call" ? "next" : flow;
}

/** Block 0 is the entry. A label that nothing branches to, as in debug data, starts no block. */
export function blocksOf({ steps, labels }: Body): Block[] {
  const finder = new TargetFinder(labels);
  const targets = new Map<Step, Target[]>();
  const leaders = new Set([0]);
  const labelAt = new Map(labels.toReversed().flatMap((label) => (label.targets ? [] : [[label.step, label]])));
  for (const [index, step] of steps.entries()) {
    const transfer = transferOf(step);
    if (transfer !== "next" && index + 1 < steps.length) leaders.add(index + 1);
    if (transfer === "branch") targets.set(step, finder.targetsOf(step));
  }
  for (const list of new Set(targets.values())) {
    for (const { label } of list) {
      if (!label) continue;
      leaders.add(label.step);
      labelAt.set(label.step, label);
    }
  }

  const starts = [...leaders].sort((a, b) => a - b);
  const blockAt = new Map(starts.map((first, index) => [first, index]));
  const blocks = starts.map((first, index): Block => {
    const bound = starts[index + 1] ?? steps.length;
    const last = bound > first ? steps[bound - 1] : undefined;
    const next = index + 1 < starts.length ? index + 1 : NO_BLOCK;
    const edges = edgesAfter(last, next, (last && targets.get(last)) ?? [], blockAt);
    const successors = [...new Set(edges.map(({ to }) => to))].filter((to) => to !== NO_BLOCK);
    return { first, bound, label: labelAt.get(first), edges, successors, predecessors: [] };
  });
  for (const [index, { successors }] of blocks.entries()) {
    for (const successor of successors) blocks[successor].predecessors.push(index);
  }
  return blocks;
}

function edgesAfter(last: Step | undefined, next: number, targets: Target[], blockAt: Map<number, number>): Edge[] {
  const onward = (condition: string): Edge =>
    next === NO_BLOCK
      ? { to: next, kind: "next", condition, destination: "end" }
      : { to: next, kind: "next", condition };
  const kind = last ? transferOf(last) : "next";
  if (!last || kind === "next") return [onward("")];

  const [taken, notTaken] = conditionsOf(last);
  const edges = targets.map(({ name, label, indexes }): Edge => {
    const condition = [taken, rangesOf(indexes)].filter(Boolean).join(": ");
    if (!label) return { to: NO_BLOCK, kind, condition, destination: name };
    return { to: blockAt.get(label.step) as number, kind, condition };
  });
  if (kind !== "branch") edges.push({ to: NO_BLOCK, kind, condition: taken, destination: last.spelling.words[0] });
  return taken ? [...edges, onward(notTaken)] : edges;
}

function conditionsOf(step: Step): [taken: string, notTaken: string] {
  const guard = guardOf(step);
  if (guard === NO_NODE) return ["", ""];
  const { tree } = step.names;
  const name = tree.textOf(guard);
  return tree.has(tree.first(step.node), Flag.Negated) ? [`!${name}`, name] : [name, `!${name}`];
}

/** `0–2, 5` for 0, 1, 2 and 5. */
function rangesOf(ascending: readonly number[]): string {
  let text = "";
  for (const [at, index] of ascending.entries()) {
    if (ascending[at - 1] !== index - 1) text += at === 0 ? index : `, ${index}`;
    else if (ascending[at + 1] !== index + 1) text += `–${index}`;
  }
  return text;
}

class TargetFinder {
  private readonly labels = new Map<PtxSymbol | string, Label>();
  private readonly lists = new Map<Statement, Target[]>();

  constructor(labels: readonly Label[]) {
    for (const label of labels) {
      const { names, node } = label;
      this.labels.set(ownerOf(names.symbolOf(names.tree.first(node))) ?? labelName(label), label);
    }
  }

  /** Every branch names its label, or its list of labels, last. */
  targetsOf(branch: Step): Target[] {
    const operand = operandsOf(branch.names.tree, branch.node).at(-1);
    if (operand === undefined) return [];
    const target = this.named(branch, operand);
    const list = target.label?.targets;
    if (!list) return [target];
    if (!this.lists.has(list)) this.lists.set(list, this.listedIn(list));
    return this.lists.get(list) as Target[];
  }

  private named({ names }: Statement, node: NodeId): Target {
    return this.target(names.tree.textOf(node), names.symbolOf(node));
  }

  private target(name: string, symbol: PtxSymbol | undefined): Target {
    return { name, label: this.labels.get(ownerOf(symbol) ?? name), indexes: [] };
  }

  /** One target for each place, however often it is listed. */
  private listedIn(list: Statement): Target[] {
    const { tree } = list.names;
    const byPlace = new Map<number | string, Target>();
    let index = 0;
    for (const node of tree.children(list.node).slice(1)) {
      for (const target of tree.kind(node) === Kind.Variable ? this.inRange(list, node) : [this.named(list, node)]) {
        const place = target.label?.step ?? target.name;
        if (!byPlace.has(place)) byPlace.set(place, target);
        byPlace.get(place)?.indexes.push(index++);
      }
    }
    return [...byPlace.values()];
  }

  /** `L<N>`. It stops at the first missing label, so a huge count costs no more than the labels that exist. */
  private *inRange({ names }: Statement, range: NodeId): Iterable<Target> {
    const { tree } = names;
    const [stem, count] = tree.children(range);
    for (let i = 0; i < integerAt(tree, tree.first(count)); i++) {
      const name = tree.textOf(stem) + i;
      const target = this.target(name, names.lookUp(name, tree.start(range)));
      yield target;
      if (!target.label) return;
    }
  }
}
