import { Char, LETTER, NAME_PART, NAME_START } from "../characters.ts";
import { Role } from "../keywords.ts";
import { Flag, Kind } from "../kinds.ts";
import type { Parser } from "../parser.ts";
import type { NodeId } from "../tree.ts";
import { parseEnclosed, parseExpression } from "./expressions.ts";
import { atLikelyStatement } from "./recovery.ts";

export function parseLabelOrInstruction(p: Parser): void {
  const { start, char, out } = p;
  const end = p.mnemonicEnd(start + 1);
  p.advance(end);
  if (p.char === Char.Colon) return parseLabel(p, start, end);
  if (LETTER[char] === 0 && char !== Char.Underscore) {
    return p.fail("syntax", "A statement starts with an opcode, a directive or a label with its `:`.", start, end);
  }
  finishInstruction(p, out.open(Kind.Instruction, start), start);
}

function parseLabel(p: Parser, start: number, end: number): void {
  const isName = p.runEnd(NAME_PART, start + 1) === end && (end > start + 1 || LETTER[p.bytes[start]] !== 0);
  if (!isName) {
    const hint = NAME_PART[p.bytes[end + 1]] ? " Inside a modifier, write `::`." : "";
    return p.fail(
      "syntax",
      `A \`:\` ends a label, whose name has only letters, digits, \`_\` and \`$\`.${hint}`,
      start,
      end + 1,
    );
  }
  const node = p.out.open(Kind.Label, start);
  p.out.leaf(Kind.Name, start, end);
  p.advance(p.start + 1);
  p.close(node);
}

export function parseGuardedInstruction(p: Parser): void {
  const node = p.open(Kind.Instruction);
  const guard = p.open(Kind.Guard);
  p.advance(p.start + 1);
  if (p.eat(Char.Bang)) p.out.flag(guard, Flag.Negated);
  p.name("a predicate register");
  p.close(guard);
  if (LETTER[p.char] === 0 && p.char !== Char.Underscore) return p.expected("an instruction after the guard");
  const { start } = p;
  p.advance(p.mnemonicEnd(start + 1));
  finishInstruction(p, node, start);
}

/** Goes on from just after the first word of the mnemonic. */
function finishInstruction(p: Parser, node: NodeId, mnemonicStart: number): void {
  while (p.char === Char.Dot && atDetachedModifier(p)) p.advance(p.mnemonicEnd(p.start));
  p.out.leaf(Kind.Mnemonic, mnemonicStart, p.previousEnd);
  if (p.char !== Char.Semicolon && hasOperands(p)) {
    do {
      if (p.char === Char.OpenParen && p.text.startsWith("call", mnemonicStart)) {
        parseEnclosed(p, Kind.Arguments, Char.CloseParen, parseExpression);
      } else {
        parseExpression(p);
      }
    } while (p.eat(Char.Comma));
  }
  p.semicolon("`,`");
  p.close(node);
}

/** Space or a comment may precede a modifier, but a directive on the next line is the next statement. */
function atDetachedModifier(p: Parser): boolean {
  if (
    !NAME_PART[p.bytes[p.start + 1]] ||
    (p.atNumber() && !NAME_PART[p.bytes[p.numberEnd()]] && p.bytes[p.numberEnd()] !== Char.Dot)
  )
    return false;
  const { role, name } = p.keyword();
  const canBeModifier = role === Role.Unknown || role === Role.Type || role === Role.VectorSize || role === Role.Space;
  return (canBeModifier && name !== "reg") || !p.atLineStart();
}

/** False where a bare mnemonic has lost its semicolon and the next statement follows. */
function hasOperands(p: Parser): boolean {
  if (p.newlines === 0 && NAME_START[p.char] !== 0) return true;
  if (p.char === Char.End || p.char === Char.CloseBrace) return false;
  return !p.atLineStart() || !(p.char === Char.Dot || atLikelyStatement(p));
}
