import { Char, NAME_START } from "../characters.ts";
import { type Keyword, Role } from "../keywords.ts";
import { Flag, Kind } from "../kinds.ts";
import { MAX_NESTING } from "../limits.ts";
import { type Parser, quoted } from "../parser.ts";
import type { NodeId } from "../tree.ts";
import { parseDeclarationRest } from "./declarations.ts";
import { DWARF, parseDirective, parseDwarf, parseFile, parseLoc, parsePreprocessorLine } from "./directives.ts";
import { atTopLevelDefinition, parseCallPrototype, parseFunctionHeader } from "./functions.ts";
import { parseGuardedInstruction, parseLabelOrInstruction } from "./instructions.ts";
import { endsBlock, endsFunctionHeader, endsStatement, recover } from "./recovery.ts";

const enum Body {
  Function,
  Block,
  Section,
}

/** Any statement parses anywhere, so that fragments do. The checker knows what belongs where. */
export function parseStatement(p: Parser, keyword: Keyword, inSection = false): void {
  if (p.comments.length > 0) p.placeComments();
  const { start, newlines } = p;
  const node = p.out.next;
  const problemCount = p.problems.length;
  p.statementStart = start;

  if (NAME_START[p.char] !== 0) parseLabelOrInstruction(p);
  else if (p.char === Char.Dot) parseDotted(p, keyword, inSection);
  else parsePunctuated(p);

  if (p.failure)
    recover(p, { start, node, problemCount }, p.bytes[start] === Char.OpenBrace ? endsBlock : endsStatement);
  if (newlines > 1) p.out.flag(node, Flag.BlankLineBefore);
}

function parsePunctuated(p: Parser): void {
  switch (p.char) {
    case Char.At:
      if (p.bytes[p.start + 1] === Char.At && p.text.startsWith(DWARF, p.start)) parseDwarf(p);
      else parseGuardedInstruction(p);
      break;
    case Char.OpenBrace:
      if (p.blockDepth < MAX_NESTING) parseBlock(p, Body.Block);
      else p.fail("too-deep", `Blocks are nested more than ${MAX_NESTING} deep.`);
      break;
    case Char.CloseBrace:
      p.report("unmatched-brace", p.start, p.start + 1, "This `}` has no `{` to close.");
      p.take(Kind.Unparsed, p.start + 1);
      break;
    case Char.Hash:
      parsePreprocessorLine(p);
      break;
    case Char.Semicolon:
      p.fail(
        "syntax",
        "This `;` ends nothing. PTX has no empty statement, and no `;` after `}`, `.loc` or the header.",
      );
      break;
    default:
      p.fail("syntax", `Expected an instruction, a directive or a label, but found ${p.describeToken()}.`);
  }
}

function parseDotted(p: Parser, keyword: Keyword, inSection: boolean): void {
  switch (keyword.role) {
    case Role.Loc:
      return parseLoc(p);
    case Role.File:
      return parseFile(p);
    case Role.Section:
      return parseSection(p);
    case Role.CallPrototype:
      return parseCallPrototype(p);
    case Role.Header:
    case Role.Statement:
    case Role.Tuning:
      return parseDirective(p, keyword);
    case Role.Unknown:
      return p.fail("unknown-directive", `${quoted(p.text.slice(p.start, p.tokenEnd()))} is not a directive.`);
    default:
      return inSection && keyword.role === Role.Type ? parseDirective(p, keyword) : parseDefinition(p, keyword);
  }
}

/** A function or a declaration: both may start with a linkage. */
function parseDefinition(p: Parser, first: Keyword): void {
  const from = { start: p.start, node: p.out.next, problemCount: p.problems.length };
  if (first.role === Role.Linkage) p.takeKeyword(Kind.Linkage, first);
  const keyword = first.role === Role.Linkage ? p.keyword() : first;
  const kind = keyword.role === Role.Function ? Kind.Function : Kind.Declaration;
  if (first.role === Role.Linkage) p.out.wrap(from.node, kind);
  else p.open(kind);

  if (kind === Kind.Declaration) {
    parseDeclarationRest(p);
    // A misspelt `.entry` must not turn each parameter into an error of its own.
    if (!p.failure || first.role !== Role.Linkage || keyword.role !== Role.Unknown) return p.close(from.node);
  } else {
    const takesSemicolon = parseFunctionHeader(p, keyword);
    if (!p.failure) return parseBodyOrEnd(p, from.node, takesSemicolon);
  }
  recover(p, from, endsFunctionHeader);
  if (p.char === Char.OpenBrace && p.blockDepth === 0) parseBlock(p, Body.Function);
}

function parseBodyOrEnd(p: Parser, node: NodeId, takesSemicolon: boolean): void {
  const bodyLacksBrace = (NAME_START[p.char] !== 0 && p.atLineStart()) || p.keyword().name === "reg";
  if (p.blockDepth === 0 && (p.char === Char.OpenBrace || bodyLacksBrace)) parseBlock(p, Body.Function);
  else if (takesSemicolon) p.eat(Char.Semicolon);
  p.close(node);
}

function parseSection(p: Parser): void {
  const node = p.open(Kind.Section);
  p.skipKeyword();
  p.dottedWord("a section's name, such as `.debug_info`");
  if (p.char === Char.OpenBrace) parseBlock(p, Body.Section);
  else p.expected("`{`");
  p.close(node);
}

function parseBlock(p: Parser, body: Body): void {
  const { start } = p;
  const node = p.open(Kind.Block);
  if (!p.eat(Char.OpenBrace)) {
    p.report("missing-brace", p.previousEnd, p.previousEnd, "The function's body needs a `{` here.");
  }
  p.blockDepth++;
  while (p.char !== Char.CloseBrace && p.char !== Char.End) {
    const keyword = p.keyword();
    if (p.char === Char.Dot && atTopLevelDefinition(p, keyword)) break;
    parseStatement(p, keyword, body === Body.Section);
  }
  p.blockDepth--;

  const isClosed = p.char === Char.CloseBrace;
  if (p.comments.length > 0) p.placeComments(!isClosed);
  if (isClosed) p.advance(p.start + 1);
  else reportUnclosed(p, node, start, body);
  p.close(node);
}

function reportUnclosed(p: Parser, node: NodeId, start: number, body: Body): void {
  p.out.flag(node, Flag.Unclosed);
  // The outermost block speaks for all that are open, and a comment that swallowed the brace speaks for itself.
  if (p.blockDepth > 0 || p.bytes[start] !== Char.OpenBrace || p.endsInOpenComment()) return;
  const code = body === Body.Block ? "unclosed-block" : "unclosed-function";
  p.report(code, start, start + 1, "This `{`, or one inside it, is never closed with `}`.");
}
