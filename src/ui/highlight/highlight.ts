// Sorts PTX into colours one line at a time, for the editors and for every other place that shows code.
// It knows no opcodes: a word that starts a statement is one.
import type { Place } from "../../core/service/index.ts";

export const TOKEN_KINDS = [
  "opcode",
  "modifier",
  "type",
  "directive",
  "register",
  "symbol",
  "number",
  "string",
  "comment",
  "punctuation",
] as const;
export type TokenKind = (typeof TOKEN_KINDS)[number];

export interface LineState {
  inComment: boolean;
  /** Where the next token stands. */
  place: Place;
}
export const INITIAL_STATE: LineState = { inComment: false, place: "start" };

const TOKEN =
  /(\/\/.*|\/\*.*?(?:\*\/|$))|("(?:\\.|[^"\\])*"?)|(\.[\w$]+(?:::\w+)*)|(\d(?:[\d.]*[eE][+-]\d|[\w.])*)|(@!?\s*)?([%\w$]+)|(^\s*#.*)|\S/gs;
const TYPE = /^\.(?:(?:[bsuf]|bf|tf)\d+|u?e\dm\d|pred)(?:x\d+)?$/;
const BEFORE_COLON = /\s*:(?!:)/y;
const BEFORE_SEPARATOR = /\s*[,)]/y;
const COMPONENT = /^\.[xyzwrgba]$/;

/** Calls `emit` with the start of each token, and returns the state for the next line. */
export function highlightLine(line: string, state: LineState, emit: (start: number, kind: TokenKind) => void) {
  let { inComment, place } = state;
  let last = place === "start" ? ";" : ",";
  const follows = (pattern: RegExp) => {
    pattern.lastIndex = TOKEN.lastIndex;
    return pattern.test(line);
  };

  TOKEN.lastIndex = 0;
  if (inComment) {
    emit(0, "comment");
    const close = line.indexOf("*/");
    if (close < 0) return state;
    inComment = false;
    TOKEN.lastIndex = close + 2;
  }

  let inLabel = false;
  for (let match = TOKEN.exec(line); match; match = TOKEN.exec(line)) {
    const [text, comment, string, dotted, number, guard, word, preprocessor] = match;
    let kind: TokenKind = "punctuation";
    if (comment) {
      inComment = comment[1] === "*" && (comment.length < 4 || !comment.endsWith("*/"));
      emit(match.index, "comment");
      continue;
    }
    if (preprocessor) kind = "directive";
    else if (string) kind = "string";
    else if (number) kind = "number";
    else if (dotted) {
      if (place === "start") place = "directive";
      if (TYPE.test(dotted)) kind = "type";
      else if (COMPONENT.test(dotted) && place !== "mnemonic") kind = "register";
      else kind = place === "directive" ? "directive" : "modifier";
    } else if (word) {
      inLabel = place === "start" && follows(BEFORE_COLON);
      if (guard || word[0] === "%" || word === "_") kind = "register";
      else kind = place === "start" && !inLabel && !follows(BEFORE_SEPARATOR) ? "opcode" : "symbol";
    }
    emit(match.index, kind);

    if (kind === "opcode") place = "mnemonic";
    else if (text === ";" || (text === "{" && place === "directive")) place = "start";
    else if (text === ")" && place === "start") place = "directive";
    else if (text === "=" || (place === "mnemonic" && !dotted)) place = "operands";
    else if (place === "start" && !guard && !inLabel && !"{}".includes(text)) place = "operands";
    last = text;
  }
  // A line that ends in mid-air goes on; any other ends its statement, so a missing semicolon costs nothing.
  if (!",(={".includes(last)) place = "start";
  return { inComment, place };
}
