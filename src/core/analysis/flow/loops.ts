// The nesting of loops, by Havlak's method, which also covers loops with several ways in. Nothing here recurses.
import { type Block, NO_BLOCK } from "./graph.ts";

export interface Loop {
  /** The block of the loop that a depth-first walk from the entry meets first. */
  readonly header: number;
  parent: Loop | undefined;
  /** 1 for an outermost loop. */
  depth: number;
  /** Whether control can also come in past the header. */
  readonly isIrreducible: boolean;
}

export interface Nesting {
  readonly loops: readonly Loop[];
  /** By block. */
  readonly innermost: readonly (Loop | undefined)[];
  isReachable(block: number): boolean;
  isBackEdge(from: number, to: number): boolean;
}

/** A depth-first walk from the entry, and then from each block that is left over. */
function walk(blocks: readonly Block[]) {
  const order: number[] = [];
  const root = new Int32Array(blocks.length).fill(NO_BLOCK);
  const [entered, left, tried] = [0, 1, 2].map(() => new Int32Array(blocks.length));
  for (let start = 0; start < blocks.length; start++) {
    const path = root[start] === NO_BLOCK ? [start] : [];
    while (path.length > 0) {
      const block = path[path.length - 1];
      if (root[block] === NO_BLOCK) {
        root[block] = start;
        entered[block] = order.push(block);
      }
      const successor = blocks[block].successors[tried[block]++];
      if (successor === undefined) left[path.pop() as number] = order.length;
      else if (root[successor] === NO_BLOCK) path.push(successor);
    }
  }
  const isAncestor = (above: number, below: number) =>
    entered[above] <= entered[below] && entered[below] <= left[above];
  return { order, root, isAncestor };
}

export function nestingOf(blocks: readonly Block[]): Nesting {
  const { order, root, isAncestor } = walk(blocks);
  // A jump out of dead code is no way into a loop.
  const waysIn = blocks.map(({ predecessors }, block) =>
    predecessors.filter((from) => root[from] === root[block] && !isAncestor(block, from)),
  );
  // A finished loop is merged into its header.
  const mergedInto = Int32Array.from(blocks.keys());
  const find = (block: number): number => {
    let at = block;
    for (; mergedInto[at] !== at; at = mergedInto[at]) mergedInto[at] = mergedInto[mergedInto[at]];
    return at;
  };

  const loops: Loop[] = [];
  const innermost = new Array<Loop | undefined>(blocks.length).fill(undefined);
  for (const header of order.toReversed()) {
    const members = new Set(blocks[header].predecessors.filter((from) => isAncestor(header, from)).map(find));
    if (members.size === 0) continue;
    members.delete(header);
    const sideEntries = new Set<number>();
    // A set's iteration reaches what is added on the way.
    for (const member of members) {
      for (const from of waysIn[member].map(find)) {
        if (!isAncestor(header, from)) sideEntries.add(from);
        else if (from !== header) members.add(from);
      }
    }
    const loop: Loop = { header, parent: undefined, depth: 1, isIrreducible: sideEntries.size > 0 };
    for (const from of sideEntries) waysIn[header].push(from);
    for (const member of members) {
      const inner = innermost[member];
      if (inner) inner.parent = loop;
      else innermost[member] = loop;
      mergedInto[member] = header;
      waysIn[member] = [];
    }
    innermost[header] = loop;
    loops.push(loop);
  }
  for (const loop of loops.reverse()) loop.depth += loop.parent?.depth ?? 0;
  return {
    loops,
    innermost,
    isReachable: (block) => root[block] === 0,
    isBackEdge: (from, to) => isAncestor(to, from),
  };
}
