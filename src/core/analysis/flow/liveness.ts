// Which registers hold a value that may yet be read. Registers are solved 32 at a time, a bit each, so that
// memory grows with blocks plus registers and never with their product.
import { type Block, NO_BLOCK } from "./graph.ts";
import { Effect, type Register } from "./registers.ts";

const BATCH = 32;

/** By instruction, just before it runs. */
export interface Pressure {
  /** In 32-bit registers. */
  readonly registers: Int32Array;
  readonly predicates: Int32Array;
}

/** A read comes first, even in the instruction that overwrites the register. */
const isLiveBefore = (effect: Effect, isLiveAfter: boolean): boolean =>
  (effect & Effect.Read) !== 0 || (isLiveAfter && effect === Effect.None);

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export class Liveness {
  /** By instruction. */
  private readonly blockOf: Int32Array;
  /** The blocks that give control back to the caller. */
  private readonly returning: number[];
  /** Each holds registers of one size. */
  private readonly batches: Register[][] = [];
  /** Those of block `b` lie from `predecessorStarts[b]` up to `predecessorStarts[b + 1]`. */
  private readonly predecessors: Int32Array;
  private readonly predecessorStarts: Int32Array;

  // By block, for the batch that was solved last.
  private readonly liveIn: Int32Array;
  private readonly liveOut: Int32Array;
  private readonly overwritten: Int32Array;
  /** The blocks with a `liveOut`, up to `reachedCount`. */
  private readonly reached: Int32Array;
  private reachedCount = 0;
  /** The blocks that name a register of the batch. */
  private naming: number[] = [];

  constructor(
    private readonly blocks: readonly Block[],
    registers: readonly Register[],
  ) {
    this.blockOf = new Int32Array(blocks[blocks.length - 1].bound);
    this.predecessors = Int32Array.from(blocks.flatMap(({ predecessors }) => predecessors));
    this.predecessorStarts = new Int32Array(blocks.length + 1);
    for (const [index, { first, bound, predecessors }] of blocks.entries()) {
      this.blockOf.fill(index, first, bound);
      this.predecessorStarts[index + 1] = this.predecessorStarts[index] + predecessors.length;
    }
    this.returning = [...blocks.keys()].filter((index) =>
      blocks[index].edges.some(({ to, kind }) => to === NO_BLOCK && kind !== "exit"),
    );
    [this.liveIn, this.liveOut, this.overwritten, this.reached] = [0, 1, 2, 3].map(() => new Int32Array(blocks.length));
    for (const register of registers.toSorted((a, b) => b.size - a.size)) {
      const batch = this.batches.at(-1);
      if (batch && batch.length < BATCH && batch[0].size === register.size) batch.push(register);
      else this.batches.push([register]);
    }
  }

  pressure(): Pressure {
    const { blocks, blockOf, liveOut, reached } = this;
    // These first hold each instruction's change, going backwards, and then the sums.
    const [registers, predicates] = [0, 1].map(() => ({
      counts: new Int32Array(blockOf.length),
      atEnd: new Int32Array(blocks.length),
    }));
    for (const batch of this.batches) {
      this.solve(batch);
      const { counts, atEnd } = batch[0].size === 0 ? predicates : registers;
      const weight = batch[0].size || 1;
      for (let i = 0; i < this.reachedCount; i++) atEnd[reached[i]] += weight * countBits(liveOut[reached[i]]);
      for (const [bit, { steps, effects }] of batch.entries()) {
        for (let at = steps.length - 1, block = NO_BLOCK, isLive = false; at >= 0; at--) {
          if (block !== blockOf[steps[at]]) {
            block = blockOf[steps[at]];
            isLive = (liveOut[block] & (1 << bit)) !== 0;
          }
          if (isLiveBefore(effects[at], isLive) === isLive) continue;
          isLive = !isLive;
          counts[steps[at]] += isLive ? weight : -weight;
        }
      }
    }
    for (const { counts, atEnd } of [registers, predicates]) {
      for (const [index, { first, bound }] of blocks.entries()) {
        for (let step = bound - 1; step >= first; step--)
          counts[step] += step + 1 < bound ? counts[step + 1] : atEnd[index];
      }
    }
    return { registers: registers.counts, predicates: predicates.counts };
  }

  /** Widest first. */
  liveBefore(step: number): Register[] {
    const block = this.blockOf[step];
    const { bound } = this.blocks[block];
    return this.batches.flatMap((batch) => {
      this.solve(batch);
      return batch.filter(({ steps, effects }, bit) => {
        const next = steps.findIndex((other, at) => other >= step && effects[at] !== Effect.None);
        if (next >= 0 && steps[next] < bound) return isLiveBefore(effects[next], false);
        return (this.liveOut[block] & (1 << bit)) !== 0;
      });
    });
  }

  /** Visits only the blocks where a register of the batch is named or live. */
  private solve(batch: readonly Register[]): void {
    const { blockOf, liveIn, overwritten, predecessors, predecessorStarts } = this;
    this.clear();
    let results = 0;
    for (const [bit, { steps, effects, isResult }] of batch.entries()) {
      if (isResult) results |= 1 << bit;
      for (const [at, step] of steps.entries()) {
        const block = blockOf[step];
        if (effects[at] === Effect.None) continue;
        if ((liveIn[block] | overwritten[block]) === 0) this.naming.push(block);
        if (effects[at] & Effect.Read) liveIn[block] |= (1 << bit) & ~overwritten[block];
        if (effects[at] & Effect.Overwrite) overwritten[block] |= 1 << bit;
      }
    }
    // The last block goes first, and takes the other blocks' bits along on its way up.
    const pending = this.naming.toSorted((a, b) => a - b);
    if (results !== 0) for (const block of this.returning) if (this.addLiveOut(block, results)) pending.push(block);
    while (pending.length > 0) {
      const block = pending.pop() as number;
      for (let at = predecessorStarts[block]; at < predecessorStarts[block + 1]; at++) {
        if (this.addLiveOut(predecessors[at], liveIn[block])) pending.push(predecessors[at]);
      }
    }
  }

  /** Whether more is now live at the block's start. */
  private addLiveOut(block: number, bits: number): boolean {
    const { liveIn, liveOut } = this;
    if ((bits & ~liveOut[block]) === 0) return false;
    if (liveOut[block] === 0) this.reached[this.reachedCount++] = block;
    liveOut[block] |= bits;
    const added = bits & ~this.overwritten[block] & ~liveIn[block];
    liveIn[block] |= added;
    return added !== 0;
  }

  private clear(): void {
    const { liveIn, liveOut, overwritten, reached } = this;
    for (let i = 0; i < this.reachedCount; i++) liveIn[reached[i]] = liveOut[reached[i]] = 0;
    for (const block of this.naming) liveIn[block] = overwritten[block] = 0;
    this.reachedCount = 0;
    this.naming = [];
  }
}
