import { type ComponentProps, type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { scrollScale } from "./scrollScale.ts";
import "./VirtualList.css";

export const ROW_HEIGHT = 22;
/** Rows are fetched in whole blocks around the view, so that most scrolling asks the worker for nothing. */
const BLOCK = 32;

export interface RowWindow {
  first: number;
  count: number;
}
export const FIRST_WINDOW: RowWindow = { first: 0, count: 3 * BLOCK };

interface Props<Row> extends ComponentProps<"div"> {
  total: number;
  /** The rows at hand, which start at index `first`. */
  rows: Row[];
  first: number;
  renderRow(row: Row, index: number): ReactNode;
  /** Asks for the rows that the view needs. */
  onWindow(window: RowWindow): void;
  /** Scrolls to this row, whenever a new object is given. */
  reveal?: { index: number };
  /** The arrow, page, Home and End keys ask to move by this many rows. */
  onMove(rows: number): void;
}

/** Draws the visible rows of a list that lives in the worker and may have millions. */
export function VirtualList<Row>(props: Props<Row>) {
  const { total, rows, first, renderRow, onWindow, reveal, onMove, onKeyDown, ...attributes } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const [viewHeight, setViewHeight] = useState(0);
  const [wantedTop, setTop] = useState(0);
  const { height, maxTop, scale } = scrollScale(total * ROW_HEIGHT, viewHeight);
  const top = Math.max(0, Math.min(wantedTop, maxTop));
  const pageRows = Math.ceil(viewHeight / ROW_HEIGHT);

  useLayoutEffect(() => {
    const element = scroller.current as HTMLElement;
    const observer = new ResizeObserver(() => setViewHeight(element.clientHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  // `top` is the truth and the scrollbar follows it, because a scaled scrollbar is too coarse to hold it.
  const scrollbarAgrees = (element: HTMLElement) => Math.abs(element.scrollTop - top / scale) < 1;
  useLayoutEffect(() => {
    if (scroller.current && !scrollbarAgrees(scroller.current)) scroller.current.scrollTop = top / scale;
  });

  useLayoutEffect(() => {
    if (scale === 1) return;
    const element = scroller.current as HTMLElement;
    const scrollUnscaled = (event: WheelEvent) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      setTop((from) => Math.max(0, Math.min(from + event.deltaY, maxTop)));
    };
    element.addEventListener("wheel", scrollUnscaled, { passive: false });
    return () => element.removeEventListener("wheel", scrollUnscaled);
  }, [scale, maxTop]);

  const [revealed, setRevealed] = useState<object>();
  if (reveal !== revealed && viewHeight > 0) {
    setRevealed(reveal);
    if (reveal && reveal.index >= 0) setTop(topThatShows(reveal.index * ROW_HEIGHT, top, viewHeight));
  }

  const topRow = Math.floor(top / ROW_HEIGHT);
  const windowFirst = Math.max(0, Math.floor(topRow / BLOCK) - 1) * BLOCK;
  const windowCount = pageRows + 3 * BLOCK;
  useLayoutEffect(() => onWindow({ first: windowFirst, count: windowCount }), [onWindow, windowFirst, windowCount]);

  function handleKey(event: KeyboardEvent<HTMLDivElement>) {
    const page = Math.max(1, pageRows - 2);
    const moves = { ArrowUp: -1, ArrowDown: 1, PageUp: -page, PageDown: page, Home: -Infinity, End: Infinity };
    if (!(event.key in moves)) return onKeyDown?.(event);
    event.preventDefault();
    onMove(moves[event.key as keyof typeof moves]);
  }

  const from = Math.max(first, topRow);
  const visible = rows.slice(from - first, Math.max(0, topRow + pageRows + 1 - first));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the caller gives the role
    <div
      {...attributes}
      ref={scroller}
      className="virtual-list"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the caller gives the role
      tabIndex={0}
      onKeyDown={handleKey}
      onScroll={({ currentTarget }) => {
        if (!scrollbarAgrees(currentTarget)) flushSync(() => setTop(currentTarget.scrollTop * scale));
      }}
    >
      <div style={{ height }}>
        <div className="virtual-view" style={{ height: Math.min(viewHeight, height) }}>
          <div style={{ translate: `0 ${from * ROW_HEIGHT - top}px`, gridAutoRows: ROW_HEIGHT }}>
            {visible.map((row, index) => renderRow(row, from + index))}
          </div>
        </div>
      </div>
    </div>
  );
}

/** A step past the edge scrolls by that step; a jump lands high in the view, with room for what the row holds. */
function topThatShows(rowTop: number, top: number, viewHeight: number): number {
  const nearest = Math.min(rowTop, Math.max(top, rowTop + ROW_HEIGHT - viewHeight));
  return Math.abs(nearest - top) <= ROW_HEIGHT
    ? nearest
    : rowTop - Math.floor(viewHeight / 3 / ROW_HEIGHT) * ROW_HEIGHT;
}
