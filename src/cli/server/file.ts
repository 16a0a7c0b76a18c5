import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import type { FileStatus } from "../../ui/served/protocol.ts";
import { readInput, STDIN } from "../input.ts";

export interface ServedFile {
  status(): Promise<FileStatus>;
  text(): Promise<string>;
}

const digest = (text: string): string => createHash("sha256").update(text).digest("base64url");

/** Throws if the file cannot be read now. It is looked up by its path each time, so a rename over it counts too. */
export async function openServedFile(path: string): Promise<ServedFile> {
  const name = path === STDIN ? "standard input" : basename(path);
  const { text } = await readInput(path);
  // A pipe can be read only once.
  if (path === STDIN || !statSync(path).isFile()) return fixedText(name, text);

  const id = digest(resolve(path));
  return {
    async status() {
      const stats = await stat(path).catch(() => undefined);
      return { id, name, version: stats?.isFile() ? [stats.ino, stats.size, stats.ctimeMs].join() : undefined };
    },
    text: async () => (await readInput(path)).text,
  };
}

function fixedText(name: string, text: string): ServedFile {
  const status = { id: digest(text), name, version: "only" };
  return { status: async () => status, text: async () => text };
}
