import { Char } from "../syntax/characters.ts";
import { Flag, Kind } from "../syntax/kinds.ts";
import type { NodeId } from "../syntax/tree.ts";
import { Word } from "./sinks.ts";
import type { Writer } from "./writer.ts";

const ALIGN = new Word(".align");
const ATTRIBUTE = new Word(".attribute");
const FUNCTION_NAME = new Word("function_name");
const INLINED_AT = new Word("inlined_at");

/** Prints what stays on one line: an operand, an expression or a part of a statement. */
export function printPart(w: Writer, node: NodeId): void {
  const kind = w.tree.kind(node);
  w.sink.enter(node);
  if (kind === Kind.Name) w.leaf("name", node);
  else if (kind === Kind.Integer) w.leaf("number", node);
  else printOtherPart(w, node, kind);
  w.sink.leave(node);
}

/** The siblings from `first` up to `bound`, with commas between them. */
export function printList(w: Writer, first: NodeId, bound: NodeId): void {
  for (let node = first; node < bound; node = w.tree.next(node)) {
    if (node > first) w.comma();
    printPart(w, node);
  }
}

/** Prints siblings with spaces between them while `belongs`, and gives the first that it left. */
export function printSpaced(w: Writer, first: NodeId, bound: NodeId, belongs: (kind: Kind) => boolean): NodeId {
  let node = first;
  for (; node < bound && belongs(w.tree.kind(node)); node = w.tree.next(node)) {
    if (node > first) w.space();
    printPart(w, node);
  }
  return node;
}

export const isInteger = (kind: Kind): boolean => kind === Kind.Integer;
const isQualifier = (kind: Kind): boolean => kind !== Kind.Variable;

/** Without its semicolon, which a parameter does not have. */
export function printDeclaration(w: Writer, node: NodeId): void {
  const bound = w.tree.next(node);
  const variables = printSpaced(w, w.tree.first(node), bound, isQualifier);
  w.space();
  printList(w, variables, bound);
}

export function printEnclosed(w: Writer, open: Char, first: NodeId, bound: NodeId, close: Char): void {
  w.sink.punctuation(open);
  printList(w, first, bound);
  w.sink.punctuation(close);
}

function printOtherPart(w: Writer, node: NodeId, kind: Kind): void {
  const { tree, sink } = w;
  const first = tree.first(node);
  const bound = tree.next(node);
  switch (kind) {
    case Kind.Float:
      return w.leaf("number", node);
    case Kind.Sink:
      return w.leaf("name", node);
    case Kind.String:
      return w.leaf("string", node);
    case Kind.Operator:
      return w.leaf("operator", node);
    case Kind.Keyword:
    case Kind.Linkage:
    case Kind.Space:
    case Kind.VectorSize:
    case Kind.Type:
    case Kind.Pointer:
      return w.leaf("directive", node);
    case Kind.Address:
    case Kind.Dimension:
      return printEnclosed(w, Char.OpenBracket, first, bound, Char.CloseBracket);
    case Kind.Vector:
    case Kind.Initializer:
      return printEnclosed(w, Char.OpenBrace, first, bound, Char.CloseBrace);
    case Kind.Arguments:
    case Kind.Parenthesized:
    case Kind.Returns:
    case Kind.Parameters:
      return printEnclosed(w, Char.OpenParen, first, bound, Char.CloseParen);
    case Kind.Count:
      return printEnclosed(w, Char.Less, first, bound, Char.Greater);
    case Kind.Offset:
      return printJoined(w, first, Char.Plus);
    case Kind.Pair:
      return printJoined(w, first, Char.Bar);
    case Kind.Index:
      printPart(w, first);
      return printEnclosed(w, Char.OpenBracket, tree.next(first), bound, Char.CloseBracket);
    case Kind.Apply:
    case Kind.Attribute:
      printPart(w, first);
      if (tree.next(first) < bound) printEnclosed(w, Char.OpenParen, tree.next(first), bound, Char.CloseParen);
      return;
    case Kind.Select:
      printPart(w, first);
      sink.enter(tree.next(first));
      w.leaf("modifier", tree.next(first));
      return sink.leave(tree.next(first));
    case Kind.Unary:
      printPart(w, first);
      return printPart(w, tree.next(first));
    case Kind.Cast:
      printEnclosed(w, Char.OpenParen, first, tree.next(first), Char.CloseParen);
      return printPart(w, tree.next(first));
    case Kind.Binary:
      return printBinary(w, first);
    case Kind.Conditional:
      printJoined(w, first, Char.Question);
      sink.punctuation(Char.Colon);
      return printPart(w, tree.next(tree.next(first)));
    case Kind.Guard:
      sink.punctuation(Char.At);
      if (tree.has(node, Flag.Negated)) sink.punctuation(Char.Bang);
      return printPart(w, first);
    case Kind.Declaration:
      return printDeclaration(w, node);
    case Kind.Variable:
    case Kind.Field:
      return printVariable(w, first, bound);
    case Kind.Attributes:
      w.directive(ATTRIBUTE);
      return printEnclosed(w, Char.OpenParen, first, bound, Char.CloseParen);
    case Kind.Align:
      return printIntroduced(w, ALIGN, first, bound);
    case Kind.FunctionName:
      return printIntroduced(w, FUNCTION_NAME, first, bound);
    case Kind.InlinedAt:
      return printIntroduced(w, INLINED_AT, first, bound);
    default:
      return w.multilineLeaf("unparsed", node);
  }
}

function printJoined(w: Writer, left: NodeId, joint: Char): void {
  printPart(w, left);
  w.sink.punctuation(joint);
  printPart(w, w.tree.next(left));
}

function printBinary(w: Writer, left: NodeId): void {
  const operator = w.tree.next(left);
  // `7%2` would read as 7 and the name `%2`.
  const isRemainder = w.tree.bytes[w.tree.start(operator)] === Char.Percent;
  printPart(w, left);
  if (isRemainder) w.optionalSpace();
  printPart(w, operator);
  if (isRemainder) w.space();
  printPart(w, w.tree.next(operator));
}

function printIntroduced(w: Writer, word: Word, first: NodeId, bound: NodeId): void {
  w.directive(word);
  w.space();
  printSpaced(w, first, bound, isQualifier);
}

/** A name, its count or dimensions, and its value. */
function printVariable(w: Writer, name: NodeId, bound: NodeId): void {
  printPart(w, name);
  for (let node = w.tree.next(name); node < bound; node = w.tree.next(node)) {
    const kind = w.tree.kind(node);
    if (kind !== Kind.Count && kind !== Kind.Dimension) {
      w.optionalSpace();
      w.sink.punctuation(Char.Equals);
      w.optionalSpace();
    }
    printPart(w, node);
  }
}
