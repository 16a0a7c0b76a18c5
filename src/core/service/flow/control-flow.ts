import { neighbourhoodOf } from "../../analysis/flow/neighbourhood.ts";
import type { Report } from "../../check/report.ts";
import { memoize } from "../memo.ts";
import { drawingOf } from "./drawing.ts";
import { type RoutineView, routineAt } from "./routine-view.ts";
import type { ControlFlow, Drawing, Neighbours } from "./types.ts";

// In blocks. Laying out takes longer than in proportion, so a large graph is shown in part.
const ALWAYS_WHOLE = 120;
const WHOLE_ON_REQUEST = 600;
const NEIGHBOURHOOD = 60;

const MAX_LISTED = 100;

interface Part {
  readonly shown: ReadonlySet<number>;
  readonly drawing: Drawing;
  /** None where all is shown. */
  readonly centre: number | undefined;
}

const lastPart = memoize((_view: RoutineView): { part?: Part } => ({}));

/** A neighbourhood stays until the selection reaches its rim, so that the picture does not move with every click. */
function partAround(view: RoutineView, block: number, isWhole: boolean): Part {
  const state = lastPart(view);
  const { part } = state;
  if (part && isWhole === (part.centre === undefined)) {
    const { successors, predecessors } = view.blocks[block];
    const isInside = [block, ...successors, ...predecessors].every((other) => part.shown.has(other));
    if (isInside || part.centre === block) return part;
  }
  const shown = isWhole ? [...view.blocks.keys()] : neighbourhoodOf(view.blocks, block, NEIGHBOURHOOD);
  state.part = { shown: new Set(shown), drawing: drawingOf(view, shown), centre: isWhole ? undefined : block };
  return state.part;
}

function selectedBlock(view: RoutineView, block: number, step: number | undefined): ControlFlow["selected"] {
  const { blocks, nesting } = view;
  const listed = (others: readonly number[], edgeTo: (other: number) => [number, number]): Neighbours => ({
    total: others.length,
    rows: others.slice(0, MAX_LISTED).map((other) => {
      const [from, to] = edgeTo(other);
      const conditions = blocks[from].edges.filter((edge) => edge.to === to).map(({ condition }) => condition);
      return { ...view.link(other), condition: conditions.join(" or ") };
    }),
  });
  const loop = nesting.innermost[block];
  return {
    ...view.link(block),
    instruction: step === undefined ? undefined : view.preview(step),
    loop: loop && view.link(loop.header),
    from: listed(blocks[block].predecessors, (other) => [other, block]),
    to: listed(blocks[block].successors, (other) => [block, other]),
    previous: blocks[block - 1] && view.link(block - 1),
    next: blocks[block + 1] && view.link(block + 1),
  };
}

export function controlFlowAt(report: Report, offset: number, wantsWhole: boolean): ControlFlow | null {
  const view = routineAt(report, offset);
  if (!view) return null;
  const { blocks, nesting } = view;
  const block = view.blockAt(offset);
  const { shown, drawing } = partAround(view, block, blocks.length <= (wantsWhole ? WHOLE_ON_REQUEST : ALWAYS_WHOLE));
  return {
    name: view.routine.name,
    blocks: blocks.length,
    shown: shown.size,
    loops: nesting.loops.length,
    unreachable: blocks.filter((_, index) => !nesting.isReachable(index)).length,
    hasChoice: blocks.length > ALWAYS_WHOLE && blocks.length <= WHOLE_ON_REQUEST,
    drawing,
    selected: selectedBlock(view, block, view.stepAt(offset)),
  };
}
