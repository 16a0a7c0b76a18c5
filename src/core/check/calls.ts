import type { Resolved } from "../isa/binding.ts";
import {
  initializerOf,
  isKernel,
  labelled,
  layoutOf,
  type Parameter,
  type Signature,
  signatureOf,
} from "../semantics/declarations.ts";
import { MODULE_DEPTH } from "../semantics/scopes.ts";
import type { PtxSymbol } from "../semantics/symbols.ts";
import { Kind } from "../syntax/kinds.ts";
import { NO_NODE, type NodeId, type Tree } from "../syntax/tree.ts";
import type { Context } from "./context.ts";
import { checkArgument } from "./module/call-arguments.ts";
import { resolveName } from "./names.ts";
import { aboutSymbol, counted, describeSymbol, quoted } from "./wording.ts";

/** OptiX links these in itself, and its programs call them undeclared. */
const OPTIX_INTRINSIC = /^_(optix|rt)_/;

/** A function that a call may reach, or a prototype that stands for one. */
interface Callee {
  readonly name: string;
  readonly signature: Signature | undefined;
}

export function checkCall(c: Context, { nodes }: Resolved): void {
  const [results, target, values, signature] = nodes;
  const isDirect = signature === undefined;
  if (c.tree.kind(target) !== Kind.Name) {
    return c.error(
      "call-target",
      target,
      "The address to call must be in a plain register. Copy it to one with `mov`.",
    );
  }
  const callees = isDirect ? directCallees(c, target) : indirectCallees(c, signature);
  const mark = c.findings.length;
  for (const callee of callees.length > 0 ? callees : [{ name: "", signature: undefined }]) {
    checkList(c, results, target, callee, "result");
    checkList(c, values, target, callee, "argument");
    if (c.findings.length > mark) return;
  }
}

const knownCallees = new WeakMap<PtxSymbol, Callee>();

function calleeOf(symbol: PtxSymbol): Callee {
  let callee = knownCallees.get(symbol);
  if (!callee) {
    callee = { name: symbol.name, signature: signatureOf(symbol.tree as Tree, symbol.node) };
    knownCallees.set(symbol, callee);
  }
  return callee;
}

function reportTarget(
  c: Context,
  name: NodeId,
  symbol: PtxSymbol,
  but: string,
  what = describeSymbol(symbol),
): Callee[] {
  c.error("call-target", name, aboutSymbol(c.tree.textOf(name), symbol, what, but));
  return [];
}

function directCallees(c: Context, name: NodeId): Callee[] {
  if (!c.lookup(name) && OPTIX_INTRINSIC.test(c.tree.textOf(name))) {
    const message = `${quoted(c.tree.textOf(name))} is not declared. OptiX supplies it, but ptxas alone refuses the call.`;
    if (c.requiresGlobals) c.warn("undeclared", name, message);
    return [];
  }
  const symbol = resolveName(c, name, "name");
  if (!symbol) return [];
  if (symbol.kind === "register") {
    return reportTarget(
      c,
      name,
      symbol,
      "a call through a register ends with the label of a `.callprototype` or a `.calltargets` list",
    );
  }
  if (symbol.kind !== "function") return reportTarget(c, name, symbol, "`call` takes a `.func`");
  if (isKernel(symbol.tree as Tree, symbol.node)) {
    return reportTarget(c, name, symbol, "only a `.func` can be called; an `.entry` is launched", "a kernel");
  }
  return [calleeOf(symbol)];
}

function indirectCallees(c: Context, name: NodeId): Callee[] {
  const symbol = resolveName(c, name, "name");
  if (!symbol) return [];
  if (symbol.kind === "variable") return calleesInTable(c, name, symbol);
  // At the top level of a fragment, a label on a line of its own is cut off from its directive.
  if (symbol.kind === "label" && symbol.depth === MODULE_DEPTH) return [];
  if (symbol.kind !== "callPrototype" && symbol.kind !== "callTargets") {
    return reportTarget(
      c,
      name,
      symbol,
      "an indirect call ends with a `.callprototype`, a `.calltargets` list or an array of functions",
    );
  }
  const tree = symbol.tree as Tree;
  if (tree === c.tree && symbol.node > name) return reportTarget(c, name, symbol, "it must come before the call");
  const directive = labelled(tree, symbol.node, Number.POSITIVE_INFINITY);
  if (symbol.kind === "callPrototype") return [{ name: symbol.name, signature: signatureOf(tree, directive) }];
  return [...functionsIn(c, tree, directive)].map(calleeOf);
}

function calleesInTable(c: Context, name: NodeId, table: PtxSymbol): Callee[] {
  const tree = table.tree as Tree;
  const initializer = initializerOf(tree, table.node);
  // An `.extern` may repeat a table that was defined before.
  if (initializer === NO_NODE && table.shadowed?.kind === "variable") return calleesInTable(c, name, table.shadowed);
  const isList = initializer !== NO_NODE && layoutOf(table).dimensions.length === 1;
  // ptxas takes the first function's signature for that of all.
  const [first] = isList ? functionsIn(c, tree, initializer) : [];
  if (first) return [calleeOf(first)];
  if (isList && !c.requiresGlobals) return [];
  return reportTarget(c, name, table, "a call table is a one-dimensional array that is initialised with functions");
}

/** The functions named within a node, which may be in another chunk's tree. */
function* functionsIn(c: Context, tree: Tree, parent: NodeId): Generator<PtxSymbol> {
  for (let node = parent; node < tree.next(parent); node = tree.first(node)) {
    if (tree.kind(node) !== Kind.Name) continue;
    const word = c.scopes.wordOf(tree, node);
    let symbol = c.scopes.lookup(word);
    if (!symbol || symbol.depth === MODULE_DEPTH) c.dependOn(word);
    while (symbol && symbol.kind !== "function") symbol = symbol.shadowed;
    if (symbol) yield symbol;
  }
}

function checkList(c: Context, list: NodeId, target: NodeId, callee: Callee, noun: "result" | "argument"): void {
  const nodes = list === NO_NODE ? [] : c.tree.children(list);
  let formals = noun === "result" ? callee.signature?.returns : callee.signature?.parameters;
  if (formals && !takesCount(formals, nodes.length)) {
    const wanted = `${noun === "result" ? "returns" : "takes"} ${counted(formals.length, noun)}`;
    const culprit = nodes[formals.length] ?? (list === NO_NODE ? target : list);
    c.error("call-arity", culprit, `${quoted(callee.name)} ${wanted}, but the call has ${nodes.length || "none"}.`);
    formals = undefined;
  }
  nodes.forEach((node, index) => {
    checkArgument(c, node, { callee: callee.name, noun, index, formal: formals?.[index] });
  });
}

/** A last array without a size may be left out. */
function takesCount(formals: readonly Parameter[], count: number): boolean {
  return count === formals.length || (count === formals.length - 1 && formals[count].dimensions.includes(undefined));
}
