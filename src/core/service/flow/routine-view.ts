import { type Block, blocksOf, labelName } from "../../analysis/flow/graph.ts";
import { type Nesting, nestingOf } from "../../analysis/flow/loops.ts";
import { type Routine, readBody, routinesOf, type Step } from "../../analysis/flow/routine.ts";
import type { Report } from "../../check/report.ts";
import { lastIndexWhere, spanNear } from "../locate.ts";
import { memoize } from "../memo.ts";
import type { Span } from "../types.ts";
import type { BlockLink, Preview } from "./types.ts";

const PREVIEW_LENGTH = 400;

/** One routine's instructions and graph, with their places in the text. */
export class RoutineView {
  readonly steps: readonly Step[];
  readonly blocks: readonly Block[];
  readonly nesting: Nesting;

  constructor(
    private readonly report: Report,
    readonly routine: Routine,
  ) {
    const body = readBody(report, routine);
    this.steps = body.steps;
    this.blocks = blocksOf(body);
    this.nesting = nestingOf(this.blocks);
  }

  holds(offset: number): boolean {
    return this.routine.start <= offset && offset <= this.routine.end;
  }

  /** A label goes with the block that it starts, and the space after an instruction with that instruction. */
  blockAt(offset: number): number {
    const startOf = ({ label, first }: Block) => (label ?? this.steps[first] ?? this.routine).start;
    if (!this.holds(offset)) return 0;
    return Math.max(
      0,
      lastIndexWhere(this.blocks.length, (index) => startOf(this.blocks[index]) <= offset),
    );
  }

  stepAt(offset: number): number | undefined {
    const { first, bound } = this.blocks[this.blockAt(offset)];
    if (!this.holds(offset) || first === bound) return undefined;
    return Math.max(
      first,
      lastIndexWhere(this.steps.length, (index) => this.steps[index].start <= offset),
    );
  }

  blockOf(step: number): number {
    return lastIndexWhere(this.blocks.length, (index) => this.blocks[index].first <= step);
  }

  spanOf(step: number): Span {
    const { start, end } = this.steps[step];
    return { start, end };
  }

  preview(index: number): Preview {
    const { names, node, start, end } = this.steps[index];
    const written = names.tree.textOf(node).slice(0, PREVIEW_LENGTH);
    const text = written.replace(/(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)+/g, " ").replace(/ ?;$/, "");
    return { index, start, end, text, line: this.report.module.position(start).line };
  }

  link(block: number): BlockLink {
    const { label, first } = this.blocks[block];
    const { start, end } = this.steps[first] ?? label ?? this.routine;
    const unnamed = () => (block === 0 ? "entry" : `line ${this.report.module.position(start).line}`);
    return { block, start, end, name: label ? labelName(label) : unnamed() };
  }
}

const known = memoize((report: Report): { routines: Routine[]; last?: RoutineView } => ({
  routines: routinesOf(report.module),
}));

/** The routine around an offset; between routines, the next one. */
export function routineAt(report: Report, offset: number): RoutineView | undefined {
  const state = known(report);
  const routine = spanNear(state.routines, offset);
  if (routine && state.last?.routine !== routine) state.last = new RoutineView(report, routine);
  return state.last;
}
