// PTX among other lines, as cuobjdump, a build log or an email has it.
import { type LoggedMessage, type Piece, pieceOf, type Unwrapper } from "./piece.ts";
import { isMostlyPtx, isPtxLine, LINE_HEAD, startsAsPtx } from "./recognize.ts";

const HEADER = /(?<![^\s:])\.version[ \t]+\d+\.\d+\s+\.target\b/g;
export const BANNER = /^Fatbin \w+ code:/m;
const PTXAS_LINE = /^ptxas\b.{0,300}?\b(?:error|fatal|warning|info) *:/m;
const PTXAS_MESSAGE = /, line (\d+); (error|fatal|warning) *: *(.*)/g;
const CLOSING_LINE = /^\s*[{})][\s{});]*$|^\s*\$?[A-Z_$]+[\w$]*\d:\s*$/;

export const fromListing: Unwrapper = ({ text, code }) => {
  const isDump = BANNER.test(code);
  const isLog = PTXAS_LINE.test(code);
  if (!isDump && !isLog && startsAsPtx(code)) return [];
  const starts = [...code.matchAll(HEADER)].map(({ index }) => index);
  if (starts.length === 0 && isLog && isMostlyPtx(code)) starts.push(firstPtxLine(code));

  let previousEnd = 0;
  const pieces = starts.map((start, i) => {
    const rest = code.slice(start, starts[i + 1]);
    const from = withLeadingComments(text, code, start, previousEnd);
    previousEnd = start + ptxLength(rest.split(BANNER, 1)[0]);
    const note = isDump ? "Set aside cuobjdump's banners." : "Set aside the text around the PTX.";
    return pieceOf(`${text.slice(from, previousEnd).trimEnd()}\n`, { notes: [note] });
  });
  return attachMessages(pieces, text);
};

function firstPtxLine(code: string): number {
  const lines = code.split("\n");
  return lines.slice(0, lines.findIndex(isPtxLine)).reduce((length, line) => length + line.length + 1, 0);
}

/** Up to the last line that is PTX, so that a mistake in the middle cuts nothing off. */
function ptxLength(code: string): number {
  for (let end = code.length; end > 0; ) {
    const start = code.lastIndexOf("\n", end - 1) + 1;
    const line = code.slice(start, Math.min(end, start + LINE_HEAD));
    if (isPtxLine(line) || CLOSING_LINE.test(line) || line.trimEnd().endsWith(";")) return end;
    end = start - 1;
  }
  return code.length;
}

/** They count in the line numbers of ptxas's messages. */
function withLeadingComments(text: string, code: string, start: number, floor: number): number {
  const afterOtherText = floor + code.slice(floor, start).trimEnd().length;
  return afterOtherText + text.slice(afterOtherText, start + 1).search(/\S/);
}

/** Gives the messages in a log to its only piece, whose first line ptxas knew as `firstLine`. */
export function attachMessages(pieces: Piece[], log: string, firstLine = 1): Piece[] {
  const [piece] = pieces;
  if (!piece || piece.messages.length > 0 || pieces.some(({ text }) => text !== piece.text)) return pieces;
  const byText = new Map<string, LoggedMessage>();
  for (const [whole, line, severity, message] of log.matchAll(PTXAS_MESSAGE)) {
    byText.set(whole, {
      line: Number(line) - firstLine + 1,
      severity: severity === "warning" ? "warning" : "error",
      message: message.trim(),
    });
  }
  if (byText.size === 0) return pieces;
  const lineCount = piece.text.split("\n").length;
  const messages = [...byText.values()].filter(({ line }) => line >= 1 && line < lineCount);
  const notes = [...byText.values()]
    .slice(0, 3)
    .map(({ line, severity, message }) => `ptxas ${severity} on line ${line}: ${message}`);
  return [{ ...piece, messages, notes: [...piece.notes, ...notes] }];
}
