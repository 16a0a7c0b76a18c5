import { Refusal, reasonOf, reportError } from "./exit.ts";

const BATCH_LENGTH = 1 << 16;
let isOpen: boolean | undefined;

/** Writes to standard output. False once nobody reads it, as after `| head`, which is no fault. */
export async function write(text: string): Promise<boolean> {
  if (isOpen === undefined) {
    isOpen = true;
    // The callback below hears of every failure.
    process.stdout.on("error", () => {});
  }
  if (!isOpen) return false;
  const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) => process.stdout.write(text, done));
  if (error && error.code !== "EPIPE") reportError(new Refusal(reasonOf(error) ?? error.message), "standard output");
  isOpen = !error;
  return isOpen;
}

/** Writes in batches, and stops asking for pieces when the reader has gone. */
export async function writeAll(pieces: Iterable<string>): Promise<void> {
  let batch = "";
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_LENGTH) continue;
    if (!(await write(batch))) return;
    batch = "";
  }
  if (batch) await write(batch);
}
