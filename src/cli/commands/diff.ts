import { type Change, diff } from "../../core/analysis/diff/diff.ts";
import { type Module, parse } from "../../core/syntax/module.ts";
import { Exit, exitWith, Refusal } from "../exit.ts";
import { forEachInput, STDIN } from "../input.ts";
import { write, writeAll } from "../output.ts";
import { paint, printable, toPrintableJson } from "../terminal.ts";

export async function run(before: string, after: string, options: { json?: boolean }): Promise<void> {
  if (before === STDIN && after === STDIN) throw new Refusal("Only one side can be standard input.");
  const modules: Module[] = [];
  await forEachInput([before, after], ({ text }) => modules.push(parse(text)));
  if (modules.length < 2) return;
  const changes = diff(modules[0], modules[1]);
  if (changes.length > 0) exitWith(Exit.Findings);
  if (options.json) await write(`${toPrintableJson(changes)}\n`);
  else await writeAll(changes.flatMap(linesOf));
}

function linesOf(change: Change): string[] {
  const lines = (side: "before" | "after", sign: string, colour: "red" | "green") =>
    change[side].map(({ line, text }) => paint(colour, `${sign}${String(line).padStart(6)}  ${printable(text)}`));
  const heading = paint("cyan", `@@ ${change.kind} ${change.function ? `in ${change.function}` : "outside functions"}`);
  return [heading, ...lines("before", "-", "red"), ...lines("after", "+", "green")].map((line) => `${line}\n`);
}
