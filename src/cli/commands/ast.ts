import { treeJson } from "../../core/service/json.ts";
import { type Branch, Outline } from "../../core/service/outline.ts";
import { describeRow } from "../../core/service/rows.ts";
import { Module, parse } from "../../core/syntax/module.ts";
import { complain, Exit } from "../exit.ts";
import { forEachInput } from "../input.ts";
import { write, writeAll } from "../output.ts";
import { firstSyntaxError } from "../syntax-errors.ts";
import { paint, printable, printableJson, toPrintableJson } from "../terminal.ts";

export async function run(paths: string[], { json }: { json?: boolean }): Promise<void> {
  const isList = json && paths.length > 1;
  let count = 0;
  if (isList) await write("[");
  await forEachInput(paths, async ({ name, text }) => {
    const module = parse(text);
    if (isList) await write(`${count++ > 0 ? "," : ""}\n{"file": ${toPrintableJson(name)}, "tree": `);
    await (json ? writeJson(module) : writeAll(rows(name, module)));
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

/** The rows of the page's tree, all open. */
function* rows(name: string, module: Module): Iterable<string> {
  yield `module ${printable(name)}\n`;
  // An outline remembers what it has listed for as long as the chunk lives, so each gets a short-lived copy.
  for (const chunk of module.chunks) yield* rowsUnder(new Outline(new Module([{ ...chunk }])));
}

function* rowsUnder(root: Branch): Iterable<string> {
  const open = [{ branch: root, next: 0 }];
  for (let top = open.at(-1); top; top = open.at(-1)) {
    if (top.next === top.branch.childCount) {
      open.pop();
      continue;
    }
    const node = top.branch.child(top.next++);
    const { field, kind, preview } = describeRow(node, true, 0);
    const label = (field ? `${paint("dim", `${field}:`)} ` : "") + (kind ? `${paint("cyan", kind)} ` : "");
    yield `${"  ".repeat(open.length)}${label}${printable(preview)}\n`;
    if (node.hasChildren) open.push({ branch: node, next: 0 });
  }
}
