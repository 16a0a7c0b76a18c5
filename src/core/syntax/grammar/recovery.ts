import { Char, DIGIT } from "../characters.ts";
import { Role } from "../keywords.ts";
import { Kind } from "../kinds.ts";
import type { Parser, SyntaxProblem } from "../parser.ts";
import type { NodeId } from "../tree.ts";

/** A guard, a preprocessor line, a label, a mnemonic with an operand, or a dotted mnemonic alone. No operand looks so. */
const STATEMENT_START = /[@#]|[\w$%]+[ \t]*:(?!:)|[a-z][\w.:]*[ \t]+(?:[\w$[{]|%\w)|[a-z]\w*\.[\w.:]{2,}[ \t]*;/iy;

export function atLikelyStatement(p: Parser): boolean {
  STATEMENT_START.lastIndex = p.start;
  return !DIGIT[p.char] && STATEMENT_START.test(p.text);
}

/** Where a statement began, so that it can be read again as plain text. */
export interface Checkpoint {
  readonly start: number;
  readonly node: NodeId;
  readonly problemCount: number;
}

/** Decides, standing on the token after those skipped so far, whether the broken text ends before it. */
export type EndsBefore = (p: Parser, depth: number, previous: Char) => boolean;

/** Replaces what was built since the checkpoint with one `Unparsed` leaf, and reports the failure. */
export function recover(p: Parser, from: Checkpoint, endsBefore: EndsBefore): void {
  const failure = p.failure as SyntaxProblem;
  p.furthest = Math.max(p.furthest, p.start);
  p.failure = undefined;
  p.expressionDepth = 0;
  p.out.next = from.node;
  p.problems.length = from.problemCount;
  p.comments = p.comments.filter((comment) => comment.start < from.start);
  p.advance(from.start);

  const earlierComments = p.comments.length;
  let depth = 0;
  let previous: Char;
  do {
    previous = p.char;
    if (previous === Char.OpenBrace) depth++;
    else if (previous === Char.CloseBrace && depth > 0) depth--;
    // Comments between the skipped tokens stay in the leaf's text.
    p.comments.length = earlierComments;
    p.advance(p.tokenEnd());
  } while (p.char !== Char.End && !endsBefore(p, depth, previous));

  const end = p.previousEnd;
  p.out.leaf(Kind.Unparsed, from.start, end);
  if (failure.start <= end) p.problems.push(failure);
  else p.report("syntax", end, end, "This statement stops before it is complete.");
}

const CONTINUES_ON_NEXT_LINE = new Set([Char.Comma, Char.OpenParen, Char.OpenBrace, Char.OpenBracket, Char.Equals]);
const CONTINUES_PREVIOUS_LINE = new Set([
  Char.Comma,
  Char.OpenParen,
  Char.CloseParen,
  Char.Semicolon,
  Char.CloseBracket,
]);

export const endsStatement: EndsBefore = (p, depth, previous) => {
  if (previous === Char.Semicolon || (p.char === Char.CloseBrace && depth === 0)) return true;
  if (!p.atLineStart()) return false;
  if (p.keyword().role !== Role.Unknown || atLikelyStatement(p)) return true;
  return depth === 0 && !CONTINUES_ON_NEXT_LINE.has(previous) && !CONTINUES_PREVIOUS_LINE.has(p.char);
};

export const endsParameter: EndsBefore = (p) =>
  p.char === Char.Comma ||
  p.char === Char.CloseParen ||
  p.char === Char.OpenBrace ||
  p.char === Char.Semicolon ||
  (p.atLineStart() && (p.keyword().role !== Role.Unknown || atLikelyStatement(p)));

export const endsFunctionHeader: EndsBefore = (p, _depth, previous) => {
  if (previous === Char.Semicolon || p.char === Char.OpenBrace) return true;
  const { role } = p.keyword();
  return p.atLineStart() && (role === Role.Linkage || role === Role.Function);
};

export const endsBlock: EndsBefore = (_p, depth) => depth === 0;
