import type { Problem } from "../core/check/findings.ts";
import { type Colour, paint, printable } from "./terminal.ts";

const COLOURS: Record<Problem["severity"], Colour> = { error: "red", warning: "yellow", info: "blue" };
/** How much of a long line is shown before and after the start of the fault. */
const [BEFORE, AFTER] = [60, 80];

export function headline(file: string, { line, column, severity, message, code }: Problem): string {
  const place = paint("bold", `${printable(file)}:${line}:${column}:`);
  return `${place} ${paint(COLOURS[severity], `${severity}:`)} ${printable(message)} ${paint("dim", `[${code}]`)}\n`;
}

/** The fault's first line, with a mark under the fault. */
export function codeFrame(text: string, { start, end, line, column, severity }: Problem): string {
  const shown = (part: string) => printable(part).replaceAll("\t", "    ");
  const isCut = column - 1 > BEFORE;
  const before = (isCut ? "…" : "") + shown(text.slice(start - (isCut ? BEFORE : column - 1), start));
  const [rest] = text.slice(start, start + AFTER + 1).split(/\r?\n/, 1);
  const after = rest.slice(0, AFTER);
  const mark = "^".repeat(Math.max(shown(after.slice(0, end - start)).length, 1));
  const number = String(line).padStart(5);
  return (
    `${paint("dim", `${number} |`)} ${before}${shown(after)}${rest.length > AFTER ? "…" : ""}\n` +
    `${paint("dim", `${" ".repeat(number.length)} |`)} ${" ".repeat(before.length)}${paint(COLOURS[severity], mark)}\n`
  );
}
