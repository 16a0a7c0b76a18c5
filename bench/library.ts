import type * as Library from "../src/core/index.ts";
import type { Input } from "./inputs.ts";
import { bestOf, formatTime, printTable, ptxasFrontEnd } from "./measure.ts";

const RUNS = 7;

/** The built library, as users get it. */
export const library: typeof Library = await import(new URL("../dist/lib/index.js", import.meta.url).href);

export function benchLibrary(inputs: readonly Input[]): void {
  const { check, parse, print, toJSON } = library;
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
      formatTime(bestOf(2, parsed, toJSON)),
    ];
  });
  printTable(["Library", "Size", "ptxas", "parse", "parse and check", "print", "toJSON"], rows);
}
