import { Liveness, type Pressure } from "../../analysis/flow/liveness.ts";
import { registersIn } from "../../analysis/flow/registers.ts";
import type { Report } from "../../check/report.ts";
import { memoize } from "../memo.ts";
import { type RoutineView, routineAt } from "./routine-view.ts";
import type { PressureChart, PressurePoint } from "./types.ts";

const MAX_COLUMNS = 400;
const MAX_LISTED = 300;

const byName = new Intl.Collator("en", { numeric: true }).compare;

class PressureView {
  private readonly liveness: Liveness;
  private readonly pressure: Pressure;
  private readonly overview: Omit<PressureChart, "selected" | "live">;
  private readonly stepsPerColumn: number;
  private live: PressureChart["live"] | undefined;

  constructor(private readonly view: RoutineView) {
    const instructions = view.steps.length;
    const registers = registersIn(view.steps);
    this.liveness = new Liveness(view.blocks, registers);
    this.pressure = this.liveness.pressure();
    this.stepsPerColumn = Math.ceil(instructions / MAX_COLUMNS);
    const columns = Array.from({ length: Math.ceil(instructions / this.stepsPerColumn) }, (_, column) =>
      this.highestOf(column * this.stepsPerColumn, this.stepsPerColumn),
    );
    this.overview = {
      instructions,
      columns,
      peak: this.highestOf(0, instructions),
      mostPredicates: this.pressure.predicates.reduce((a, b) => Math.max(a, b)),
      hasUndeclared: registers.some(({ isUndeclared }) => isUndeclared),
    };
  }

  chart(offset: number, listsSelection: boolean): PressureChart {
    const step = this.view.stepAt(offset);
    const selected =
      step === undefined ? undefined : { ...this.point(step), column: Math.floor(step / this.stepsPerColumn) };
    return { ...this.overview, selected, live: this.liveAt((listsSelection && selected) || this.overview.peak) };
  }

  private highestOf(first: number, count: number): PressurePoint {
    const run = this.pressure.registers.subarray(first, first + count);
    return this.point(first + run.indexOf(run.reduce((a, b) => Math.max(a, b))));
  }

  private point(step: number): PressurePoint {
    const { view, pressure } = this;
    return {
      ...view.preview(step),
      registers: pressure.registers[step],
      predicates: pressure.predicates[step],
      isInLoop: view.nesting.innermost[view.blockOf(step)] !== undefined,
    };
  }

  private liveAt(at: PressurePoint): PressureChart["live"] {
    if (this.live?.at.index === at.index) return this.live;
    const registers = this.liveness.liveBefore(at.index);
    const rows = registers
      .slice(0, MAX_LISTED)
      .map(({ name, size }) => ({ name, size }))
      .sort((a, b) => b.size - a.size || byName(a.name, b.name));
    this.live = { at, total: registers.length, rows };
    return this.live;
  }
}

const pressureOf = memoize((view: RoutineView) => new PressureView(view));

/** For the routine at `within`, with the instruction at `offset` marked if it lies there. */
export function pressureAt(
  report: Report,
  within: number,
  offset: number,
  listsSelection: boolean,
): PressureChart | null {
  const view = routineAt(report, within);
  return view && view.steps.length > 0 ? pressureOf(view).chart(offset, listsSelection) : null;
}
