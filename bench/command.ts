import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Input } from "./inputs.ts";
import { bestOf, formatTime, printTable, scratch } from "./measure.ts";

const COMMAND = fileURLToPath(new URL("../dist/cli/main.cjs", import.meta.url));
const SUBCOMMANDS = ["check", "check --json", "fmt", "ast", "ast --json"];

/** Whole processes. The environment is empty, since variables such as NODE_EXTRA_CA_CERTS slow Node's own start. */
function timeNode(runs: number, args: readonly string[]): number {
  return bestOf(
    runs,
    () => undefined,
    () => spawnSync(process.execPath, args, { stdio: "ignore", env: {} }),
  );
}

export function benchCommand(inputs: readonly Input[]): void {
  const file = join(scratch, "command.ptx");
  console.log(`node -e 0: ${formatTime(timeNode(20, ["-e", "0"]))}\n`);
  const rows = inputs.map(({ name, text }) => {
    writeFileSync(file, text);
    const runs = text.length < 1e6 ? 20 : 2;
    return [name, ...SUBCOMMANDS.map((words) => formatTime(timeNode(runs, [COMMAND, ...words.split(" "), file])))];
  });
  printTable(["Command", ...SUBCOMMANDS], rows);
}
