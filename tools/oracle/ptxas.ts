import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { architectureOf, moduleOf, type Setting } from "./harness.ts";

const PTXAS = process.env.PTXAS ?? "ptxas";
const scratch = mkdtempSync(join(tmpdir(), "ptx-oracle-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const CRASH = "(ptxas crashed, or failed without naming a line)";

/** With a virtual architecture ptxas only parses and checks. */
function run(setting: Setting, text: string, stage: "compute" | "sm"): { isAccepted: boolean; log: string } {
  const [, number, suffix] = /(\d+)(\w?)/.exec(architectureOf(setting)) as RegExpExecArray;
  const renamed = number === "101" ? "110" : number;
  const architecture = `${stage}_${Number(number) < 75 ? 75 : renamed + suffix}`;
  writeFileSync(join(scratch, "case.ptx"), text);
  const { error, status, stderr } = spawnSync(
    PTXAS,
    ["-c", "-O0", `-arch=${architecture}`, "case.ptx", "-o", "case.o"],
    {
      cwd: scratch,
      encoding: "utf8",
      maxBuffer: 1 << 28,
    },
  );
  if (error) throw new Error(`Cannot run ${PTXAS}: ${error.message}. Put ptxas on PATH, or name it in PTXAS.`);
  return { isAccepted: status === 0, log: stderr };
}

const ERROR_LINE = /case\.ptx, line (\d+); (error|fatal)\s*: (.*)/g;
const BATCH = 1500;

const CACHE = "node_modules/.cache/ptx-oracle";
let release: string | undefined;

/** Starting ptxas is most of the cost, so its answers are kept, by its release and the text around the statement. */
function remembered(
  setting: Setting,
  question: string,
  statements: readonly string[],
  ask: (unknown: string[]) => (string | undefined)[],
): (string | undefined)[] {
  release ??= spawnSync(PTXAS, ["--version"], { encoding: "utf8" }).stdout;
  const file = join(
    CACHE,
    createHash("sha1")
      .update(release + question + moduleOf(setting, []).text)
      .digest("hex"),
  );
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
  const known = new Map(lines.map((line) => line.split("\0") as [string, string]));
  const unknown = [...new Set(statements)].filter((statement) => !known.has(statement));
  const answers = ask(unknown).map((answer, i): [string, string] => [unknown[i], answer ?? ""]);
  mkdirSync(CACHE, { recursive: true });
  appendFileSync(file, answers.map((pair) => `${pair.join("\0")}\n`).join(""));
  for (const [statement, answer] of answers) known.set(statement, answer);
  return statements.map((statement) => known.get(statement) || undefined);
}

/** ptxas's first error for each statement, or undefined. */
export function theirVerdicts(setting: Setting, statements: readonly string[]): (string | undefined)[] {
  return remembered(setting, "check", statements, (unknown) => checkInBatches(setting, unknown));
}

function checkInBatches(setting: Setting, statements: readonly string[]): (string | undefined)[] {
  const verdicts = statements.map((): string | undefined => undefined);
  const batches = Array.from({ length: Math.ceil(statements.length / BATCH) }, (_, batch) =>
    statements.slice(batch * BATCH, (batch + 1) * BATCH).map((_, i) => batch * BATCH + i),
  );
  // An error can hide others, so a batch runs again without its refused statements until it passes.
  for (let batch = batches.pop(); batch; batch = batches.pop()) {
    if (batch.length === 0) continue;
    const { text, firstLine } = moduleOf(
      setting,
      batch.map((index) => statements[index]),
    );
    const { isAccepted, log } = run(setting, text, "compute");
    if (isAccepted) continue;
    for (const [, line, , message] of log.matchAll(ERROR_LINE)) {
      if (Number(line) < firstLine)
        throw new Error(`ptxas refuses the harness for ${setting.version} ${setting.target}: ${message}`);
      const index = batch[Number(line) - firstLine];
      if (index !== undefined) verdicts[index] ??= message;
    }
    const rest = batch.filter((index) => verdicts[index] === undefined);
    if (rest.length < batch.length) batches.push(rest);
    else if (batch.length === 1) verdicts[batch[0]] = CRASH;
    else batches.push(batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1));
  }
  return verdicts;
}

/** Some statements pass ptxas's checks and fail only when it generates code. */
export function generatesCode(setting: Setting, statement: string): boolean {
  const assemble = (text: string) =>
    run(setting, moduleOf(setting, [text]).text, "sm").isAccepted ? undefined : "refused";
  return remembered(setting, "generate", [statement], (unknown) => unknown.map(assemble))[0] === undefined;
}
