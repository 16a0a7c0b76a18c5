// Assembles every example of the reference with ptxas, code generation included. See docs/instruction.md.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { referenceEntry } from "../../src/core/explain/reference-entry.ts";
import { searchReference } from "../../src/core/explain/reference-index.ts";
import { findTarget } from "../../src/core/isa/targets.ts";

const PTXAS = process.env.PTXAS ?? "ptxas";
const ANY = { target: "", version: "" };
const only = new RegExp(process.argv[2] ?? "");
const scratch = mkdtempSync(join(tmpdir(), "ptx-examples-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** What ptxas says, if it refuses the module. Old targets are assembled for the oldest that it still has. */
function refusalOf(text: string): string | undefined {
  const target = findTarget(/^\.target (\w+)/m.exec(text)?.[1] ?? "");
  const architecture = target && target.capability >= 75 ? target.name : "sm_75";
  writeFileSync(join(scratch, "example.ptx"), text);
  const { error, status, stderr } = spawnSync(PTXAS, [`-arch=${architecture}`, "example.ptx", "-o", "example.cubin"], {
    cwd: scratch,
    encoding: "utf8",
  });
  if (error) throw new Error(`Cannot run ${PTXAS}: ${error.message}. Put ptxas on PATH, or name it in PTXAS.`);
  return status === 0 ? undefined : stderr || "ptxas crashed.";
}

const examples = searchReference("", ANY)
  .flatMap(({ id }) => referenceEntry(id, ANY)?.forms ?? [])
  .flatMap(({ id, example }) => (example && only.test(id) ? [{ id, text: example.text }] : []));
let refused = 0;
for (const { id, text } of examples) {
  const refusal = refusalOf(text);
  if (refusal === undefined) continue;
  refused++;
  console.log(`--- ${id}\n${text}${refusal}`);
}
console.log(`ptxas assembles ${examples.length - refused} of ${examples.length} examples.`);
process.exitCode = refused > 0 ? 1 : 0;
