import { Char } from "../characters.ts";
import { type Keyword, PROTOTYPE_TUNING, Role } from "../keywords.ts";
import { Kind } from "../kinds.ts";
import type { Parser } from "../parser.ts";
import { parseAttributes, parseDeclaredName, parseParameter } from "./declarations.ts";
import { parseDirective } from "./directives.ts";
import { parseEnclosed } from "./expressions.ts";
import { endsParameter, recover } from "./recovery.ts";

/**
 * From `.entry` or `.func` up to the body. Returns whether a semicolon may follow, which a kernel's tuning
 * directives rule out.
 */
export function parseFunctionHeader(p: Parser, keyword: Keyword): boolean {
  p.takeKeyword(Kind.Keyword, keyword);
  if (p.keyword().role === Role.Attribute) parseAttributes(p);
  if (keyword.name === "func" && p.char === Char.OpenParen)
    parseEnclosed(p, Kind.Returns, Char.CloseParen, parseParameter);
  parseDeclaredName(p, "the function's name");
  if (p.char === Char.OpenParen) parseParameters(p);
  else if (p.keyword().name === "param") p.expected("`(` before the parameters");
  return parseTuning(p);
}

/** One broken parameter costs that parameter, and comments stay beside theirs. */
function parseParameters(p: Parser): void {
  const list = p.open(Kind.Parameters);
  p.advance(p.start + 1);
  for (let isFirst = true; isFirst ? !p.at(Char.CloseParen) : eatParameterComma(p); isFirst = false) {
    if (p.char === Char.End || endsParameterList(p)) return p.expected("a parameter");
    if (p.comments.length > 0) p.placeComments();
    const from = { start: p.start, node: p.out.next, problemCount: p.problems.length };
    p.statementStart = p.start;
    parseParameter(p);
    if (!p.at(Char.End) && !endsParameter(p, 0, Char.End) && p.keyword().name !== "param") p.expected("`,` or `)`");
    if (p.failure) recover(p, from, endsParameter);
  }
  if (p.at(Char.CloseParen) && p.comments.length > 0) p.placeComments();
  if (!p.eat(Char.CloseParen)) p.expected("`,` or `)`");
  p.close(list);
}

function endsParameterList(p: Parser): boolean {
  return p.char === Char.CloseParen || p.char === Char.OpenBrace || p.char === Char.Semicolon;
}

function eatParameterComma(p: Parser): boolean {
  if (p.eat(Char.Comma)) return true;
  if (p.keyword().name !== "param") return false;
  p.report("missing-comma", p.previousEnd, p.previousEnd, "This parameter needs a `,` before the next one.");
  return true;
}

function parseTuning(p: Parser): boolean {
  let takesSemicolon = true;
  for (let keyword = p.keyword(); keyword.role === Role.Tuning || keyword.name === "pragma"; keyword = p.keyword()) {
    parseDirective(p, keyword);
    takesSemicolon = PROTOTYPE_TUNING.includes(keyword.name);
  }
  return takesSemicolon;
}

/** `.callprototype (.param .b32 _) _ (.param .b64 _) .noreturn;` */
export function parseCallPrototype(p: Parser): void {
  const node = p.open(Kind.CallPrototype);
  p.skipKeyword();
  if (p.char === Char.OpenParen) parseEnclosed(p, Kind.Returns, Char.CloseParen, parseParameter);
  if (!p.eatWord("_")) p.expected("`_` in place of the function's name");
  if (p.char === Char.OpenParen) parseEnclosed(p, Kind.Parameters, Char.CloseParen, parseParameter);
  for (let keyword = p.keyword(); keyword.role === Role.Tuning; keyword = p.keyword()) parseDirective(p, keyword);
  p.semicolon();
  p.close(node);
}

const FUNCTION_START = /(?:\.(?:visible|weak)\s*)?\.(?:entry|func)\b/y;
/** A semicolon after a string ends a `.pragma`, not the header. */
const HEADER_END = /[{}]|(?<!"\s{0,8});|\.(?:entry|func)\b|$/g;

/** Whether a function with a body, or a section, starts here. Neither nests, so the open blocks lack a `}`. */
export function atTopLevelDefinition(p: Parser, { role }: Keyword): boolean {
  if (role !== Role.Linkage && role !== Role.Function) return role === Role.Section;
  FUNCTION_START.lastIndex = p.start;
  if (!FUNCTION_START.test(p.text)) return false;
  HEADER_END.lastIndex = FUNCTION_START.lastIndex;
  const { index } = HEADER_END.exec(p.text) as RegExpExecArray;
  p.furthest = Math.max(p.furthest, index);
  return p.bytes[index] === Char.OpenBrace;
}
