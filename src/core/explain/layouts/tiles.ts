import { WARP_THREADS } from "../../isa/families/matrix/fragments.ts";
import type { Position } from "./layout.ts";

/**
 * The one pattern behind the manual's many formulas. A tile has eight rows; a row belongs to four consecutive
 * threads, each with `run` neighbouring elements. A thread's elements go through `tilesDown` tiles downwards, and
 * then on to the right. Each further warp of a warpgroup takes the rows below.
 */
export function tiled(thread: number, index: number, run: number, tilesDown: number): Position {
  const warp = Math.floor(thread / WARP_THREADS);
  const group = (thread % WARP_THREADS) >> 2;
  const tile = Math.floor(index / run);
  const row = 8 * (warp * tilesDown + (tile % tilesDown)) + group;
  const column = run * (4 * Math.floor(tile / tilesDown) + (thread % 4)) + (index % run);
  return [row, column];
}

export const transposed = ([row, column, panel]: Position): Position => [column, row, panel];
