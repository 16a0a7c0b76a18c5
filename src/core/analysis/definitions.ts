// What each chunk defines at module level, and the names that it takes from the rest of the module.
import {
  alignmentOf,
  byteSize,
  dimensionsOf,
  directiveName,
  hasBody,
  initializerOf,
  integerAt,
  isKernel,
  storageOf,
} from "../semantics/declarations.ts";
import type { Chunk } from "../syntax/chunks.ts";
import { Kind } from "../syntax/kinds.ts";
import { memoize } from "../syntax/memo.ts";
import { NO_NODE, type NodeId, type Tree } from "../syntax/tree.ts";
import { descendants } from "./dependencies.ts";
import { traitsOf } from "./traits.ts";

export interface Variable {
  readonly name: string;
  readonly space: string;
  /** 0 for dynamic shared memory. */
  readonly bytes: number;
  readonly alignment: number;
  /** An `.extern .shared` array without a size, which the launch gives. */
  readonly isDynamic: boolean;
  /** Other modules can name it. */
  readonly isLinked: boolean;
}

/** A function with a body, a module-level variable or an alias. */
export interface Definition {
  readonly kind: "kernel" | "function" | "variable" | "alias";
  readonly name: string;
  readonly tree: Tree;
  readonly node: NodeId;
  /** A function's own, or the variable itself. */
  readonly variables: readonly Variable[];
  /** Its own variables that it never names. */
  readonly unused: readonly Variable[];
  readonly callees: readonly string[];
  /** The names that it uses but does not declare, other than to call them. */
  readonly mentions: readonly string[];
  readonly callsIndirectly: boolean;
}

const NO_USES = { variables: [], unused: [], callees: [], mentions: [], callsIndirectly: false };

export const definitionsIn = memoize(({ tree, firstNode, endNode }: Chunk): Definition[] =>
  tree.siblings(firstNode, endNode).flatMap((node): Definition[] => {
    const kind = tree.kind(node);
    if (kind === Kind.Function) return hasBody(tree, node) ? [functionAt(tree, node)] : [];
    if (kind === Kind.Declaration) return moduleVariables(tree, node);
    if (directiveName(tree, node) !== "alias") return [];
    const [name = "", ...callees] = namesUnder(tree, node);
    return [{ ...NO_USES, kind: "alias", name, tree, node, callees }];
  }),
);

const namesUnder = (tree: Tree, root: NodeId) => descendants(tree, root, Kind.Name).map((name) => tree.textOf(name));

const variableNodes = (tree: Tree, declaration: NodeId) =>
  tree.children(declaration).filter((child) => tree.kind(child) === Kind.Variable);

/** `%r<4>` is named `%r<>`, as `rangeOf` names its members. */
function variableAt(tree: Tree, declaration: NodeId, node: NodeId): Variable {
  const storage = storageOf(tree, declaration);
  const count = tree.child(node, Kind.Count);
  const dimensions = dimensionsOf(tree, node);
  const initializer = initializerOf(tree, node);
  if (dimensions.length > 0 && initializer !== NO_NODE) dimensions[0] ??= tree.children(initializer).length;
  const bytes = byteSize({ storage, dimensions }) * (count === NO_NODE ? 1 : integerAt(tree, tree.first(count)));
  return {
    name: tree.textOf(tree.first(node)) + (count === NO_NODE ? "" : "<>"),
    space: storage.space,
    bytes,
    alignment: alignmentOf(storage),
    isDynamic: storage.space === "shared" && storage.linkage === "extern" && bytes === 0,
    isLinked: storage.linkage !== undefined,
  };
}

export const rangeOf = (name: string): string => `${name.replace(/(?<!\d)\d+$/, "")}<>`;

function moduleVariables(tree: Tree, declaration: NodeId): Definition[] {
  return variableNodes(tree, declaration).map((node) => {
    const variable = variableAt(tree, declaration, node);
    const [, ...mentions] = namesUnder(tree, node);
    return { ...NO_USES, kind: "variable", name: variable.name, tree, node, variables: [variable], mentions };
  });
}

function functionAt(tree: Tree, definition: NodeId): Definition {
  const nameNode = tree.child(definition, Kind.Name);
  const own: Variable[] = [];
  const labels = new Set<string>();
  const used = new Set<string>();
  const calls: NodeId[] = [];
  let callee = NO_NODE;
  for (let node = definition; node < tree.next(definition); ) {
    const kind = tree.kind(node);
    if (kind === Kind.Name) {
      if (node !== callee && node !== nameNode) used.add(tree.textOf(node));
    } else if (kind === Kind.Instruction && traitsOf(tree, node).concerns.includes("call")) {
      callee = tree.child(node, Kind.Name);
      if (callee !== NO_NODE) calls.push(callee);
    } else if (kind === Kind.Label) {
      labels.add(tree.textOf(tree.first(node)));
    } else if (kind === Kind.Declaration) {
      for (const variable of variableNodes(tree, node)) own.push(variableAt(tree, node, variable));
    }
    node = kind === Kind.Declaration || kind === Kind.Loc ? tree.next(node) : tree.first(node);
  }

  const declared = new Set(own.map(({ name }) => name));
  const isOwn = (name: string) => declared.has(rangeOf(name)) || declared.has(name) || labels.has(name);
  const called = [...new Set(calls.map((node) => tree.textOf(node)))];
  const variables = own.filter(({ space }) => space !== "reg" && space !== "param");
  return {
    kind: isKernel(tree, definition) ? "kernel" : "function",
    name: tree.textOf(nameNode),
    tree,
    node: definition,
    variables,
    unused: variables.filter(({ name }) => !used.has(name) && !name.endsWith("<>")),
    callees: called.filter((name) => !isOwn(name)),
    mentions: [...used].filter((name) => !isOwn(name)),
    callsIndirectly: called.some(isOwn),
  };
}
