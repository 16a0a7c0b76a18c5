import { getSystemErrorMap } from "node:util";
import { printable } from "./terminal.ts";

export const enum Exit {
  Fine = 0,
  Findings = 1,
  Trouble = 2,
}

/** Misuse, or a file that cannot be used. Its message is all that the user needs. */
export class Refusal extends Error {}

/** The worst status stays. */
export function exitWith(status: Exit): void {
  process.exitCode = Math.max(Number(process.exitCode ?? Exit.Fine), status);
}

export function complain(message: string, status: Exit): void {
  // Unlike the bare stream, the console survives a closed pipe.
  console.error(printable(message));
  exitWith(status);
}

/** The plain words for a refusal or a failed system call. Anything else is a bug, and has none. */
export function reasonOf(error: unknown): string | undefined {
  if (error instanceof Refusal) return error.message;
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
}

export function reportError(error: unknown, subject = "ptx-playground"): void {
  const reason = reasonOf(error);
  if (reason === undefined) console.error(error);
  complain(`${subject}: ${reason ?? "This is a bug in PTX Playground."}`, Exit.Trouble);
}
