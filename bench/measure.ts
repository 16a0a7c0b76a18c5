import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const scratch = mkdtempSync(join(tmpdir(), "ptx-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** The best time in milliseconds. Each run gets an input of its own, so nothing carries over. */
export function bestOf<T>(runs: number, prepare: () => T, run: (input: T) => unknown): number {
  const times = Array.from({ length: runs }, () => {
    const input = prepare();
    const start = performance.now();
    run(input);
    return performance.now() - start;
  });
  return Math.min(...times);
}

/** The time that ptxas takes to parse and check, less its start-up. None where it is absent or refuses the text. */
export function ptxasFrontEnd(text: string): number | undefined {
  const [, number = "75", suffix = ""] = /^\s*\.target\s+sm_(\d+)([af]?)/m.exec(text) ?? [];
  const file = join(scratch, "timed.ptx");
  const run = () =>
    spawnSync(process.env.PTXAS ?? "ptxas", ["-c", `-arch=compute_${Math.max(Number(number), 75)}${suffix}`, file], {
      cwd: scratch,
      stdio: "ignore",
    });
  const time = (source: string): number | undefined => {
    writeFileSync(file, source);
    return run().status === 0 ? bestOf(3, () => undefined, run) : undefined;
  };
  const [whole, startUp] = [time(text), time(".version 8.0\n.target sm_75\n.address_size 64\n")];
  // Below this the difference is mostly noise.
  return whole !== undefined && startUp !== undefined && whole > 2 * startUp ? whole - startUp : undefined;
}

export function formatTime(ms: number, reference?: number): string {
  return `${ms.toFixed(ms < 10 ? 2 : 0)} ms${reference ? ` (${(reference / ms).toFixed(1)}x)` : ""}`;
}

export function printTable(header: readonly string[], rows: readonly (readonly string[])[]): void {
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column].length)));
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`;
  console.log([header, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n"), "\n");
}
