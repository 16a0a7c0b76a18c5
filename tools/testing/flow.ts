// Control flow and liveness worked out the slow and plain way, to hold the real analyses against.
import assert from "node:assert/strict";
import { type Block, blocksOf, NO_BLOCK } from "../../src/core/analysis/flow/graph.ts";
import { Liveness } from "../../src/core/analysis/flow/liveness.ts";
import { type Loop, nestingOf } from "../../src/core/analysis/flow/loops.ts";
import { Effect, type Register, registersIn } from "../../src/core/analysis/flow/registers.ts";
import { readBody, routinesOf } from "../../src/core/analysis/flow/routine.ts";
import { Document } from "../../src/core/service/document.ts";

export function analysed(text: string) {
  const { report, module } = new Document(text);
  return routinesOf(module).map((routine) => {
    const body = readBody(report, routine);
    const [blocks, registers] = [blocksOf(body), registersIn(body.steps)];
    return {
      steps: body.steps,
      blocks,
      registers,
      nesting: nestingOf(blocks),
      liveness: new Liveness(blocks, registers),
    };
  });
}

type Analysed = ReturnType<typeof analysed>[number];

function closure(starts: Iterable<number>, next: (node: number) => readonly number[]): Set<number> {
  const reached = new Set(starts);
  for (const node of reached) for (const other of next(node)) reached.add(other);
  return reached;
}

/** A loop is all that lies on a cycle through its header, once the headers of the loops around it are taken away. */
function checkLoops({ blocks, nesting }: Analysed): void {
  const reachable = closure([0], (block) => blocks[block].successors);
  const around = (loop: Loop | undefined): Loop[] => (loop ? [loop, ...around(loop.parent)] : []);
  for (const block of blocks.keys()) {
    assert.equal(nesting.isReachable(block), reachable.has(block));
    const own = nesting.innermost[block];
    const loop = own?.header === block ? own : undefined;
    const removed = new Set(around(loop ? loop.parent : own).map(({ header }) => header));
    const along = (side: "successors" | "predecessors") => {
      const next = (from: number) => blocks[from][side].filter((other) => !removed.has(other));
      return closure(next(block), next);
    };
    const [after, before] = [along("successors"), along("predecessors")];
    const cycle = [...blocks.keys()].filter((other) => after.has(other) && before.has(other));
    assert.deepEqual(
      cycle,
      loop ? [...blocks.keys()].filter((other) => around(nesting.innermost[other]).includes(loop)) : [],
    );
    if (!loop || !reachable.has(block)) continue;
    const hasSideEntry = (member: number) =>
      member !== block && blocks[member].predecessors.some((from) => reachable.has(from) && !cycle.includes(from));
    assert.equal(loop.isIrreducible, cycle.some(hasSideEntry));
    assert.equal(loop.depth, around(loop).length);
  }
}

/** From each read, back over single instructions until one overwrites the register. */
function neededAt({ steps, effects, isResult }: Register, before: number[][], returning: number[]): Set<number> {
  const overwrites = new Set(steps.filter((_, at) => effects[at] & Effect.Discard));
  const keeps = (step: number) => !overwrites.has(step);
  const reads = steps.filter((_, at) => effects[at] & Effect.Read);
  return closure([...reads, ...(isResult ? returning.filter(keeps) : [])], (step) => before[step].filter(keeps));
}

function checkLiveness({ steps, blocks, registers, liveness }: Analysed): void {
  const lastOf = (block: number) => blocks[block].bound - 1;
  const before = steps.map((_, step) => [step - 1]);
  for (const { first, predecessors } of blocks) before[first] = predecessors.map(lastOf);
  const after = steps.map((_, step) => [step + 1]);
  for (const { first, bound, successors } of blocks) {
    if (bound > first) after[bound - 1] = successors.map((block) => blocks[block].first);
  }
  const returns = ({ edges }: Block) => edges.some(({ to, kind }) => to === NO_BLOCK && kind !== "exit");
  const returning = blocks.filter(returns).flatMap(({ first, bound }) => (bound > first ? bound - 1 : before[first]));
  const expected = { registers: new Int32Array(steps.length), predicates: new Int32Array(steps.length) };
  const samples = new Map([0, 0.3, 0.6, 0.9].map((part) => [Math.floor(part * steps.length), new Set<Register>()]));
  for (const register of registers) {
    const needed = neededAt(register, before, returning);
    const writes = register.steps.filter((_, at) => register.effects[at] & Effect.Write);
    const onward = (step: number) => after[step].filter((next) => needed.has(next));
    for (const step of register.isInput ? needed : closure(writes.flatMap(onward), onward)) {
      expected[register.size === 0 ? "predicates" : "registers"][step] += register.size || 1;
      samples.get(step)?.add(register);
    }
  }
  assert.deepEqual(liveness.pressure(), expected);
  for (const [step, live] of steps.length > 0 ? samples : [])
    assert.deepEqual(new Set(liveness.liveBefore(step)), live);
}

/** Throws where an analysis of the text differs from the plain one. */
export function checkFlow(text: string): void {
  for (const routine of analysed(text)) {
    const { blocks, steps } = routine;
    assert.deepEqual([...blocks.map(({ first }) => first), steps.length], [0, ...blocks.map(({ bound }) => bound)]);
    checkLoops(routine);
    checkLiveness(routine);
  }
}
