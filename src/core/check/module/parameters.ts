import { since } from "../../isa/gates.ts";
import {
  alignmentOf,
  byteSize,
  hasBody,
  isKernel,
  isOpaque,
  type Layout,
  layoutOf,
  storageOf,
  variableSymbol,
} from "../../semantics/declarations.ts";
import type { ParameterKind, PtxSymbol } from "../../semantics/symbols.ts";
import { Kind } from "../../syntax/kinds.ts";
import { NO_NODE, type NodeId } from "../../syntax/tree.ts";
import type { Context } from "../context.ts";
import { checkStorable } from "../declarations.ts";
import { declareUnique, declareUnparsed } from "../names.ts";
import { dotted, quoted } from "../wording.ts";
import { checkQualifiers } from "./qualifiers.ts";
import { requireOnce } from "./require-once.ts";
import { checkNotReserved } from "./reserved.ts";

const KERNEL_PARAMETER_LIST = since("1.4");
const STACK_PARAMETERS = since("2.0", "sm_20");
const OPEN_ARRAY = since("6.0", "sm_30");

const MOST_KERNEL_BYTES = 32_764;
/** What a kernel needs once its parameters take more than so many bytes; the largest first. */
const KERNEL_BYTES_NEEDS = [
  { over: 4352, needs: since("8.1", "sm_70") },
  { over: 256, needs: since("1.5") },
];

/** What a `.ptr` may point to. */
const POINTEES = ["global", "shared", "local", "const", "texref", "samplerref", "surfref"];

/** The results and parameters of a `Function` or a `CallPrototype`. Those of a definition are put in scope. */
export function checkParameters(c: Context, owner: NodeId): void {
  const { tree } = c;
  const kind = tree.kind(owner) === Kind.Function && isKernel(tree, owner) ? "kernel" : "input";
  const returns = tree.child(owner, Kind.Returns);
  const results = checkList(c, owner, returns, "return");
  if (results.length > 1 && results.some(({ storage }) => storage.space === "param")) {
    c.error(
      "bad-parameter",
      returns,
      "Several results must all be in `.reg`. To use `.param`, return one `.b8` array.",
    );
  }
  const layouts = checkList(c, owner, tree.child(owner, Kind.Parameters), kind);
  if (kind !== "kernel" || layouts.length === 0) return;
  const name = tree.child(owner, Kind.Name);
  c.require(KERNEL_PARAMETER_LIST, name, "A kernel's parameter list");
  if (hasBody(tree, owner)) checkKernelBytes(c, name, layouts);
}

function checkList(c: Context, owner: NodeId, list: NodeId, kind: ParameterKind): Layout[] {
  if (list === NO_NODE) return [];
  const { tree } = c;
  const isDefinition = hasBody(tree, owner);
  const items = tree.children(list).filter((item) => tree.kind(item) !== Kind.Comment);
  const layouts = [];
  for (const item of items) {
    if (tree.kind(item) === Kind.Unparsed) {
      declareUnparsed(c, item);
      continue;
    }
    const storage = storageOf(tree, item);
    const symbol = variableSymbol(tree, tree.child(item, Kind.Variable), storage);
    const layout = layoutOf(symbol);
    symbol.parameter = kind;
    layouts.push(layout);

    const mark = c.findings.length;
    checkSpace(c, tree.child(item, Kind.Space), kind);
    if (!c.hasErrorsSince(mark)) checkQualifiers(c, item, storage, !isDefinition);
    if (!c.hasErrorsSince(mark) && isDefinition) checkStorable(c, symbol, layout);
    if (!c.hasErrorsSince(mark)) checkDimensions(c, symbol, layout, item === items.at(-1));
    if (tree.kind(owner) === Kind.Function) {
      checkPointer(c, item, kind);
      checkName(c, symbol);
    }
    if (isDefinition) declareUnique(c, symbol);
  }
  return layouts;
}

function checkSpace(c: Context, node: NodeId, kind: ParameterKind): void {
  const space = c.tree.keyword(node).name;
  if (kind === "kernel") {
    if (space !== "param")
      c.error("bad-parameter", node, `A kernel's parameters are in \`.param\`, not in ${dotted(space)}.`);
  } else if (space === "param") {
    requireOnce(c, STACK_PARAMETERS, node, "A `.param` parameter of a device function");
  } else if (space !== "reg") {
    c.error("bad-parameter", node, `A function's parameters are in \`.param\` or \`.reg\`, not in ${dotted(space)}.`);
  }
}

function checkDimensions(c: Context, symbol: PtxSymbol, { dimensions }: Layout, isLast: boolean): void {
  const { nameNode, parameter } = symbol;
  if (dimensions.length > 1) {
    c.error(
      "bad-parameter",
      nameNode,
      `${quoted(symbol.name)} has ${dimensions.length} dimensions, but a parameter has at most one.`,
    );
  } else if (!dimensions.includes(undefined)) {
    return;
  } else if (parameter === "input" && isLast) {
    c.require(OPEN_ARRAY, nameNode, "A parameter array without a size");
  } else {
    c.error(
      "incomplete-array",
      nameNode,
      `${quoted(symbol.name)} needs a size above 0. Only the last parameter of a \`.func\` may leave it open.`,
    );
  }
}

/** What stands between the type and the name describes the memory that a kernel's pointer points to. */
function checkPointer(c: Context, declaration: NodeId, kind: ParameterKind): void {
  const { tree } = c;
  const first = tree.next(tree.child(declaration, Kind.Type));
  if (tree.kind(first) === Kind.Variable) return;
  if (kind !== "kernel") {
    return c.error("bad-parameter", first, "Only a kernel's parameters take `.ptr` or `.align` after the type.");
  }
  const pointee = tree.next(first);
  const isNamed = tree.kind(pointee) === Kind.Space || tree.kind(pointee) === Kind.Type;
  if (isNamed && !POINTEES.includes(tree.keyword(pointee).name.replace(/\[.*/, ""))) {
    c.error(
      "bad-parameter",
      pointee,
      `A \`.ptr\` points to \`.global\`, \`.shared\`, \`.local\` or \`.const\` memory, not to ${quoted(tree.textOf(pointee))}.`,
    );
  }
}

function checkName(c: Context, symbol: PtxSymbol): void {
  checkNotReserved(c, symbol);
  if (symbol.parameter !== "kernel" && symbol.name === "_") {
    c.error("bad-parameter", symbol.nameNode, "A function's parameter needs a name. `_` is for a `.callprototype`.");
  }
}

function checkKernelBytes(c: Context, name: NodeId, layouts: readonly Layout[]): void {
  let bytes = 0;
  for (const layout of layouts) {
    const alignment = alignmentOf(layout.storage);
    if (!isOpaque(layout.storage)) bytes = Math.ceil(bytes / alignment) * alignment + byteSize(layout);
  }
  const step = KERNEL_BYTES_NEEDS.find(({ over }) => bytes > over);
  if (bytes > MOST_KERNEL_BYTES) {
    const message = `The parameters of ${quoted(c.tree.textOf(name))} take ${bytes} bytes, but a kernel has at most ${MOST_KERNEL_BYTES}. Pass a pointer instead.`;
    c.error("parameters-too-large", name, message);
  } else if (step) {
    c.require(step.needs, name, `A kernel with over ${step.over} bytes of parameters (this one has ${bytes})`);
  }
}
