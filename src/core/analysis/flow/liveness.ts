// A register is live where it is both needed (a read may follow) and written (a write may have come before).
// Without the second, each value that nvcc loads under a condition would count from the kernel's first instruction.
import { BATCH_SIZE, BatchSolver } from "./batch-solver.ts";
import type { Block } from "./graph.ts";
import { Effect, type Register } from "./registers.ts";

/** By instruction, just before it runs. */
export interface Pressure {
  /** In 32-bit registers. */
  readonly registers: Int32Array;
  readonly predicates: Int32Array;
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export class Liveness {
  private readonly solver: BatchSolver;
  /** Each holds registers of one size. */
  private readonly batches: Register[][] = [];

  constructor(
    private readonly blocks: readonly Block[],
    registers: readonly Register[],
  ) {
    this.solver = new BatchSolver(blocks);
    for (const register of registers.toSorted((a, b) => b.size - a.size)) {
      const batch = this.batches.at(-1);
      if (batch && batch.length < BATCH_SIZE && batch[0].size === register.size) batch.push(register);
      else this.batches.push([register]);
    }
  }

  pressure(): Pressure {
    const { blocks, solver } = this;
    // The counts first hold each instruction's change, going backwards, and then the sums.
    const [registers, predicates] = [0, 1].map(() => ({
      counts: new Int32Array(solver.blockOf.length),
      atEnd: new Int32Array(blocks.length),
    }));
    for (const batch of this.batches) {
      solver.solve(batch);
      const { counts, atEnd } = batch[0].size === 0 ? predicates : registers;
      const weight = batch[0].size || 1;
      for (let i = 0; i < solver.reachedCount; i++) {
        atEnd[solver.reached[i]] += weight * countBits(solver.liveAfter(solver.reached[i]));
      }
      for (const [bit, register] of batch.entries()) {
        this.forEachChange(register, bit, (step, change) => {
          counts[step] += weight * change;
        });
      }
    }
    for (const { counts, atEnd } of [registers, predicates]) {
      for (const [index, { first, bound }] of blocks.entries()) {
        for (let step = bound - 1; step >= first; step--) {
          counts[step] += step + 1 < bound ? counts[step + 1] : atEnd[index];
        }
      }
    }
    return { registers: registers.counts, predicates: predicates.counts };
  }

  /** Widest first. */
  liveBefore(step: number): Register[] {
    const block = this.solver.blockOf[step];
    const { bound } = this.blocks[block];
    return this.batches.flatMap((batch) => {
      this.solver.solve(batch);
      return batch.filter((register, bit) => {
        let count = (this.solver.liveAfter(block) >>> bit) & 1;
        this.forEachChange(register, bit, (other, change) => {
          if (step <= other && other < bound) count += change;
        });
        return count > 0;
      });
    });
  }

  /** For a register of the solved batch: 1 where an instruction ends a live range, and -1 where it starts one. */
  private forEachChange(
    { steps, effects }: Register,
    bit: number,
    visit: (step: number, change: number) => void,
  ): void {
    const { solver } = this;
    for (let first = 0, bound = 0; first < steps.length; first = bound) {
      const block = solver.blockOf[steps[first]];
      let firstWrite = solver.writtenBefore(block) & (1 << bit) ? -1 : steps.length;
      for (; bound < steps.length && solver.blockOf[steps[bound]] === block; bound++) {
        if (effects[bound] & Effect.Write) firstWrite = Math.min(firstWrite, bound);
      }
      let isNeeded = (solver.neededAfter(block) & (1 << bit)) !== 0;
      for (let at = bound - 1; at >= first; at--) {
        const isLiveAfter = isNeeded && firstWrite <= at;
        // A read comes first, even in the instruction that overwrites the register.
        isNeeded = (effects[at] & Effect.Read) !== 0 || (isNeeded && !(effects[at] & Effect.Discard));
        if ((isNeeded && firstWrite < at) !== isLiveAfter) visit(steps[at], isLiveAfter ? -1 : 1);
      }
    }
  }
}
