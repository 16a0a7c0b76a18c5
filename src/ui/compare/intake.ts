// The ways in for a second text.
import { MAX_TEXT_LENGTH } from "../../core/syntax/limits.ts";
import { readFile } from "../import/files.ts";
import { unwrap } from "../import/unwrapping.ts";
import { notify } from "../notices/notices.ts";
import { call } from "../service/connection.ts";
import { offerUndo, replaceText } from "../source/document.ts";
import { compareWith } from "./state.ts";

const refuse = (message: string) => notify({ topic: "compare", tone: "error", message });

export async function takeText(given: string, name?: string): Promise<void> {
  if (given.length > MAX_TEXT_LENGTH) return refuse(`That text is over the limit of ${MAX_TEXT_LENGTH / 2 ** 20} MB.`);
  if (given.trim() === "") return refuse("That text is empty, so there is nothing to compare with.");
  const text = given.replace(/\r\n?/g, "\n");
  if (!(await call((service) => service.isDiff(text)))) return compareWith(text, name);
  // A diff holds both sides.
  if (!replaceText(text, undefined, name)) return;
  offerUndo("Opened the diff in place of your text.");
  await unwrap(name);
}

export async function takeFile(file: File): Promise<void> {
  const text = await readFile(file);
  if (text !== undefined) await takeText(text, file.name);
}

export async function takeClipboard(): Promise<void> {
  const text = await navigator.clipboard?.readText().catch(() => undefined);
  if (text === undefined) refuse("The browser would not let the page paste. Press Ctrl+V in this tab instead.");
  else await takeText(text);
}
