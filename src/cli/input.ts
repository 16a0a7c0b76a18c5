import { createReadStream, readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { describeBinary } from "../core/extract/foreign.ts";
import { MAX_TEXT_LENGTH } from "../core/syntax/limits.ts";
import { Refusal, reportError } from "./exit.ts";

export const STDIN = "-";

export interface Input {
  /** As it was given, or `<stdin>`. */
  readonly name: string;
  readonly bytes: Buffer;
  readonly text: string;
}

export const nameOf = (path: string): string => (path === STDIN ? "<stdin>" : path);

/** As the page holds a text. */
export const withLineFeeds = (text: string): string => text.replaceAll("\r\n", "\n");

function refuseOverLimit(size: number): void {
  if (size > MAX_TEXT_LENGTH) throw new Refusal(`It is over the limit of ${MAX_TEXT_LENGTH / 2 ** 20} MB.`);
}

async function readBytes(path: string): Promise<Buffer> {
  const stats = path === STDIN ? undefined : statSync(path);
  if (stats?.isDirectory()) throw new Refusal("It is a folder. Name the files in it.");
  if (stats?.isFile()) {
    refuseOverLimit(stats.size);
    return readFileSync(path);
  }
  // A pipe has no size, and may have no end.
  const parts: Buffer[] = [];
  let size = 0;
  for await (const part of stats ? createReadStream(path) : process.stdin) {
    parts.push(part);
    size += part.length;
    refuseOverLimit(size);
  }
  return Buffer.concat(parts);
}

export async function readInput(path: string): Promise<Input> {
  const bytes = await readBytes(path);
  const text = legacyHookDecode(bytes);
  const binary = describeBinary(text);
  if (binary) throw new Refusal(binary);
  // The parser counts lines by their line feeds.
  return { name: nameOf(path), bytes, text: text.includes("\n") ? text : text.replaceAll("\r", "\n") };
}

/** Hands over each file in turn, or else standard input. A file that fails is reported, and the others go on. */
export async function forEachInput(paths: readonly string[], use: (input: Input) => unknown): Promise<void> {
  if (paths.length === 0 && process.stdin.isTTY) throw new Refusal("Name a file, or pipe PTX in.");
  for (const path of paths.length > 0 ? paths : [STDIN]) {
    try {
      await use(await readInput(path));
    } catch (error) {
      reportError(error, nameOf(path));
    }
  }
}
