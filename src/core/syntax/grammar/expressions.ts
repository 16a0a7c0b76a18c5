import { Char, DIGIT, NAME_PART, NAME_START, OPERATOR_START } from "../characters.ts";
import { Role } from "../keywords.ts";
import { Kind } from "../kinds.ts";
import { BINARY_PRECEDENCE, CONDITIONAL_PRECEDENCE } from "../operators.ts";
import { type Parser, quoted } from "../parser.ts";
import type { NodeId } from "../tree.ts";

/**
 * Operands and constant expressions share one grammar, wider than ptxas's. The checker can then say why
 * `[%rd1-4]` is refused, where a narrow grammar could only point at it.
 */
export function parseExpression(p: Parser): void {
  const node = p.out.next;
  parseTerm(p);
  if (OPERATOR_START[p.char] !== 0) parseOperators(p, node, CONDITIONAL_PRECEDENCE);
}

function parseNested(p: Parser, parse: (p: Parser) => void): void {
  p.deepen();
  parse(p);
  p.expressionDepth--;
}

/** Parses `open item, item… close`, standing on `open`. */
export function parseEnclosed(p: Parser, kind: Kind, close: Char, parseItem: (p: Parser) => void): void {
  const node = p.open(kind);
  p.advance(p.start + 1);
  p.deepen();
  if (p.char !== close || kind === Kind.Address || kind === Kind.Vector) {
    do parseItem(p);
    while (p.eat(Char.Comma));
  }
  p.expressionDepth--;
  if (!p.eat(close)) p.expected(`\`,\` or \`${String.fromCharCode(close)}\``);
  p.close(node);
}

function parseTerm(p: Parser): void {
  if (NAME_START[p.char] !== 0) parseNamed(p);
  else if (p.atNumber()) parseNumberOrMask(p);
  else parsePunctuated(p);
}

function parseNamed(p: Parser): void {
  const { start, char, out } = p;
  const end = p.nameEnd();
  let kind = Kind.Name;
  if (end === start + 1) {
    if (char === Char.Underscore) kind = Kind.Sink;
    else if (char === Char.Percent || char === Char.Dollar) return p.expected("an operand");
  } else if (char === Char.UpperW && isWarpSize(p, end)) {
    kind = Kind.Integer;
  }
  p.advance(end);
  if (p.char === Char.Plus && kind === Kind.Name) return parseOffset(p, start, end);
  const node = out.leaf(kind, start, end);
  if (p.char !== Char.Comma && p.char !== Char.Semicolon && kind === Kind.Name) parseNameSuffix(p, node);
}

/** The one predefined constant is an integer literal to ptxas. */
function isWarpSize(p: Parser, end: number): boolean {
  return p.text.slice(p.start, end) === "WARP_SZ";
}

/** `name+4`, standing on the `+`. All that follows is the offset, so `a+1<<2` adds four. */
function parseOffset(p: Parser, nameStart: number, nameEnd: number): void {
  const node = p.out.open(Kind.Offset, nameStart);
  p.out.leaf(Kind.Name, nameStart, nameEnd);
  finishOffset(p, node);
}

function finishOffset(p: Parser, node: NodeId): void {
  p.advance(p.start + 1);
  parseNested(p, parseExpression);
  p.close(node);
}

function parseNameSuffix(p: Parser, node: NodeId): void {
  if (p.newlines > 0) return;
  if (p.char === Char.Dot) {
    parseSelector(p, node);
  } else if (p.char === Char.OpenBracket) {
    parseApplied(p, node, Kind.Index, Char.CloseBracket);
  } else if (p.char === Char.OpenParen) {
    parseApplied(p, node, Kind.Apply, Char.CloseParen);
    if (!p.at(Char.Plus)) return;
    p.out.wrap(node, Kind.Offset);
    finishOffset(p, node);
  }
}

/** `.x`, `.b0`, `.unified`. After a space, a keyword starts the next directive instead. */
function parseSelector(p: Parser, node: NodeId): void {
  if (p.start > p.previousEnd && (p.newlines > 0 || p.keyword().role !== Role.Unknown)) return;
  p.out.wrap(node, Kind.Select);
  p.dottedWord("a selector such as `.x`");
  p.close(node);
}

/** `array[1]`, `generic(x)` and `0xff(x)`. */
function parseApplied(p: Parser, node: NodeId, kind: Kind, close: Char): void {
  p.out.wrap(node, kind);
  p.advance(p.start + 1);
  parseNested(p, parseExpression);
  p.expect(close);
  p.close(node);
}

function parseNumberOrMask(p: Parser): void {
  const node = p.out.next;
  parseNumber(p);
  if (p.char === Char.OpenParen && p.numberKind === Kind.Integer) parseApplied(p, node, Kind.Apply, Char.CloseParen);
}

/** `wantedInteger` names what belongs here, where a float will not do. */
function parseNumber(p: Parser, wantedInteger?: string): void {
  const end = p.numberEnd();
  if (NAME_PART[p.bytes[end]] !== 0) p.fail("bad-literal", describeBadNumber(p.text.slice(p.start, p.tokenEnd())));
  else if (p.numberKind === Kind.Float && wantedInteger) p.expected(wantedInteger);
  else p.take(p.numberKind, end);
}

function describeBadNumber(text: string): string {
  const start = `${quoted(text)} is not a number in PTX`;
  if (/^0f/i.test(text)) return `${start}: \`0f\` takes exactly 8 hexadecimal digits.`;
  if (/^0d/i.test(text)) return `${start}: \`0d\` takes exactly 16 hexadecimal digits.`;
  if (/^0\d+$/.test(text)) return `${start}: a leading zero makes it octal, with the digits 0 to 7.`;
  if (/[ulf]$/i.test(text)) return `${start}: the only suffix is a capital \`U\`, on integers.`;
  return `${start}.`;
}

/** Sizes, counts and positions are plain integers, never expressions. */
export function parseInteger(p: Parser, what: string): void {
  if (p.char === Char.UpperW && isWarpSize(p, p.nameEnd())) p.take(Kind.Integer, p.nameEnd());
  else if (DIGIT[p.char] === 0) p.expected(what);
  else parseNumber(p, what);
}

export function parseString(p: Parser): void {
  if (p.char !== Char.Quote) p.expected("a string in double quotes");
  else if (p.stringEnd() > p.start) p.take(Kind.String, p.stringEnd());
  else p.fail("syntax", 'This string is not closed with `"` on its line.');
}

function parsePunctuated(p: Parser): void {
  const node = p.out.next;
  switch (p.char) {
    case Char.OpenBracket:
      parseEnclosed(p, Kind.Address, Char.CloseBracket, parseExpression);
      if (p.at(Char.Dot)) parseSelector(p, node);
      break;
    case Char.OpenBrace:
      parseEnclosed(p, Kind.Vector, Char.CloseBrace, parseExpression);
      break;
    case Char.OpenParen:
      parseParenthesizedOrCast(p);
      break;
    case Char.Minus:
    case Char.Plus:
    case Char.Bang:
    case Char.Tilde:
      p.open(Kind.Unary);
      p.take(Kind.Operator, p.start + 1);
      parseNested(p, parseTerm);
      p.close(node);
      break;
    default:
      p.expected("an operand");
  }
}

function parseParenthesizedOrCast(p: Parser): void {
  const { start } = p;
  p.advance(start + 1);
  const keyword = p.keyword();
  const isCast = keyword.role === Role.Type;
  const node = p.out.open(isCast ? Kind.Cast : Kind.Parenthesized, start);
  if (isCast) p.takeKeyword(Kind.Type, keyword);
  else parseNested(p, parseExpression);
  p.expect(Char.CloseParen);
  if (isCast) parseNested(p, parseTerm);
  p.close(node);
}

/** Debug data may name a section where a label could stand: `.debug_loc+86`. */
export function parseDatum(p: Parser): void {
  if (p.char !== Char.Dot || p.atNumber() || p.keyword().role !== Role.Unknown) return parseExpression(p);
  const { start } = p;
  const end = p.dottedWordEnd();
  if (end === start + 1) return p.expected("a value");
  p.advance(end);
  if (p.at(Char.Plus)) parseOffset(p, start, end);
  else p.out.leaf(Kind.Name, start, end);
}

function operatorHere(p: Parser): string {
  // `%2` is a name, so `7 %2` is not a remainder.
  if (!OPERATOR_START[p.char] || (p.char === Char.Percent && NAME_PART[p.bytes[p.start + 1]])) return "";
  const pair = p.text.slice(p.start, p.start + 2);
  return BINARY_PRECEDENCE.has(pair) ? pair : pair[0];
}

/** Precedence climbing over the operand at `left`. Each operator nests it one level deeper. */
function parseOperators(p: Parser, left: NodeId, loosest: number): void {
  const depth = p.expressionDepth;
  for (;;) {
    const operator = operatorHere(p);
    const precedence = operator === "?" ? CONDITIONAL_PRECEDENCE : BINARY_PRECEDENCE.get(operator);
    if (precedence === undefined || precedence < loosest) break;
    p.deepen();
    if (p.failure) break;
    if (operator === "?") parseConditional(p, left);
    else if (operator === "|" && isDestination(p.out.kind(left))) parsePair(p, left);
    else parseBinary(p, left, operator, precedence);
    p.close(left);
  }
  p.expressionDepth = depth;
}

function isDestination(kind: Kind): boolean {
  return kind === Kind.Name || kind === Kind.Sink || kind === Kind.Vector || kind === Kind.Select;
}

function parsePair(p: Parser, left: NodeId): void {
  p.out.wrap(left, Kind.Pair);
  p.advance(p.start + 1);
  parseTerm(p);
}

function parseBinary(p: Parser, left: NodeId, operator: string, precedence: number): void {
  p.out.wrap(left, Kind.Binary);
  p.take(Kind.Operator, p.start + operator.length);
  const right = p.out.next;
  parseTerm(p);
  parseOperators(p, right, precedence + 1);
}

function parseConditional(p: Parser, condition: NodeId): void {
  p.out.wrap(condition, Kind.Conditional);
  p.advance(p.start + 1);
  parseExpression(p);
  p.expect(Char.Colon);
  parseExpression(p);
}
