// The nodes and edges to draw for some of a routine's blocks.
import { type Edge, NO_BLOCK } from "../../analysis/flow/graph.ts";
import type { RoutineView } from "./routine-view.ts";
import type { Drawing, DrawnBlock, DrawnEdge, Stub } from "./types.ts";

/** A longer block shows this many instructions from each end. */
const ROWS_AT_EACH_END = 3;
const MAX_WAYS_OUT = 8;

function drawnBlock(view: RoutineView, block: number): DrawnBlock {
  const { first, bound } = view.blocks[block];
  const instructions = bound - first;
  const previews = (from: number, length: number) => Array.from({ length }, (_, at) => view.preview(from + at));
  const isCut = instructions > 2 * ROWS_AT_EACH_END + 1;
  const loop = view.nesting.innermost[block];
  return {
    ...view.link(block),
    instructions,
    head: previews(first, isCut ? ROWS_AT_EACH_END : instructions),
    tail: isCut ? previews(bound - ROWS_AT_EACH_END, ROWS_AT_EACH_END) : [],
    loopDepth: loop?.depth ?? 0,
    heads: loop?.header !== block ? undefined : loop.isIrreducible ? "irreducible loop" : "loop",
    isReachable: view.nesting.isReachable(block),
  };
}

/** A block that ends in a plain `ret` says so itself. */
const needsStub = ({ to, kind, condition }: Edge): boolean =>
  to === NO_BLOCK && (condition !== "" || kind === "branch");

export function drawingOf(view: RoutineView, shown: readonly number[]): Drawing {
  const nodes: Drawing["nodes"] = shown.map((block) => drawnBlock(view, block));
  const edges: DrawnEdge[] = [];
  const positions = new Map(shown.map((block, position) => [block, position]));
  const addStub = (stub: Stub): number => nodes.push(stub) - 1;

  /** One stub for all that are not shown, which leads to the nearest of them. */
  const stubForHidden = (block: number, neighbours: readonly number[]): number | undefined => {
    const hidden = neighbours.filter((other) => !positions.has(other));
    if (hidden.length === 0) return undefined;
    const { name, start, end } = view.link(
      hidden.reduce((a, b) => (Math.abs(b - block) < Math.abs(a - block) ? b : a)),
    );
    const text = hidden.length === 1 ? name : `${name} and ${hidden.length - 1} more`;
    return addStub({ kind: "hidden", text, span: { start, end } });
  };

  for (const [from, block] of shown.entries()) {
    const { edges: waysOn, successors, predecessors, bound } = view.blocks[block];
    for (const { to, kind, condition: label } of waysOn) {
      const position = positions.get(to);
      if (position === undefined) continue;
      const forward = kind === "next" ? "next" : "taken";
      edges.push({ from, to: position, label, kind: view.nesting.isBackEdge(block, to) ? "back" : forward });
    }
    for (const { kind, condition: label, destination = "" } of waysOn.filter(needsStub).slice(-MAX_WAYS_OUT)) {
      const to = addStub({
        kind: kind === "branch" ? "missing" : "leaves",
        text: destination,
        span: view.spanOf(bound - 1),
      });
      edges.push({ from, to, label, kind: kind === "next" ? "next" : "taken" });
    }
    const [before, after] = [stubForHidden(block, predecessors), stubForHidden(block, successors)];
    if (before !== undefined) edges.push({ from: before, to: from, label: "", kind: "hidden" });
    if (after !== undefined) edges.push({ from, to: after, label: "", kind: "hidden" });
  }
  // Not a counter, which a restarted worker would repeat.
  return { id: String(Math.random()), nodes, edges };
}
