import { DATA_TYPES, type RegisterType } from "../isa/types.ts";
import { Char, DIGIT } from "../syntax/characters.ts";
import { Kind } from "../syntax/kinds.ts";
import { NO_NODE, type NodeId, type Tree } from "../syntax/tree.ts";
import { integerValue } from "./constants.ts";
import { PtxSymbol, type Storage, type SymbolKind } from "./symbols.ts";

/** An integer literal as a number. Plain decimals, which fill debug sections, are read without making a string. */
export function integerAt(tree: Tree, literal: NodeId): number {
  const { bytes } = tree;
  const end = tree.end(literal);
  let at = tree.start(literal);
  let value = 0;
  if (bytes[at] !== Char.Zero || at + 1 === end) {
    while (at < end && DIGIT[bytes[at]]) value = value * 10 + bytes[at++] - Char.Zero;
  }
  return at === end ? value : Number(integerValue(tree.textOf(literal)));
}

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
    else if (kind === Kind.Align) alignment = integerAt(tree, tree.first(node));
    node = tree.next(node);
  }
  return { linkage, space, type: tree.keyword(node).name as RegisterType, vectorSize, alignment };
}

export function variableSymbol(tree: Tree, variable: NodeId, storage: Storage): PtxSymbol {
  const kind = storage.space === "reg" ? "register" : "variable";
  const symbol = new PtxSymbol(kind, tree, variable, tree.first(variable)).withStorage(storage);
  const count = tree.child(variable, Kind.Count);
  if (count !== NO_NODE) symbol.count = integerAt(tree, tree.first(count));
  return symbol;
}

/** An open dimension, `[]`, is undefined. So is `[0]`, which means the same to ptxas. */
export function dimensionsOf(tree: Tree, variable: NodeId): (number | undefined)[] {
  const dimensions = [];
  for (let node = tree.first(variable); node < tree.next(variable); node = tree.next(node)) {
    if (tree.kind(node) !== Kind.Dimension) continue;
    dimensions.push((tree.first(node) < tree.next(node) && integerAt(tree, tree.first(node))) || undefined);
  }
  return dimensions;
}

/** What follows the `=`, or `NO_NODE`. */
export function initializerOf(tree: Tree, variable: NodeId): NodeId {
  for (let node = tree.next(tree.first(variable)); node < tree.next(variable); node = tree.next(node)) {
    if (tree.kind(node) !== Kind.Count && tree.kind(node) !== Kind.Dimension) return node;
  }
  return NO_NODE;
}

/** A variable's whole type. */
export interface Layout {
  readonly storage: Storage;
  readonly dimensions: readonly (number | undefined)[];
}

export function layoutOf({ tree, node, storage }: PtxSymbol): Layout {
  return { storage: storage as Storage, dimensions: dimensionsOf(tree as Tree, node) };
}

export function isOpaque({ type }: Storage): boolean {
  return DATA_TYPES[type].class === "opaque";
}

export function elementBytes({ type, vectorSize }: Storage): number {
  return Math.ceil(DATA_TYPES[type].bits / 8) * (vectorSize || 1);
}

/** `.align` can only raise the natural alignment. */
export function alignmentOf(storage: Storage): number {
  return Math.max(storage.alignment ?? 1, elementBytes(storage));
}

/** 0 where a dimension is open. */
export function byteSize({ storage, dimensions }: Layout): number {
  return dimensions.reduce<number>((bytes, size) => bytes * (size ?? 0), elementBytes(storage));
}

export interface Parameter extends Layout {
  readonly name: string;
}

export interface Signature {
  readonly returns: readonly Parameter[];
  readonly parameters: readonly Parameter[];
  readonly isNoReturn: boolean;
}

/** Of a `Function` or a `CallPrototype`. There is none where a parameter does not parse. */
export function signatureOf(tree: Tree, node: NodeId): Signature | undefined {
  const parameters = tree.child(node, Kind.Parameters);
  if (parameters !== NO_NODE && tree.child(parameters, Kind.Unparsed) !== NO_NODE) return undefined;
  return {
    returns: parametersIn(tree, tree.child(node, Kind.Returns)),
    parameters: parametersIn(tree, parameters),
    isNoReturn: tree.children(node).some((child) => directiveName(tree, child) === "noreturn"),
  };
}

function parametersIn(tree: Tree, list: NodeId): Parameter[] {
  if (list === NO_NODE) return [];
  const declarations = tree.children(list).filter((item) => tree.kind(item) === Kind.Declaration);
  return declarations.map((declaration) => {
    const variable = tree.child(declaration, Kind.Variable);
    const name = tree.textOf(tree.first(variable));
    return { name, storage: storageOf(tree, declaration), dimensions: dimensionsOf(tree, variable) };
  });
}

/** Without the dot; nothing for any node but a `Directive`. */
export function directiveName(tree: Tree, node: NodeId): string | undefined {
  return tree.kind(node) === Kind.Directive ? tree.keyword(tree.first(node)).name : undefined;
}

export function isKernel(tree: Tree, definition: NodeId): boolean {
  return tree.keyword(tree.child(definition, Kind.Keyword)).name === "entry";
}

export function hasBody(tree: Tree, definition: NodeId): boolean {
  return tree.child(definition, Kind.Block) !== NO_NODE;
}

/** A `.func` prototype may leave out its `;`, but a kernel's may not. */
export function endsInSemicolon(tree: Tree, prototype: NodeId): boolean {
  return tree.bytes[tree.end(prototype) - 1] === Char.Semicolon;
}

/** Of a `Function` or a `Declaration`. */
export function linkageOf(tree: Tree, node: NodeId): string | undefined {
  const first = tree.first(node);
  return tree.kind(first) === Kind.Linkage ? tree.keyword(first).name : undefined;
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
  const directive = next === NO_NODE ? undefined : directiveName(tree, next);
  let kind: SymbolKind = "label";
  if (nextKind === Kind.CallPrototype) kind = "callPrototype";
  else if (directive === "calltargets") kind = "callTargets";
  else if (directive === "branchtargets") kind = "branchTargets";
  return new PtxSymbol(kind, tree, label, tree.first(label));
}
