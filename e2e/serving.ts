import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test as base } from "./playground.ts";

export const COMMAND = resolve("dist/cli/main.cjs");

/** `folder` is empty, and `serve` starts the command in it and gives the address. Both go when the test ends. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "ptx-e2e-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  serve: async ({ folder }, use) => {
    const children = [];
    await use(async (args, { command = COMMAND, input = "" } = {}) => {
      const child = spawn(process.execPath, [command, "--no-open", "--port", "0", ...args], { cwd: folder });
      children.push(child);
      child.stdin.end(input);
      return /http\S+/.exec(await once(child.stdout, "data"))[0];
    });
    for (const child of children) child.kill();
  },
});
