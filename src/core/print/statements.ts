import { Char } from "../syntax/characters.ts";
import { PROTOTYPE_TUNING, Role } from "../syntax/keywords.ts";
import { Flag, Kind } from "../syntax/kinds.ts";
import type { NodeId } from "../syntax/tree.ts";
import { debugOptionOf, isOmitted } from "./omissions.ts";
import { isInteger, printDeclaration, printList, printPart, printSpaced } from "./parts.ts";
import { Word } from "./sinks.ts";
import type { Writer } from "./writer.ts";

const CALL_PROTOTYPE = new Word(".callprototype");
const DWARF = new Word("@@DWARF");
const FILE = new Word(".file");
const LOC = new Word(".loc");
const SECTION = new Word(".section");
const UNNAMED = new Word("_");

export function printStatements(w: Writer, first: NodeId, bound: NodeId): void {
  const { tree, omit } = w;
  let followsOmitted = false;
  // The blank line before what is left out goes to what comes next.
  let owesBlankLine = false;
  for (let node = first; node < bound; node = tree.next(node)) {
    const kind = tree.kind(node);
    const afterBlankLine: boolean = owesBlankLine || tree.has(node, Flag.BlankLineBefore);
    if (omit) {
      followsOmitted = isOmitted(tree, node, omit) || (followsOmitted && tree.has(node, Flag.Trailing));
      owesBlankLine = followsOmitted && afterBlankLine;
      if (followsOmitted) continue;
    }
    if (kind === Kind.Comment) {
      printComment(w, node, afterBlankLine);
    } else {
      const opensText = omit?.comments && kind === Kind.Directive && tree.keyword(tree.first(node)).name === "version";
      w.startLine(kind === Kind.Label ? Math.max(w.depth - 1, 0) : w.depth, afterBlankLine && !opensText);
      printStatement(w, node, kind);
    }
  }
}

function printComment(w: Writer, node: NodeId, afterBlankLine: boolean): void {
  if (w.isCompact || w.omit?.comments) return;
  const { tree } = w;
  if (tree.has(node, Flag.Trailing) && w.isMidLine && !w.isLineSealed) w.space();
  else w.startLine(w.depth, afterBlankLine);
  w.isLineSealed = tree.bytes[tree.start(node) + 1] === Char.Slash;
  w.sink.enter(node);
  w.multilineLeaf("comment", node);
  w.sink.leave(node);
}

function printStatement(w: Writer, node: NodeId, kind: Kind): void {
  w.sink.enter(node);
  if (kind === Kind.Instruction) printInstruction(w, node);
  else printOtherStatement(w, node, kind);
  w.sink.leave(node);
}

function printInstruction(w: Writer, node: NodeId): void {
  const { tree, sink } = w;
  let mnemonic = tree.first(node);
  if (tree.kind(mnemonic) === Kind.Guard) {
    printPart(w, mnemonic);
    w.space();
    mnemonic = tree.next(mnemonic);
  }
  sink.enter(mnemonic);
  sink.mnemonic(w.mnemonics.of(tree, node, mnemonic));
  sink.leave(mnemonic);
  printArguments(w, tree.next(mnemonic), tree.next(node));
  sink.punctuation(Char.Semicolon);
}

function printArguments(w: Writer, first: NodeId, bound: NodeId): void {
  if (first < bound) w.space();
  printList(w, first, bound);
}

function printOtherStatement(w: Writer, node: NodeId, kind: Kind): void {
  const { tree, sink } = w;
  const first = tree.first(node);
  const bound = tree.next(node);
  switch (kind) {
    case Kind.Label:
      printPart(w, first);
      return sink.punctuation(Char.Colon);
    case Kind.Block:
      return printBlock(w, node);
    case Kind.Declaration:
      printDeclaration(w, node);
      return sink.punctuation(Char.Semicolon);
    case Kind.Function:
    case Kind.CallPrototype:
      return printFunction(w, node, kind === Kind.CallPrototype);
    case Kind.Dwarf:
    case Kind.Directive:
      if (kind === Kind.Dwarf) printKeyword(w, DWARF);
      printPart(w, first);
      if (kind === Kind.Directive && w.omit?.debugSections) printWithoutDebugOption(w, node);
      else printArguments(w, tree.next(first), bound);
      if (kind === Kind.Directive && tree.keyword(first).role === Role.Statement) sink.punctuation(Char.Semicolon);
      return;
    case Kind.File:
      printKeyword(w, FILE);
      printPart(w, first);
      return printArguments(w, tree.next(first), bound);
    case Kind.Loc: {
      printKeyword(w, LOC);
      const inlining = printSpaced(w, first, bound, isInteger);
      if (w.omit?.debugSections) return;
      if (inlining < bound) w.comma();
      return printList(w, inlining, bound);
    }
    case Kind.Section:
      printKeyword(w, SECTION);
      printPart(w, first);
      w.startLine();
      return printStatement(w, tree.next(first), Kind.Block);
    default:
      w.isLineSealed = kind === Kind.Preprocessor;
      return w.multilineLeaf(kind === Kind.Preprocessor ? "preprocessor" : "unparsed", node);
  }
}

function printWithoutDebugOption(w: Writer, directive: NodeId): void {
  const { tree } = w;
  const bound = tree.next(directive);
  const option = debugOptionOf(tree, directive) ?? bound;
  printArguments(w, tree.next(tree.first(directive)), option);
  if (option === bound || tree.next(option) === bound) return;
  w.comma();
  printList(w, tree.next(option), bound);
}

function printKeyword(w: Writer, keyword: Word): void {
  w.directive(keyword);
  w.space();
}

function printBlock(w: Writer, node: NodeId): void {
  w.sink.punctuation(Char.OpenBrace);
  w.depth++;
  printStatements(w, w.tree.first(node), w.tree.next(node));
  w.depth--;
  if (w.tree.has(node, Flag.Unclosed)) return;
  w.startLine();
  w.sink.punctuation(Char.CloseBrace);
}

/** A `.callprototype` is a function header with `_` for a name, kept on one line. */
function printFunction(w: Writer, node: NodeId, isCallPrototype: boolean): void {
  const { tree } = w;
  const bound = tree.next(node);
  let child = tree.first(node);
  if (isCallPrototype) {
    printKeyword(w, CALL_PROTOTYPE);
    const afterReturns = printSpaced(w, child, bound, (kind) => kind === Kind.Returns);
    if (afterReturns > child) w.space();
    w.sink.word("name", UNNAMED);
    child = afterReturns;
  } else {
    child = printSpaced(
      w,
      child,
      bound,
      (kind) => kind !== Kind.Parameters && kind !== Kind.Directive && kind !== Kind.Block,
    );
  }

  let takesSemicolon = true;
  for (; child < bound; child = tree.next(child)) {
    const kind = tree.kind(child);
    if (kind === Kind.Parameters) {
      if (isCallPrototype) w.optionalSpace();
      if (isCallPrototype) printPart(w, child);
      else printParameters(w, child);
    } else {
      if (isCallPrototype) w.space();
      else w.startLine();
      printStatement(w, child, kind);
      takesSemicolon = kind === Kind.Directive && PROTOTYPE_TUNING.includes(tree.keyword(tree.first(child)).name);
    }
  }
  if (takesSemicolon || isCallPrototype) w.sink.punctuation(Char.Semicolon);
}

function printParameters(w: Writer, list: NodeId): void {
  const { tree, sink } = w;
  const items = tree.children(list);
  const last = items.findLast((item) => tree.kind(item) !== Kind.Comment);
  sink.enter(list);
  sink.punctuation(Char.OpenParen);
  w.depth++;
  for (const item of items) {
    if (tree.kind(item) === Kind.Comment) {
      printComment(w, item, tree.has(item, Flag.BlankLineBefore));
      continue;
    }
    if (!w.isCompact) w.startLine();
    printPart(w, item);
    if (item !== last) sink.punctuation(Char.Comma);
  }
  w.depth--;
  if (items.length > 0 && !w.isCompact) w.startLine();
  sink.punctuation(Char.CloseParen);
  sink.leave(list);
}

/** Any node on its own, with no line break after it. */
export function printAlone(w: Writer, node: NodeId, isStatement: boolean): void {
  if (isStatement) return printStatements(w, node, w.tree.next(node));
  w.isMidLine = true;
  if (w.tree.kind(node) === Kind.Parameters) printParameters(w, node);
  else printPart(w, node);
}
