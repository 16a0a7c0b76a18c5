import { functionSymbol } from "../semantics/declarations.ts";
import type { ParameterKind } from "../semantics/symbols.ts";
import { Flag, Kind } from "../syntax/kinds.ts";
import { NO_NODE, type NodeId, type Tree } from "../syntax/tree.ts";
import type { Context } from "./context.ts";
import { checkDeclaration } from "./declarations.ts";
import { declareUnparsed, reportDuplicate } from "./names.ts";
import { checkStatements } from "./statements.ts";

export function checkFunction(c: Context, node: NodeId): void {
  const { tree } = c;
  const symbol = functionSymbol(tree, node);
  const body = tree.child(node, Kind.Block);
  const clash = c.declare(symbol);
  const isDefinedTwice = body !== NO_NODE && clash?.tree?.child(clash.node, Kind.Block) !== NO_NODE;
  if (clash && (clash.kind !== "function" || isDefinedTwice)) reportDuplicate(c, symbol, clash);

  // Parameters share the scope of the body's outermost block.
  c.scopes.enter();
  const isKernel = tree.keyword(tree.child(node, Kind.Keyword)).name === "entry";
  checkParameters(c, tree.child(node, Kind.Returns), "return");
  checkParameters(c, tree.child(node, Kind.Parameters), isKernel ? "kernel" : "input");
  if (body !== NO_NODE) {
    c.function = node;
    c.requiresLocals = !c.environment.isFragment || isSelfContained(tree, body);
    checkStatements(c, tree.first(body), tree.next(body));
    c.function = NO_NODE;
    c.requiresLocals = false;
  }
  c.scopes.leave();
}

function checkParameters(c: Context, list: NodeId, kind: ParameterKind): void {
  if (list === NO_NODE) return;
  for (const item of c.tree.children(list)) {
    if (c.tree.kind(item) === Kind.Declaration) checkDeclaration(c, item, kind);
    else if (c.tree.kind(item) === Kind.Unparsed) declareUnparsed(c, item);
  }
}

/** A body that is whole and declares registers has not been cut down, even in a fragment. */
function isSelfContained(tree: Tree, body: NodeId): boolean {
  const declaresRegisters = (node: NodeId): boolean =>
    tree.kind(node) === Kind.Declaration && tree.keyword(tree.child(node, Kind.Space)).name === "reg";
  return !tree.has(body, Flag.Unclosed) && tree.children(body).some(declaresRegisters);
}
