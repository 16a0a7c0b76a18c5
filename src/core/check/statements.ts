import { labelSymbol } from "../semantics/declarations.ts";
import { MODULE_DEPTH } from "../semantics/scopes.ts";
import { Kind } from "../syntax/kinds.ts";
import type { NodeId } from "../syntax/tree.ts";
import type { Context } from "./context.ts";
import { checkDeclaration } from "./declarations.ts";
import { checkFunction } from "./functions.ts";
import { checkInstruction } from "./instructions.ts";
import { declareUnique, declareUnparsed } from "./names.ts";

/** The statements of one scope, which the caller has entered. Its labels are visible from its start. */
export function checkStatements(c: Context, first: NodeId, bound: NodeId): void {
  const { tree } = c;
  for (let node = first; node < bound; node = tree.next(node)) {
    if (tree.kind(node) === Kind.Label) declareUnique(c, labelSymbol(tree, node, bound));
  }
  const isTopLevel = c.scopes.depth === MODULE_DEPTH;
  let followsUnparsed = false;
  for (let node = first; node < bound; node = tree.next(node)) {
    const kind = tree.kind(node);
    // The body of a function whose header does not parse has had its message.
    if (isTopLevel && !(kind === Kind.Block && followsUnparsed)) checkAllowedAtTopLevel(c, node, kind);
    if (kind === Kind.Instruction) checkInstruction(c, node);
    else if (kind === Kind.Declaration) checkDeclaration(c, node);
    else if (kind === Kind.Block) checkBlock(c, node);
    else if (kind === Kind.Function) checkFunction(c, node);
    else if (kind === Kind.Unparsed) declareUnparsed(c, node);
    followsUnparsed = kind === Kind.Unparsed;
  }
}

function checkAllowedAtTopLevel(c: Context, node: NodeId, kind: Kind): void {
  if (c.environment.isFragment || (kind !== Kind.Instruction && kind !== Kind.Label && kind !== Kind.Block)) return;
  const start = c.tree.start(node);
  const end = kind === Kind.Block ? start + 1 : c.tree.end(node);
  c.report(
    "error",
    "outside-function",
    start,
    end,
    "This belongs in the body of an `.entry` or a `.func`. Is there a `}` too many above?",
  );
}

function checkBlock(c: Context, block: NodeId): void {
  c.scopes.enter();
  checkStatements(c, c.tree.first(block), c.tree.next(block));
  c.scopes.leave();
}
