import type * as Library from "../src/core/index.ts";
import type { Input } from "./inputs.ts";
import { bestOf, formatTime, printTable, ptxasFrontEnd } from "./measure.ts";

const RUNS = 7;

/** The built library, as users get it. */
export const library: typeof Library = await import(new URL("../dist/lib/index.js", import.meta.url).href);

export function benchLibrary(inputs: readonly Input[]): void {
  const { check, parse, print } = library;
  const rows = inputs.map(({ name, text }) => {
    const fresh = (): string => Buffer.from(text).toString();
    const parsed = () => parse(fresh());
    const reference = ptxasFrontEnd(text);
    return [
      name,
      `${(text.length / 1e6).toFixed(2)} MB`,
      reference ? formatTime(reference) : "-",
      formatTime(bestOf(RUNS, fresh, parse), reference),
      formatTime(
        bestOf(RUNS, fresh, (source) => check(parse(source))),
        reference,
      ),
      formatTime(bestOf(RUNS, parsed, print), reference),
    ];
  });
  printTable(["Library", "Size", "ptxas", "parse", "parse and check", "print"], rows);
  printTable(
    ["Library", "toJSON", "requirements", "summarize", "diff, one insertion", "extract from a log"],
    inputs.map(benchFeatures),
  );
}

function benchFeatures({ name, text }: Input): string[] {
  const { diff, extract, parse, requirements, summarize, toJSON } = library;
  const middle = text.indexOf("\n\tadd.", text.length / 2);
  const edited = middle < 0 ? text : `${text.slice(0, middle)}\n\tbrkpt;${text.slice(middle)}`;
  const logged = text.replace(/^/gm, "[rank0]: ");
  return [
    name,
    ...[toJSON, requirements, summarize].map((run) =>
      bestOf(
        2,
        () => parse(text),
        (module) => run(module),
      ),
    ),
    bestOf(
      2,
      () => [parse(text), parse(edited)],
      ([before, after]) => diff(before, after),
    ),
    bestOf(2, () => logged, extract),
  ].map((cell) => (typeof cell === "string" ? cell : formatTime(cell)));
}
