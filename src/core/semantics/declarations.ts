import type { RegisterType } from "../isa/types.ts";
import { Kind } from "../syntax/kinds.ts";
import { NO_NODE, type NodeId, type Tree } from "../syntax/tree.ts";
import { sizeIn } from "./constants.ts";
import { PtxSymbol, type Storage, type SymbolKind } from "./symbols.ts";

/** What stands after the type belongs to a `.ptr` parameter's target, and is left out. */
export function storageOf(tree: Tree, declaration: NodeId): Storage {
  let linkage: string | undefined;
  let alignment: number | undefined;
  let space = "";
  let vectorSize = 0;
  let node = tree.first(declaration);
  for (let kind = tree.kind(node); kind !== Kind.Type; kind = tree.kind(node)) {
    const { name } = tree.keyword(node);
    if (kind === Kind.Linkage) linkage = name;
    else if (kind === Kind.Space) space = name.startsWith("const") ? "const" : name;
    else if (kind === Kind.VectorSize) vectorSize = Number(name.slice(1));
    else if (kind === Kind.Align) alignment = sizeIn(tree, node);
    node = tree.next(node);
  }
  return { linkage, space, type: tree.keyword(node).name as RegisterType, vectorSize, alignment };
}

export function variableSymbol(tree: Tree, variable: NodeId, storage: Storage): PtxSymbol {
  const kind = storage.space === "reg" ? "register" : "variable";
  const symbol = new PtxSymbol(kind, tree, variable, tree.first(variable)).withStorage(storage);
  const count = tree.child(variable, Kind.Count);
  if (count !== NO_NODE) symbol.count = sizeIn(tree, count);
  return symbol;
}

/** An open dimension, `[]`, is undefined. */
export function dimensionsOf(tree: Tree, variable: NodeId): (number | undefined)[] {
  const dimensions = tree.children(variable).filter((child) => tree.kind(child) === Kind.Dimension);
  return dimensions.map((dimension) => sizeIn(tree, dimension));
}

export function functionSymbol(tree: Tree, node: NodeId): PtxSymbol {
  return new PtxSymbol("function", tree, node, tree.child(node, Kind.Name));
}

/** The statement that a label names, skipping comments, or `NO_NODE` at the end of the block. */
export function labelled(tree: Tree, label: NodeId, bound: NodeId): NodeId {
  let node = tree.next(label);
  while (node < bound && tree.kind(node) === Kind.Comment) node = tree.next(node);
  return node < bound ? node : NO_NODE;
}

/** A label before `.callprototype`, `.calltargets` or `.branchtargets` names that directive, not a place. */
export function labelSymbol(tree: Tree, label: NodeId, bound: NodeId): PtxSymbol {
  const next = labelled(tree, label, bound);
  const nextKind = next === NO_NODE ? undefined : tree.kind(next);
  const directive = nextKind === Kind.Directive ? tree.keyword(tree.first(next)).name : undefined;
  let kind: SymbolKind = "label";
  if (nextKind === Kind.CallPrototype) kind = "callPrototype";
  else if (directive === "calltargets") kind = "callTargets";
  else if (directive === "branchtargets") kind = "branchTargets";
  return new PtxSymbol(kind, tree, label, tree.first(label));
}
