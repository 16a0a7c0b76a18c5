import { Char } from "./characters.ts";
import { parseStatement } from "./grammar/statements.ts";
import { Flag } from "./kinds.ts";
import { Parser, type SyntaxProblem } from "./parser.ts";
import type { NodeId, Tree } from "./tree.ts";

/**
 * One top-level item with its comments: the unit of reparsing, rechecking and reprinting. It runs from the end of
 * the previous item's line to the end of its own last token, so items that share a line share a chunk.
 * Offsets count in `tree.text`; only the module knows where the chunk stands in the document.
 */
export interface Chunk {
  readonly tree: Tree;
  readonly start: number;
  readonly end: number;
  /** The chunk's top-level nodes are the siblings from `firstNode` up to `endNode`. */
  readonly firstNode: NodeId;
  readonly endNode: NodeId;
  /** How far past `end` the parser looked before it was sure that the chunk ended. */
  readonly lookahead: number;
  readonly problems: readonly SyntaxProblem[];
}

type Draft = { -readonly [Key in keyof Chunk]: Chunk[Key] };

const NO_PROBLEMS: readonly SyntaxProblem[] = [];
const NUL_MESSAGE = "The text holds a NUL character. The driver takes it as the end of the PTX, but ptxas refuses it.";

/**
 * Parses chunks until `isLast` accepts one's end. At the end of the text a last chunk, often without nodes,
 * takes the remaining comments and space.
 */
export function parseChunks(text: string, startsDocument: boolean, isLast?: (end: number) => boolean): Chunk[] {
  const p = new Parser(text);
  const drafts: Draft[] = [];
  let start = 0;
  for (let isDone = false; !isDone; ) {
    const firstNode = p.out.next;
    const isTail = p.char === Char.End;
    if (isTail) p.placeComments();
    else parseLine(p);
    const end = isTail ? text.length : Math.max(p.previousEnd, p.out.lastEnd);
    const nul = text.slice(start, end).indexOf("\0");
    if (nul >= 0) p.report("nul-character", start + nul, start + nul + 1, NUL_MESSAGE);
    const lookahead = p.lineEnd(Math.max(p.furthest, p.start)) - end;
    const problems = p.problems.length > 0 ? p.problems.splice(0) : NO_PROBLEMS;
    // The tree is known only when all its chunks are.
    drafts.push({ tree: undefined as never, start, end, firstNode, endNode: p.out.next, lookahead, problems });
    start = end;
    isDone = isTail || (isLast?.(end) ?? false);
  }
  if (startsDocument) p.out.unflag(0, Flag.BlankLineBefore);
  const tree = p.out.finish(text, p.bytes, p.isAscii);
  for (const draft of drafts) draft.tree = tree;
  return drafts;
}

/** Parses statements until one ends its line. */
function parseLine(p: Parser): void {
  do {
    parseStatement(p, p.keyword());
    if (p.comments.length > 0) p.placeComments(true);
  } while (p.char !== Char.End && p.newlines === 0 && p.comments.length === 0);
}
