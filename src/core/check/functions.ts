import { since } from "../isa/gates.ts";
import { endsInSemicolon, functionSymbol, hasBody, isKernel, linkageOf } from "../semantics/declarations.ts";
import { Flag, Kind } from "../syntax/kinds.ts";
import { NO_NODE, type NodeId, type Tree } from "../syntax/tree.ts";
import type { Context } from "./context.ts";
import { checkFunctionAgrees } from "./module/agreement.ts";
import { checkParameters } from "./module/parameters.ts";
import { checkPlace, currentPlace, requireKeyword } from "./module/placement.ts";
import { checkAttributes } from "./module/qualifiers.ts";
import { checkNotReserved } from "./module/reserved.ts";
import { checkTuning } from "./module/tuning.ts";
import { checkStatements } from "./statements.ts";

const KERNEL_PROTOTYPES = since("3.0");

export function checkFunction(c: Context, node: NodeId): void {
  const { tree } = c;
  const symbol = functionSymbol(tree, node);
  const mark = c.findings.length;
  checkHead(c, node);
  checkNotReserved(c, symbol);
  const outer = currentPlace(c) === "body" ? c.lookup(symbol.nameNode) : undefined;
  const clash = c.declare(symbol) ?? (outer?.kind === "function" ? outer : undefined);
  if (clash && !c.hasErrorsSince(mark)) checkFunctionAgrees(c, symbol, clash);
  checkTuning(c, node);

  // Parameters share the scope of the body's outermost block.
  const scope = enterScope(c);
  checkParameters(c, node);
  const body = tree.child(node, Kind.Block);
  if (body !== NO_NODE) {
    c.function = node;
    c.requiresLocals = !c.environment.isFragment || isSelfContained(tree, body);
    checkStatements(c, tree.first(body), tree.next(body));
    c.function = NO_NODE;
    c.requiresLocals = false;
  }
  leaveScope(c, scope);
}

/** What stands before the results and the name. */
function checkHead(c: Context, node: NodeId): void {
  const { tree } = c;
  const keyword = tree.child(node, Kind.Keyword);
  checkPlace(c, tree.keyword(keyword).name, keyword);
  if (isKernel(tree, node) && !hasBody(tree, node)) checkKernelPrototype(c, node, keyword);

  const linkage = linkageOf(tree, node);
  if (linkage === "common") {
    c.error("bad-declaration", tree.first(node), "`.common` is for variables. The nearest for a function is `.weak`.");
  } else if (linkage === "extern" && hasBody(tree, node)) {
    const message =
      "`.extern` says that another module defines this function, but it has a body. Write `.visible` to export it.";
    c.error("bad-declaration", tree.first(node), message);
  } else if (linkage) {
    requireKeyword(c, tree.first(node));
  }

  const attributes = tree.child(node, Kind.Attributes);
  if (attributes === NO_NODE) return;
  checkAttributes(c, attributes, (name) =>
    isKernel(tree, node) ? "does not apply to a kernel" : name === ".managed" && "applies to variables only",
  );
}

function checkKernelPrototype(c: Context, node: NodeId, keyword: NodeId): void {
  const end = c.tree.end(node);
  if (endsInSemicolon(c.tree, node)) {
    c.require(KERNEL_PROTOTYPES, keyword, "A kernel without a body");
  } else if (!c.environment.isFragment && c.tree.child(node, Kind.Directive) === NO_NODE) {
    c.report("error", "missing-brace", end, end, "The kernel needs its body here, or a `;` if this only declares it.");
  }
}

/** Gives what `leaveScope` takes. */
export function enterScope(c: Context): number {
  c.scopes.enter();
  return c.scopes.declared.length;
}

/** A prototype in a block outlives it: to ptxas, every function belongs to the module. */
export function leaveScope(c: Context, firstSymbol: number): void {
  const prototypes = c.scopes.declared.slice(firstSymbol).filter(({ kind }) => kind === "function");
  c.scopes.leave();
  for (const { node, nameNode } of prototypes) if (!c.lookup(nameNode)) c.declare(functionSymbol(c.tree, node));
}

/** A body that is whole and declares registers has not been cut down, even in a fragment. */
function isSelfContained(tree: Tree, body: NodeId): boolean {
  const declaresRegisters = (node: NodeId): boolean =>
    tree.kind(node) === Kind.Declaration && tree.keyword(tree.child(node, Kind.Space)).name === "reg";
  return !tree.has(body, Flag.Unclosed) && tree.children(body).some(declaresRegisters);
}
