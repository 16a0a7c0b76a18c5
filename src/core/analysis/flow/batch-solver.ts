// Liveness at the edges of blocks, for up to 32 registers at a time, a bit each. One batch follows another in the
// same arrays, so memory grows with blocks plus registers and never with their product.
import { type Block, NO_BLOCK } from "./graph.ts";
import { Effect, type Register } from "./registers.ts";

export const BATCH_SIZE = 32;

/** The neighbours of block `b` lie from `starts[b]` up to `starts[b + 1]`. */
function flatten(lists: (readonly number[])[]): { all: Int32Array; starts: Int32Array } {
  const starts = new Int32Array(lists.length + 1);
  for (const [index, list] of lists.entries()) starts[index + 1] = starts[index] + list.length;
  return { all: Int32Array.from(lists.flat()), starts };
}

export class BatchSolver {
  /** By instruction. */
  readonly blockOf: Int32Array;
  /** The blocks with something that may be read after their end, up to `reachedCount`. */
  readonly reached: Int32Array;
  reachedCount = 0;

  private readonly predecessors: ReturnType<typeof flatten>;
  private readonly successors: ReturnType<typeof flatten>;
  /** The blocks that give control back to the caller. */
  private readonly returning: number[];
  /** The blocks that name a register of the batch. */
  private naming: number[] = [];
  private inputs = 0;

  // By block.
  private readonly neededIn: Int32Array;
  private readonly neededOut: Int32Array;
  private readonly overwrites: Int32Array;
  private readonly writes: Int32Array;
  /** Those of `neededIn` that a write reaches. */
  private readonly writtenIn: Int32Array;

  constructor(blocks: readonly Block[]) {
    this.blockOf = new Int32Array(blocks[blocks.length - 1].bound);
    for (const [index, { first, bound }] of blocks.entries()) this.blockOf.fill(index, first, bound);
    this.predecessors = flatten(blocks.map(({ predecessors }) => predecessors));
    this.successors = flatten(blocks.map(({ successors }) => successors));
    this.returning = [...blocks.keys()].filter((index) =>
      blocks[index].edges.some(({ to, kind }) => to === NO_BLOCK && kind !== "exit"),
    );
    [this.reached, this.neededIn, this.neededOut, this.overwrites, this.writes, this.writtenIn] = Array.from(
      { length: 6 },
      () => new Int32Array(blocks.length),
    );
  }

  neededAfter(block: number): number {
    return this.neededOut[block];
  }

  /** Holds only for registers that are needed there. */
  writtenBefore(block: number): number {
    return this.writtenIn[block] | this.inputs;
  }

  liveAfter(block: number): number {
    return this.neededOut[block] & (this.writtenBefore(block) | this.writes[block]);
  }

  /** Visits only the blocks where a register of the batch is named or needed. */
  solve(batch: readonly Register[]): void {
    const { blockOf, neededIn, overwrites, writes } = this;
    this.clear();
    let results = 0;
    for (const [bit, { steps, effects, isInput, isResult }] of batch.entries()) {
      if (isInput) this.inputs |= 1 << bit;
      if (isResult) results |= 1 << bit;
      for (const [at, step] of steps.entries()) {
        const block = blockOf[step];
        if ((neededIn[block] | writes[block]) === 0) this.naming.push(block);
        if (effects[at] & Effect.Read) neededIn[block] |= (1 << bit) & ~overwrites[block];
        if (effects[at] & Effect.Write) writes[block] |= 1 << bit;
        if (effects[at] & Effect.Discard) overwrites[block] |= 1 << bit;
      }
    }
    // Each spread starts at its far end, and takes the other blocks' bits along on its way.
    this.naming.sort((a, b) => a - b);
    this.spreadNeeds([...this.naming], results);
    this.spreadWrites(this.naming.toReversed());
  }

  private spreadNeeds(pending: number[], results: number): void {
    const { all, starts } = this.predecessors;
    if (results !== 0) for (const block of this.returning) if (this.need(block, results)) pending.push(block);
    while (pending.length > 0) {
      const block = pending.pop() as number;
      for (let at = starts[block]; at < starts[block + 1]; at++) {
        if (this.need(all[at], this.neededIn[block])) pending.push(all[at]);
      }
    }
  }

  /** Notes what is needed after a block. Whether more is now needed before it. */
  private need(block: number, bits: number): boolean {
    const { neededIn, neededOut } = this;
    if ((bits & ~neededOut[block]) === 0) return false;
    if (neededOut[block] === 0) this.reached[this.reachedCount++] = block;
    neededOut[block] |= bits;
    const added = bits & ~this.overwrites[block] & ~neededIn[block];
    neededIn[block] |= added;
    return added !== 0;
  }

  private spreadWrites(pending: number[]): void {
    const { neededIn, writtenIn, writes } = this;
    const { all, starts } = this.successors;
    while (pending.length > 0) {
      const block = pending.pop() as number;
      for (let at = starts[block]; at < starts[block + 1]; at++) {
        const added = (writtenIn[block] | writes[block]) & neededIn[all[at]] & ~writtenIn[all[at]];
        if (added === 0) continue;
        writtenIn[all[at]] |= added;
        pending.push(all[at]);
      }
    }
  }

  private clear(): void {
    const { neededIn, neededOut, writtenIn, overwrites, writes, reached } = this;
    for (let i = 0; i < this.reachedCount; i++)
      neededIn[reached[i]] = neededOut[reached[i]] = writtenIn[reached[i]] = 0;
    for (const block of this.naming) neededIn[block] = writtenIn[block] = overwrites[block] = writes[block] = 0;
    this.reachedCount = 0;
    this.inputs = 0;
    this.naming = [];
  }
}
