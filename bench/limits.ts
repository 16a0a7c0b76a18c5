// `npm run bench:limits`: how time and memory grow, under a cap on the heap. See docs/performance.md.
import { setTimeout } from "node:timers/promises";
import { HOSTILE_TEXTS } from "../tools/testing/hostile-texts.ts";
import { compilerOutput } from "./inputs.ts";
import { library } from "./library.ts";
import { bestOf, formatTime, printTable } from "./measure.ts";

const { check, parse, print } = library;

async function bytesInUse(): Promise<number> {
  // Array buffers are freed a moment after the collection that finds them dead.
  gc?.();
  await setTimeout(100);
  gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function measureSize(megabytes: number): Promise<string[]> {
  const text = Buffer.from(compilerOutput(megabytes * 0.96e6)).toString();
  const before = await bytesInUse();
  const module = parse(text);
  const diagnostics = check(module);
  const held = (await bytesInUse()) - before;
  const time = (run: () => unknown): string => formatTime(bestOf(3, () => undefined, run));
  return [
    `${(text.length / 1e6).toFixed(0)} MB, ${diagnostics.length} problems`,
    time(() => parse(text)),
    time(() => check(parse(text))),
    time(() => print(module)),
    `${(held / 1e6).toFixed(0)} MB (${(held / text.length).toFixed(1)} per byte)`,
  ];
}

printTable(
  ["Compiler output", "parse", "parse and check", "print", "Memory held"],
  [await measureSize(10), await measureSize(100)],
);

const REPEATS = 25_000;

/** All that a user would wait for, with the fixes of the last fault. */
function timeWhole(text: string): number {
  return bestOf(
    2,
    () => text,
    (source) => {
      const module = parse(source);
      return [check(module).at(-1)?.fixes, print(module)];
    },
  );
}

const rows = Object.entries(HOSTILE_TEXTS).map(([name, make]) => {
  const [small, large] = [REPEATS, 8 * REPEATS].map((n) => timeWhole(make(n)));
  return [name, formatTime(small), formatTime(large), `${(large / small).toFixed(0)}x`];
});
printTable(["Hostile text", "25,000 repeats", "8 times as many", "Growth (quadratic is 64x)"], rows);
