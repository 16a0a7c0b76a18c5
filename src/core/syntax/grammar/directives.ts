import { Char, DIGIT } from "../characters.ts";
import { type Keyword, Role, TUNING_FLAGS } from "../keywords.ts";
import { Kind } from "../kinds.ts";
import type { Parser } from "../parser.ts";
import { parseCount } from "./declarations.ts";
import { parseDatum, parseInteger, parseString } from "./expressions.ts";

function parseVersionNumber(p: Parser): void {
  const end = p.tokenEnd();
  if (DIGIT[p.char] && /^\d+\.\d+$/.test(p.text.slice(p.start, end))) p.take(Kind.Float, end);
  else p.expected("a version such as `8.0`");
}

function parseLabelOrRange(p: Parser): void {
  const node = p.out.next;
  p.name("a label");
  if (p.char !== Char.Less) return;
  p.out.wrap(node, Kind.Variable);
  parseCount(p);
  p.close(node);
}

const parseFunctionName = (p: Parser): void => p.name("a function's name");
const parseWholeNumber = (p: Parser): void => parseInteger(p, "an integer");

const ARGUMENT_PARSERS = new Map<string, (p: Parser) => void>([
  ["version", parseVersionNumber],
  ["target", (p) => p.name("a target such as `sm_90`")],
  ["pragma", parseString],
  ["alias", parseFunctionName],
  ["calltargets", parseFunctionName],
  ["branchtargets", parseLabelOrRange],
]);

/** A keyword and a list of arguments: the header, tuning directives, `.pragma` and its like, and section data. */
export function parseDirective(p: Parser, keyword: Keyword): void {
  const node = p.open(Kind.Directive);
  p.takeKeyword(Kind.Keyword, keyword);
  if (keyword.role !== Role.Tuning || !TUNING_FLAGS.includes(keyword.name)) {
    const parseArgument = keyword.role === Role.Type ? parseDatum : ARGUMENT_PARSERS.get(keyword.name);
    do (parseArgument ?? parseWholeNumber)(p);
    while (p.eat(Char.Comma));
  }
  if (keyword.role === Role.Statement) p.semicolon("`,`");
  p.close(node);
}

/** `.file 1 "a.cu", timestamp, size` */
export function parseFile(p: Parser): void {
  const node = p.open(Kind.File);
  p.skipKeyword();
  parseInteger(p, "the file's number");
  parseString(p);
  if (p.eat(Char.Comma)) parseInteger(p, "the file's timestamp");
  if (p.eat(Char.Comma)) parseInteger(p, "the file's size");
  p.close(node);
}

/** `.loc 1 20 5, function_name $L__name, inlined_at 1 40 3` */
export function parseLoc(p: Parser): void {
  const node = p.open(Kind.Loc);
  p.advance(p.start + ".loc".length);
  parseSourcePosition(p);
  if (p.eat(Char.Comma)) {
    parseLocPart(p, Kind.FunctionName, "function_name", parseDatum);
    p.expect(Char.Comma);
    parseLocPart(p, Kind.InlinedAt, "inlined_at", parseSourcePosition);
  }
  p.close(node);
}

function parseLocPart(p: Parser, kind: Kind, word: string, parseValue: (p: Parser) => void): void {
  const node = p.open(kind);
  if (p.eatWord(word)) parseValue(p);
  else p.expected(`\`${word}\``);
  p.close(node);
}

function parseSourcePosition(p: Parser): void {
  parseInteger(p, "a file number");
  parseInteger(p, "a line number");
  parseInteger(p, "a column number");
}

export const DWARF = "@@DWARF";

/** `@@DWARF .section .debug_info, "", @progbits`: debug data as it was written before `.section`. */
export function parseDwarf(p: Parser): void {
  const node = p.open(Kind.Dwarf);
  p.advance(p.start + DWARF.length);
  p.dottedWord("a directive such as `.byte`");
  if (p.char !== Char.End && !p.atLineStart()) {
    do {
      if (p.char === Char.Quote) parseString(p);
      else if (p.char === Char.At) p.take(Kind.Name, p.nameEnd());
      else parseDatum(p);
    } while (p.eat(Char.Comma));
  }
  p.close(node);
}

/** A whole line, and the lines that a backslash joins to it. */
export function parsePreprocessorLine(p: Parser): void {
  let lineEnd = p.lineEnd(p.start);
  while (lineEnd < p.text.length && /\\\r?$/.test(p.text.slice(lineEnd - 2, lineEnd))) lineEnd = p.lineEnd(lineEnd + 1);
  p.furthest = Math.max(p.furthest, lineEnd);
  p.take(Kind.Preprocessor, p.trimmedEnd(lineEnd));
}
