import type { Block } from "./graph.ts";

/** Keeps one block with thousands of edges, such as a shared exit, from taking all the room. */
const NEIGHBOURS_PER_BLOCK = 16;

/** Up to `limit` blocks that are few edges away from `centre`, in either direction, in source order. */
export function neighbourhoodOf(blocks: readonly Block[], centre: number, limit: number): number[] {
  const near = new Set([centre]);
  // A set's iteration reaches what is added on the way.
  for (const block of near) {
    const { successors, predecessors } = blocks[block];
    const fresh = [...successors, ...predecessors]
      .filter((other) => !near.has(other))
      .sort((a, b) => Math.abs(a - centre) - Math.abs(b - centre));
    for (const other of fresh.slice(0, Math.min(NEIGHBOURS_PER_BLOCK, limit - near.size))) near.add(other);
    if (near.size === limit) break;
  }
  return [...near].sort((a, b) => a - b);
}
