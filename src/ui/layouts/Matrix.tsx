import { type KeyboardEvent, type MouseEvent, useLayoutEffect, useRef, useState } from "react";
import type { Picture } from "../../core/service/index.ts";
import { useIsDark } from "./colours.ts";
import type { Pointer, Target } from "./focus.ts";
import type { Geometry } from "./geometry.ts";
import { Painter } from "./paint.ts";

interface Props extends Pointer {
  picture: Picture;
  panel: number;
  geometry: Geometry;
  maxWidth: number;
  /** Above 1 only for a matrix that then still fits, so scrolling need not heed it. */
  scale: number;
}

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

/** One matrix on a canvas. The canvas is only as wide as what shows, for the widest matrix would not fit on one. */
export function Matrix({ picture, panel, geometry, maxWidth, scale, lit, hover, pin }: Props) {
  const { role, title, rows, columns, panels } = picture;
  const { left, top, cellWidth, cellHeight, run } = geometry;
  const [width, height] = [Math.ceil(geometry.width * scale), Math.ceil(geometry.height * scale)];
  const viewWidth = Math.min(width, maxWidth);
  const canvas = useRef<HTMLCanvasElement>(null);
  const cursorMark = useRef<HTMLDivElement>(null);
  const cursor = useRef([0, 0]);
  const [scrollLeft, setScrollLeft] = useState(0);
  const isDark = useIsDark();

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    context.canvas.width = Math.round(viewWidth * devicePixelRatio);
    context.canvas.height = Math.round(height * devicePixelRatio);
    context.scale(devicePixelRatio * scale, devicePixelRatio * scale);
    new Painter(context, { picture, panel, geometry, scrollLeft, viewWidth, lit, isDark }).paint();
  });

  const cellAt = ([row, column]: number[]): Target => ({
    kind: "cell",
    role,
    cell: (panel * rows + row) * columns + column,
  });

  function targetOf({ clientX, clientY, currentTarget }: MouseEvent): Target | undefined {
    const box = currentTarget.getBoundingClientRect();
    const [x, y] = [(clientX - box.left) / scale, (clientY - box.top) / scale];
    const row = Math.floor((y - top) / cellHeight);
    const column = Math.floor((x + scrollLeft - left) / cellWidth);
    if (row < 0 || row >= rows || column >= columns) return undefined;
    if (x >= left) return cellAt([row, column]);
    return picture.hasRowAddresses ? { kind: "thread", thread: panel * rows + row } : undefined;
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [down, across] = event.shiftKey ? [Math.max(8, run.rows), Math.max(8, run.columns)] : [1, 1];
    const moves: Record<string, number[] | undefined> = {
      ...{ ArrowUp: [-down, 0], ArrowDown: [down, 0], ArrowLeft: [0, -across], ArrowRight: [0, across] },
      ...{ Home: [0, -columns], End: [0, columns], PageUp: [-rows, 0], PageDown: [rows, 0] },
    };
    const move = moves[event.key];
    if (move) moveCursor(cursor.current[0] + move[0], cursor.current[1] + move[1]);
    else if (event.key === "Enter" || event.key === " ") pin(cellAt(cursor.current));
    else return;
    event.preventDefault();
  }

  function moveCursor(toRow: number, toColumn: number) {
    const [row, column] = [clamp(toRow, 0, rows - 1), clamp(toColumn, 0, columns - 1)];
    cursor.current = [row, column];
    hover(cellAt(cursor.current));
    const mark = cursorMark.current;
    if (!mark) return;
    // It reaches back over the row numbers, so that they never hide the cell.
    mark.style.translate = `${column * cellWidth * scale}px ${(top + row * cellHeight) * scale}px`;
    mark.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  return (
    <div className="layout-matrix">
      {panels && <span className="muted">{panels[panel]}</span>}
      <div
        className="layout-scroller"
        style={{ width: viewWidth }}
        onScroll={({ currentTarget }) => setScrollLeft(currentTarget.scrollLeft)}
      >
        <div style={{ width }}>
          {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role makes screen readers pass the arrow keys on */}
          <canvas
            ref={canvas}
            style={{ width: viewWidth, height }}
            tabIndex={0}
            role="application"
            aria-label={`Elements of ${title}${panels ? `, ${panels[panel]}` : ""}. Move with the arrow keys.`}
            onPointerMove={(event) => event.pointerType !== "touch" && hover(targetOf(event))}
            onPointerLeave={() => hover()}
            onClick={(event) => {
              const target = targetOf(event);
              if (!target) return;
              pin(target);
              if (target.kind === "cell")
                cursor.current = [Math.floor(target.cell / columns) % rows, target.cell % columns];
            }}
            onFocus={({ target }) =>
              target.matches(":focus-visible") && moveCursor(cursor.current[0], cursor.current[1])
            }
            onBlur={() => hover()}
            onKeyDown={onKeyDown}
          />
          <div ref={cursorMark} className="layout-cursor" style={{ width: left + cellWidth + 1, height: cellHeight }} />
        </div>
      </div>
    </div>
  );
}
