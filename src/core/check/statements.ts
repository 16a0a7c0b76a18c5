import { directiveName, labelSymbol } from "../semantics/declarations.ts";
import { Kind } from "../syntax/kinds.ts";
import type { NodeId } from "../syntax/tree.ts";
import type { Context } from "./context.ts";
import { checkDeclaration } from "./declarations.ts";
import { checkFunction, enterScope, leaveScope } from "./functions.ts";
import { checkInstruction } from "./instructions.ts";
import { checkFile, checkLoc, checkSection } from "./module/debug.ts";
import { checkDirective } from "./module/directives.ts";
import { checkParameters } from "./module/parameters.ts";
import { checkPlace, currentPlace, errorAtStart, isSurelyTopLevel } from "./module/placement.ts";
import { checkNotReserved } from "./module/reserved.ts";
import { checkTuning } from "./module/tuning.ts";
import { declareUnique, declareUnparsed } from "./names.ts";

/** The statements of one scope, which the caller has entered. Its labels are visible from its start. */
export function checkStatements(c: Context, first: NodeId, bound: NodeId): void {
  const { tree } = c;
  for (let node = first; node < bound; node = tree.next(node)) {
    if (tree.kind(node) !== Kind.Label) continue;
    const label = labelSymbol(tree, node, bound);
    checkNotReserved(c, label);
    declareUnique(c, label);
  }
  const isTopLevel = isSurelyTopLevel(c);
  let previous: Kind | undefined;
  for (let node = first; node < bound; node = tree.next(node)) {
    const kind = tree.kind(node);
    // The body of a function whose header does not parse has had its message.
    if (isTopLevel && !(kind === Kind.Block && previous === Kind.Unparsed)) checkAllowedAtTopLevel(c, node, kind);
    if (kind === Kind.Instruction) checkInstruction(c, node);
    else checkOther(c, node, kind, previous);
    if (kind !== Kind.Comment && kind !== Kind.Preprocessor) previous = kind;
  }
}

function checkOther(c: Context, node: NodeId, kind: Kind, previous: Kind | undefined): void {
  switch (kind) {
    case Kind.Loc:
      return checkLoc(c, node);
    case Kind.Declaration:
      return checkDeclaration(c, node);
    case Kind.Block:
      return checkBlock(c, node);
    case Kind.Function:
      return checkFunction(c, node);
    case Kind.Directive:
      if (checkDirective(c, node, currentPlace(c))) checkLabelled(c, node, directiveName(c.tree, node), previous);
      return;
    case Kind.CallPrototype:
      return checkCallPrototype(c, node, previous);
    case Kind.File:
      return checkFile(c, node);
    case Kind.Section:
      return checkSection(c, node);
    case Kind.Dwarf:
      checkPlace(c, "@@DWARF", node);
      return;
    case Kind.Preprocessor:
      return checkPreprocessorLine(c, node);
    case Kind.Unparsed:
      return declareUnparsed(c, node);
  }
}

function checkAllowedAtTopLevel(c: Context, node: NodeId, kind: Kind): void {
  const message = "This belongs in the body of an `.entry` or a `.func`. Is there a `}` too many above?";
  if (kind === Kind.Block) errorAtStart(c, "outside-function", node, 1, message);
  else if (kind === Kind.Instruction || kind === Kind.Label) c.error("outside-function", node, message);
}

function checkBlock(c: Context, block: NodeId): void {
  const scope = enterScope(c);
  checkStatements(c, c.tree.first(block), c.tree.next(block));
  leaveScope(c, scope);
}

function checkCallPrototype(c: Context, node: NodeId, previous: Kind | undefined): void {
  if (!checkPlace(c, "callprototype", node)) return;
  checkLabelled(c, node, "callprototype", previous);
  checkParameters(c, node);
  checkTuning(c, node);
}

const NAMED_BY_LABEL = ["callprototype", "calltargets", "branchtargets"];

function checkLabelled(c: Context, node: NodeId, name: string | undefined, previous: Kind | undefined): void {
  // At the top level of a fragment, the label may be in the chunk before.
  if (!name || !NAMED_BY_LABEL.includes(name) || currentPlace(c) === "module") return;
  if (previous === Kind.Label || previous === Kind.Unparsed) return;
  const message = `\`.${name}\` needs a label right before it, by which instructions name it: \`name: .${name} …\`.`;
  errorAtStart(c, "bad-directive", node, name.length + 1, message);
}

const LINE_MARKER = /^#\s*(line\s+)?\d+\s+"/;

function checkPreprocessorLine(c: Context, node: NodeId): void {
  if (LINE_MARKER.test(c.tree.textOf(node))) return;
  c.warn(
    "needs-preprocessor",
    node,
    "ptxas does not run the C preprocessor, so this text must go through `cpp` first.",
  );
}
