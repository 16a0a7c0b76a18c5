// How a file was saved, so that a new text can be saved in the same way.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** The text as the file has it. None if a byte does not decode, since saving the text would then lose that byte. */
export function decodeWhole(bytes: Buffer): string | undefined {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** With the encoding and the byte-order mark of the old bytes, and the line end that their text uses first. */
export function encodeLike(oldBytes: Buffer, oldText: string, text: string): Buffer {
  const [lineEnd] = /\r?\n/.exec(oldText) ?? /\r/.exec(oldText) ?? ["\n"];
  const encoding = getBOMEncoding(oldBytes);
  const whole = (encoding ? "\ufeff" : "") + (lineEnd === "\n" ? text : text.replaceAll("\n", lineEnd));
  const bytes = Buffer.from(whole, encoding?.startsWith("utf-16") ? "utf16le" : "utf8");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
