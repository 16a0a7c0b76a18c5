import type { Picture } from "../../core/service/index.ts";
import { registerOf } from "./focus.ts";

export interface Size {
  rows: number;
  columns: number;
}

/** How one matrix is set out, in CSS pixels. */
export interface Geometry {
  /** The neighbouring cells that one register of one thread holds. They are drawn as one box. */
  run: Size;
  /** The cells that a warp fills before its threads start again. An overview labels these instead of the boxes. */
  tile: Size;
  isOverview: boolean;
  cellWidth: number;
  cellHeight: number;
  left: number;
  top: number;
  width: number;
  height: number;
}

export const CHARACTER_WIDTH = 6.1;
export const PART_WIDTH = 15;
const MAX_LABEL_CHARACTERS = 14;
const TOP = 15;
const OUTLINE = 1;

function lengthWhile(limit: number, holds: (index: number) => boolean): number {
  let length = 1;
  while (length < limit && holds(length)) length++;
  return length;
}

/** `overviewWidth` asks for an overview, as near to that width as its labels allow. */
export function geometryOf(picture: Picture, overviewWidth?: number): Geometry {
  const { rows, columns, threadOf, threads, registers, elementsPerRegister, hasRowAddresses } = picture;
  const isFirstThread = (cell: number) => threadOf[cell] === threadOf[0];
  const isFirstBox = (cell: number) => isFirstThread(cell) && registerOf(picture, cell) === registerOf(picture, 0);
  const run = {
    rows: lengthWhile(rows, (row) => isFirstBox(row * columns)),
    columns: lengthWhile(columns, isFirstBox),
  };
  const nameLength = Math.min(MAX_LABEL_CHARACTERS, Math.max(...registers.map(({ name }) => name.length)));
  // As in B, where each column has four threads of its own.
  const isTransposed = run.rows > 1 || (columns > 1 && threadOf[1] === threadOf[0] + 4);
  const tile = isTransposed
    ? { rows: 4 * lengthWhile(rows, (row) => isFirstThread(row * columns)), columns: 8 }
    : { rows: 8, columns: 4 * lengthWhile(columns, isFirstThread) };
  const isOverview = overviewWidth !== undefined;
  const sized = (left: number, cellWidth: number, cellHeight: number): Geometry => ({
    ...{ run, tile, isOverview, cellWidth, cellHeight, left, top: TOP },
    ...{ width: left + columns * cellWidth + OUTLINE, height: TOP + rows * cellHeight + OUTLINE },
  });

  if (isOverview) {
    const left = 36;
    const fitting = Math.min(96, ((overviewWidth - left - OUTLINE - 1) * tile.columns) / columns);
    return sized(left, Math.max(nameLength * CHARACTER_WIDTH + 4, fitting) / tile.columns, 5);
  }

  const left = hasRowAddresses ? 54 : 10 + 6 * String(rows).length;
  const labelWidth = Math.ceil((`T${threads - 1} `.length + nameLength) * CHARACTER_WIDTH + 10);
  if (run.rows > 1) {
    return sized(left, labelWidth + (run.rows > 4 ? 0 : PART_WIDTH), run.rows > 4 ? Math.ceil(40 / run.rows) : 12);
  }
  const cellWidth = Math.max(Math.ceil(labelWidth / run.columns), run.columns > 8 ? 3 : 10);
  return sized(left, cellWidth, elementsPerRegister > 1 ? 25 : 18);
}
