import { Char, NAME_START } from "../characters.ts";
import { Role } from "../keywords.ts";
import { Kind } from "../kinds.ts";
import type { Parser } from "../parser.ts";
import { parseEnclosed, parseExpression, parseInteger } from "./expressions.ts";

/** `.visible .global .align 4 .v2 .u32 a[2] = {…}, b;` after its linkage, which the caller has taken. */
export function parseDeclarationRest(p: Parser): void {
  parseQualifiers(p);
  do parseVariable(p);
  while (p.eat(Char.Comma));
  p.semicolon("`,`");
}

/** `.param .u64 .ptr .global .align 16 name[8]` */
export function parseParameter(p: Parser): void {
  const node = p.open(Kind.Declaration);
  parseQualifiers(p);
  if (p.eatKeyword(Role.Pointer, Kind.Pointer) && !p.eatKeyword(Role.Space, Kind.Space)) {
    p.eatKeyword(Role.Type, Kind.Type);
  }
  parseAlignmentAndAttributes(p);
  const variable = p.open(Kind.Variable);
  if (p.char === Char.Underscore && p.nameEnd() === p.start + 1) p.take(Kind.Name, p.start + 1);
  else parseDeclaredName(p, "the parameter's name");
  parseDimensions(p);
  p.close(variable);
  p.close(node);
}

function parseQualifiers(p: Parser): void {
  parseAlignmentAndAttributes(p);
  if (!p.eatKeyword(Role.Space, Kind.Space)) p.expected("a state space such as `.reg`, `.param` or `.global`");
  parseAlignmentAndAttributes(p);
  p.eatKeyword(Role.VectorSize, Kind.VectorSize);
  if (!p.eatKeyword(Role.Type, Kind.Type)) p.expected("a type such as `.b32`, `.u64`, `.f32` or `.pred`");
}

function parseAlignmentAndAttributes(p: Parser): void {
  for (let { role } = p.keyword(); role === Role.Align || role === Role.Attribute; { role } = p.keyword()) {
    if (role === Role.Attribute) {
      parseAttributes(p);
    } else {
      const node = p.open(Kind.Align);
      p.skipKeyword();
      parseInteger(p, "the alignment in bytes");
      p.close(node);
    }
  }
}

/** `.attribute(.managed, .unified(1, 2))` */
export function parseAttributes(p: Parser): void {
  const list = p.open(Kind.Attributes);
  p.skipKeyword();
  p.expect(Char.OpenParen);
  do {
    const node = p.open(Kind.Attribute);
    p.dottedWord("`.managed` or `.unified`");
    if (p.eat(Char.OpenParen)) {
      do parseInteger(p, "an integer");
      while (p.eat(Char.Comma));
      p.expect(Char.CloseParen);
    }
    p.close(node);
  } while (p.eat(Char.Comma));
  p.expect(Char.CloseParen);
  p.close(list);
}

export function parseDeclaredName(p: Parser, what: string): void {
  const { start } = p;
  p.name(what);
  if (p.char === Char.Dot && p.start === p.previousEnd && p.keyword().role === Role.Unknown) {
    p.fail("syntax", "A name cannot contain a dot: only letters, digits, `_` and `$`.", start);
  }
}

function parseVariable(p: Parser): void {
  const node = p.open(Kind.Variable);
  parseDeclaredName(p, "a name to declare");
  if (p.char === Char.Less) parseCount(p);
  else parseDimensions(p);
  if (p.eat(Char.Equals)) parseInitializer(p);
  p.close(node);
}

/** The `<8>` of `%r<8>`. */
export function parseCount(p: Parser): void {
  const node = p.open(Kind.Count);
  p.advance(p.start + 1);
  parseInteger(p, "the number of names");
  p.expect(Char.Greater);
  p.close(node);
}

function parseDimensions(p: Parser): void {
  for (let isFirst = true; p.char === Char.OpenBracket; isFirst = false) {
    const node = p.open(Kind.Dimension);
    p.advance(p.start + 1);
    if (!isFirst || !p.at(Char.CloseBracket)) parseInteger(p, "the number of elements");
    p.expect(Char.CloseBracket);
    p.close(node);
  }
}

function parseInitializer(p: Parser): void {
  if (p.char === Char.OpenBrace) return parseEnclosed(p, Kind.Initializer, Char.CloseBrace, parseInitializer);
  const node = p.out.next;
  const startsWithName = NAME_START[p.char] !== 0;
  parseExpression(p);
  // Textures and samplers are initialised by field: `{filter_mode = nearest}`.
  if (p.char === Char.Equals && startsWithName && p.out.kind(node) === Kind.Name && p.expressionDepth > 0) {
    p.out.wrap(node, Kind.Field);
    p.advance(p.start + 1);
    parseExpression(p);
    p.close(node);
  }
}
