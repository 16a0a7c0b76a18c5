import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { describeBinary } from "../../core/extract/foreign.ts";
import { MAX_TEXT_LENGTH } from "../../core/syntax/limits.ts";
import { dismiss, notify } from "../notices/notices.ts";
import { offerUndo, replaceText } from "../source/document.ts";
import { showStart, unwrap } from "./unwrapping.ts";

export interface DropTarget {
  title: string;
  take(file: File): void;
}

/** The parts of the page that take a dropped file for themselves. */
export const dropTargets = new Map<Element, DropTarget>();

/** Nothing if the file is refused, and then a notice says why. */
export async function readFile(file: File): Promise<string | undefined> {
  const refuse = (why: string): undefined => {
    notify({ topic: "file", tone: "error", message: `“${file.name}” was not opened. ${why}` });
  };
  dismiss("file");
  if (file.size > MAX_TEXT_LENGTH) return refuse(`It is over the limit of ${MAX_TEXT_LENGTH / 2 ** 20} MB.`);
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse("It is a folder, or cannot be read.");
  const text = legacyHookDecode(bytes);
  const binary = describeBinary(text);
  return binary ? refuse(binary.replaceAll("`", "")) : text;
}

export async function openFile(file: File): Promise<void> {
  const text = await readFile(file);
  if (text === undefined || !replaceText(text, undefined, file.name)) return;
  showStart();
  offerUndo(`Opened “${file.name}”.`);
  await unwrap(file.name);
}
