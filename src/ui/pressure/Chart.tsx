import { type KeyboardEvent, type PointerEvent, useState } from "react";
import type { PressureChart, PressurePoint } from "../../core/service/index.ts";
import { counted, formatNumber } from "../components/format.ts";
import { Code } from "../highlight/Code.tsx";
import { select } from "../store.ts";

const describe = ({ line, registers, predicates }: PressurePoint): string =>
  `Line ${formatNumber(line)}: ${counted(registers, "register")}, ${counted(predicates, "predicate")}`;

/** A staircase over the columns, in a box that is one unit wide for each and `top` units high. */
function stairs(heights: number[], top: number): string {
  return `M0 ${top}${heights.map((height, column) => `V${top - height}H${column + 1}`).join("")}V${top}`;
}

/** A slider over the instructions, drawn as their pressure. */
export function Chart({ chart: { columns, peak, selected, instructions, mostPredicates } }: { chart: PressureChart }) {
  const [pointed, setPointed] = useState<number>();
  const top = Math.max(1, peak.registers, mostPredicates);
  const last = columns.length - 1;
  const clamp = (column: number) => Math.max(0, Math.min(last, column));
  const leftOf = (column: number) => `${(100 * (column + 0.5)) / columns.length}%`;
  const path = (heightOf: (point: PressurePoint) => number) => stairs(columns.map(heightOf), top);
  const read = pointed === undefined ? selected : columns[clamp(pointed)];

  function choose(column: number) {
    const { start, end } = columns[clamp(column)];
    select({ start, end });
  }

  function onPointer(event: PointerEvent) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const column = Math.floor(((event.clientX - left) / width) * columns.length);
    setPointed(column);
    if (event.buttons === 1) choose(column);
  }

  function onKeyDown(event: KeyboardEvent) {
    const at = selected?.column ?? -1;
    const page = Math.ceil(columns.length / 10);
    const targets: Record<string, number | undefined> = {
      ...{ ArrowLeft: at - 1, ArrowDown: at - 1, ArrowRight: at + 1, ArrowUp: at + 1 },
      ...{ PageDown: at - page, PageUp: at + page, Home: 0, End: last },
    };
    const column = targets[event.key];
    if (column === undefined) return;
    event.preventDefault();
    setPointed(undefined);
    choose(column);
  }

  return (
    <div className="pressure-chart">
      <div className="pressure-axis" aria-hidden="true">
        <span>{formatNumber(top)}</span>
        <span>0</span>
      </div>
      <div
        className="pressure-plot"
        role="slider"
        tabIndex={0}
        aria-label="Live registers by instruction"
        aria-valuemin={1}
        aria-valuemax={instructions}
        aria-valuenow={(selected?.index ?? 0) + 1}
        aria-valuetext={describe(selected ?? columns[0])}
        onPointerDown={onPointer}
        onPointerMove={onPointer}
        onPointerLeave={() => setPointed(undefined)}
        onKeyDown={onKeyDown}
      >
        <svg viewBox={`0 0 ${columns.length} ${top}`} preserveAspectRatio="none" aria-hidden="true">
          <path data-series="loops" d={path(({ isInLoop }) => (isInLoop ? top : 0))} />
          <path data-series="registers" d={path(({ registers }) => registers)} />
          {mostPredicates > 0 && <path data-series="predicates" d={path(({ predicates }) => predicates)} />}
        </svg>
        {pointed !== undefined && <i className="pressure-cursor muted" style={{ left: leftOf(clamp(pointed)) }} />}
        {selected && <i className="pressure-cursor" style={{ left: leftOf(selected.column) }} />}
      </div>
      <div className="pressure-caption">
        <span className="ellipsis">
          {read && (
            <>
              {describe(read)} <Code text={read.text} />
            </>
          )}
        </span>
        <span data-series="registers">registers</span>
        {mostPredicates > 0 && <span data-series="predicates">predicates</span>}
        {columns.some(({ isInLoop }) => isInLoop) && <span data-series="loops">loops</span>}
      </div>
    </div>
  );
}
