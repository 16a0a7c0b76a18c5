import { type FunctionSummary, summarize } from "../../core/analysis/summarize.ts";
import type { Concern } from "../../core/analysis/traits.ts";
import { parse } from "../../core/syntax/module.ts";
import { complain, Exit } from "../exit.ts";
import { forEachInput } from "../input.ts";
import { write, writeAll } from "../output.ts";
import { firstSyntaxError } from "../syntax-errors.ts";
import { paint, printable, toPrintableJson } from "../terminal.ts";

const NOTES: Record<Concern, string> = { localMemory: "local", f64: "f64", integerDivision: "div", call: "call" };

const COLUMNS: Record<string, (summary: FunctionSummary) => string | number> = {
  kind: ({ isKernel }) => (isKernel ? "kernel" : "device"),
  instructions: ({ instructions }) => instructions,
  params: ({ parameters }) => parameters.length,
  threads: ({ launchBounds: { reqntid, maxntid } }) => (reqntid ?? maxntid)?.join("x") ?? "-",
  shared: ({ sharedBytes, usesDynamicShared }) => `${sharedBytes}${usesDynamicShared ? "+" : ""}`,
  local: ({ localBytes }) => localBytes,
  const: ({ constantBytes }) => constantBytes,
  notes: ({ concerns }) =>
    (Object.entries(NOTES) as [Concern, string][])
      .flatMap(([concern, note]) => (concerns[concern] ? [`${note}:${concerns[concern]}`] : []))
      .join(",") || "-",
};

export async function run(paths: string[], { json }: { json?: boolean }): Promise<void> {
  const isList = json && paths.length > 1;
  let count = 0;
  if (isList) await write("[");
  await forEachInput(paths, async ({ name, text }) => {
    const module = parse(text);
    const summary = summarize(module);
    const isFirst = count++ === 0;
    if (isList) await write(`${isFirst ? "" : ","}\n${toPrintableJson({ file: name, ...summary })}`);
    else if (json) await write(`${toPrintableJson(summary)}\n`);
    else {
      if (paths.length > 1) await write(`${isFirst ? "" : "\n"}${paint("bold", printable(name))}\n`);
      await writeAll(table([...summary.kernels, ...summary.functions]));
    }
    const fault = firstSyntaxError(name, module);
    if (fault) complain(fault, Exit.Findings);
  });
  if (isList) await write("]\n");
}

/** The name comes last, because a mangled one may run to thousands of characters. */
function table(summaries: readonly FunctionSummary[]): string[] {
  if (summaries.length === 0) return ["No kernel or device function.\n"];
  const titles = Object.keys(COLUMNS);
  const rows = summaries.map((summary) => titles.map((title) => String(COLUMNS[title](summary))));
  const widths = titles.map((title, at) => rows.reduce((most, row) => Math.max(most, row[at].length), title.length));
  const align = (cell: string, at: number) =>
    ["kind", "notes"].includes(titles[at]) ? cell.padEnd(widths[at]) : cell.padStart(widths[at]);
  const line = (cells: string[], name: string) => [...cells.map(align), printable(name)].join("  ");
  return [`${paint("dim", line(titles, "name"))}\n`, ...rows.map((row, at) => `${line(row, summaries[at].name)}\n`)];
}
