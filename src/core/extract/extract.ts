import { fromDemangled, hasDemangledNames } from "./demangled.ts";
import { fromDiff } from "./diff.ts";
import { fromFences } from "./fences.ts";
import { describeBinary } from "./foreign.ts";
import { fromEscaped, fromHostCode } from "./host-code.ts";
import { fromListing } from "./listing.ts";
import { joinLabels, type Piece, pieceOf, type Unwrapper } from "./piece.ts";
import { fromPrefixed } from "./prefixes.ts";
import { blankComments, isMostlyPtx, isStatement, tellingLines } from "./recognize.ts";

/** The first that finds something wins, and searches what it finds for the next wrapper. */
const UNWRAPPERS: readonly Unwrapper[] = [
  fromEscaped,
  fromFences,
  fromDiff,
  fromPrefixed,
  fromHostCode,
  fromListing,
  fromDemangled,
];
const MOST_WRAPPERS = 4;
const EDGE = 1 << 13;
const COLOUR = new RegExp(String.raw`${"\x1b"}\[[\d;]*m`, "g");

/** The PTX inside something else: a dump, a log, Markdown, a diff, strings or inline asm. Plain PTX gives `[]`. */
export function extract(text: string): Piece[] {
  if (isPlainModule(text) || describeBinary(text)) return [];
  const clean = text
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(COLOUR, "")
    .replaceAll("\u00a0", " ");
  return labelled(unwrap(clean, MOST_WRAPPERS, false));
}

/** The usual case, settled without reading the text line by line. */
function isPlainModule(text: string): boolean {
  const head = blankComments(text.slice(0, EDGE));
  if (!/^\s*\.version\s[^\\]*$/.test(tellingLines(head)[0] ?? "") || /```|~~~/.test(head)) return false;
  // Of a banner, the rule under it is quickest to look for.
  const mayBeWrapped =
    hasDemangledNames(head) ||
    text.slice(-EDGE).includes("ptxas") ||
    text.includes("========") ||
    text.slice(0, 1 << 20).includes(")_param_");
  return !mayBeWrapped;
}

function unwrap(text: string, depth: number, isInside: boolean): Piece[] {
  const code = blankComments(text);
  const search = (inner: string) => unwrap(inner, depth - 1, true);
  for (const unwrapper of depth > 0 && !isPlainModule(text) ? UNWRAPPERS : []) {
    const pieces = unwrapper({ text, code }, search);
    if (pieces.length > 0) return pieces;
  }
  return isInside && isMostlyPtx(code) ? [pieceOf(text)] : [];
}

/** Adds what each piece is to where it was found, and numbers those that still read the same. */
function labelled(pieces: Piece[]): Piece[] {
  const labels = pieces.map(({ label, text, side }) => (side ? label : joinLabels(label, ...describe(text))) || "PTX");
  const totals = new Map<string, number>();
  const numbers = labels.map((label) => totals.set(label, (totals.get(label) ?? 0) + 1).get(label));
  return pieces.map((piece, i) => ({
    ...piece,
    label: totals.get(labels[i]) === 1 ? labels[i] : `${labels[i]} (${numbers[i]})`,
  }));
}

/** The target and the first kernel, or else the first instruction. */
function describe(text: string): (string | undefined)[] {
  const code = blankComments(text.slice(0, EDGE));
  const target = /\.target\s+(\w+)/.exec(code)?.[1];
  const kernel = /\.entry\s+([\w$]+)/.exec(code)?.[1];
  if (target || kernel) return [target, kernel];
  const instruction = tellingLines(code).find((line) => isStatement(line) && !/^[\s{]*\./.test(line));
  return [instruction?.match(/(?<![\w%@!$])[a-z][\w.:]*/)?.[0]];
}
