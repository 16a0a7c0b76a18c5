import { treeJson } from "../../core/service/json.ts";
import { type Module, parse } from "../../core/syntax/module.ts";
import { complain, Exit } from "../exit.ts";
import { forEachInput } from "../input.ts";
import { write, writeAll } from "../output.ts";
import { firstSyntaxError } from "../syntax-errors.ts";
import { printableJson, toPrintableJson } from "../terminal.ts";
import { treeLines } from "../tree.ts";

export async function run(paths: string[], { json }: { json?: boolean }): Promise<void> {
  const isList = json && paths.length > 1;
  let count = 0;
  if (isList) await write("[");
  await forEachInput(paths, async ({ name, text }) => {
    const module = parse(text);
    if (isList) await write(`${count++ > 0 ? "," : ""}\n{"file": ${toPrintableJson(name)}, "tree": `);
    await (json ? writeJson(module) : writeAll(treeLines(name, module)));
    if (isList) await write("}");
    const fault = firstSyntaxError(name, module);
    if (fault) complain(fault, Exit.Findings);
  });
  if (isList) await write("]\n");
}

async function writeJson(module: Module): Promise<void> {
  for await (const part of treeJson(module).stream().pipeThrough(new TextDecoderStream())) {
    if (!(await write(printableJson(part)))) return;
  }
}
