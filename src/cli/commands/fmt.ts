import { accessSync, constants, statSync } from "node:fs";
import { print } from "../../core/print/print.ts";
import { parse } from "../../core/syntax/module.ts";
import { complain, Exit, exitWith, Refusal } from "../exit.ts";
import { forEachInput, type Input, STDIN, withLineFeeds } from "../input.ts";
import { write } from "../output.ts";
import { decodeWhole, encodeLike } from "../saving.ts";
import { firstSyntaxError } from "../syntax-errors.ts";
import { printable } from "../terminal.ts";

interface Options {
  write?: boolean;
  check?: boolean;
  compact?: boolean;
}

export async function run(paths: string[], options: Options): Promise<void> {
  if (options.write && (paths.length === 0 || paths.includes(STDIN))) {
    throw new Refusal("--write needs files, and cannot replace standard input.");
  }
  await forEachInput(paths, (input) => format(input, options));
}

async function format({ name, bytes, text }: Input, options: Options): Promise<void> {
  const module = parse(withLineFeeds(text));
  const formatted = print(module, { style: options.compact ? "compact" : "canonical" });
  const saved = decodeWhole(bytes);
  const fault = saved === undefined ? undecodable(name, text) : firstSyntaxError(name, module);

  if (!options.write && !options.check) {
    await write(process.stdout.isTTY ? formatted.replace(/[^\n]+/g, printable) : formatted);
    if (fault) complain(fault, Exit.Findings);
    return;
  }
  if (saved === undefined || fault) {
    const status = saved === undefined ? Exit.Trouble : Exit.Findings;
    return complain(options.write ? `${fault} The file is left as it is.` : `${fault}`, status);
  }
  const newBytes = encodeLike(bytes, saved, formatted);
  if (newBytes.equals(bytes)) return;
  if (options.write) return replace(name, newBytes);
  exitWith(Exit.Findings);
  await write(`${printable(name)}\n`);
}

function undecodable(name: string, text: string): string {
  const line = text.slice(0, text.indexOf("\ufffd")).split("\n").length;
  return `${name}:${line}: Some bytes do not decode, and formatting loses them. Save the file as UTF-8.`;
}

async function replace(path: string, bytes: Buffer): Promise<void> {
  if (!statSync(path).isFile()) throw new Refusal("It is not a regular file, so it cannot be replaced.");
  // A rename asks only for the folder's permission.
  accessSync(path, constants.W_OK);
  const { default: writeFileAtomic } = await import("write-file-atomic");
  writeFileAtomic.sync(path, bytes);
}
