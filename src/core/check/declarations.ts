import { removed, since } from "../isa/gates.ts";
import { parseVersion } from "../isa/versions.ts";
import {
  initializerOf,
  isKernel,
  isOpaque,
  type Layout,
  layoutOf,
  storageOf,
  variableSymbol,
} from "../semantics/declarations.ts";
import type { PtxSymbol, Storage } from "../semantics/symbols.ts";
import { Kind } from "../syntax/kinds.ts";
import { NO_NODE, type NodeId } from "../syntax/tree.ts";
import type { Context } from "./context.ts";
import { checkVariableAgrees } from "./module/agreement.ts";
import { checkInitializer } from "./module/initializers.ts";
import { currentPlace, isSurelyTopLevel } from "./module/placement.ts";
import { checkFits32Bits, checkQualifiers } from "./module/qualifiers.ts";
import { requireOnce } from "./module/require-once.ts";
import { checkNotReserved } from "./module/reserved.ts";
import { dotted, quoted } from "./wording.ts";

const PARAMETER_LISTS = parseVersion("1.4");
const ABI_REQUIRED = parseVersion("3.0");
const LARGEST_PARAMETER_ALIGNMENT = 128;

const ARGUMENT_VARIABLES = since("2.0");
const MODULE_LOCALS = removed("3.0", { advice: "Declare it in the function that uses it." });

/** A declaration that is a statement. */
export function checkDeclaration(c: Context, declaration: NodeId): void {
  const { tree } = c;
  const storage = storageOf(tree, declaration);
  const mark = c.findings.length;
  checkScope(c, declaration, storage);
  if (c.findings.length === mark) checkQualifiers(c, declaration, storage);
  const isSound = !c.hasErrorsSince(mark);

  for (let node = tree.child(declaration, Kind.Variable); node < tree.next(declaration); node = tree.next(node)) {
    const symbol = variableSymbol(tree, node, storage);
    if (storage.space === "param" && declaresKernelParameters(c)) symbol.parameter = "kernel";
    checkNotReserved(c, symbol);
    if (isSound) checkVariable(c, symbol);
    const clash = c.declare(symbol);
    if (clash) checkVariableAgrees(c, symbol, clash);
  }
}

/** Before there were parameter lists, a kernel declared its parameters in its body. */
function declaresKernelParameters(c: Context): boolean {
  const { version = PARAMETER_LISTS } = c.environment;
  return version < PARAMETER_LISTS && c.function !== NO_NODE && isKernel(c.tree, c.function);
}

/** Whether the state space and the type suit each other and the scope. */
function checkScope(c: Context, declaration: NodeId, storage: Storage): void {
  const { space, type } = storage;
  const node = c.tree.child(declaration, Kind.Space);
  const { version = ABI_REQUIRED } = c.environment;
  if (currentPlace(c) === "body") {
    if (space === "tex" || isOpaque(storage)) {
      c.error(
        "misplaced",
        node,
        "Textures, samplers and surfaces are declared at the top level, or as a kernel's parameters.",
      );
    } else if (space === "param" && !declaresKernelParameters(c)) {
      requireOnce(c, ARGUMENT_VARIABLES, node, "A `.param` variable in a function's body");
    }
  } else if (isOpaque(storage) && space !== "global" && !(space === "param" && c.environment.isFragment)) {
    c.error("bad-declaration", node, `A ${dotted(type)} is declared in \`.global\`, not in ${dotted(space)}.`);
  } else if (space === "const" && storage.linkage !== "extern" && /\[[1-9]/.test(c.tree.keyword(node).name)) {
    c.error("bad-declaration", node, "The constant banks above 0 hold only `.extern` arrays. Write plain `.const`.");
  } else if (isSurelyTopLevel(c)) {
    if (space === "local") c.require(MODULE_LOCALS, node, "A `.local` variable at the top level");
    if (space === "param" || (space === "reg" && version >= ABI_REQUIRED)) {
      c.error("outside-function", node, `A ${dotted(space)} declaration belongs in a function.`);
    }
  }
}

function checkVariable(c: Context, symbol: PtxSymbol): void {
  const { tree } = c;
  const layout = layoutOf(symbol);
  const { storage, dimensions } = layout;
  const initializer = initializerOf(tree, symbol.node);
  const { nameNode } = symbol;
  if (symbol.count !== undefined) checkFits32Bits(c, "bad-declaration", tree.first(tree.next(nameNode)));
  if (!checkStorable(c, symbol, layout)) return;

  if (dimensions.includes(undefined, 1)) {
    c.error("incomplete-array", nameNode, `Only the first dimension of ${quoted(symbol.name)} may be 0 or left open.`);
  } else if (initializer !== NO_NODE) {
    checkInitializer(c, symbol, layout, initializer);
  } else if (dimensions.includes(undefined) && storage.linkage !== "extern") {
    const message = `${quoted(symbol.name)} needs a size above 0. Only an \`.extern\` array, or one with an initialiser, may leave it open.`;
    c.error("incomplete-array", nameNode, message);
  }
}

/** Whether the state space can hold a variable, or a defined function's parameter, of this type. */
export function checkStorable(c: Context, symbol: PtxSymbol, layout: Layout): boolean {
  const objection = whyNotStorable(c, symbol, layout);
  if (objection) c.error("bad-declaration", symbol.nameNode, `${quoted(symbol.name)} ${objection}.`);
  return !objection;
}

function whyNotStorable(c: Context, symbol: PtxSymbol, { storage, dimensions }: Layout): string | undefined {
  const { space, type, vectorSize, alignment = 1 } = storage;
  const isArray = dimensions.length > 0;
  if (space === "reg") {
    if (isArray) return `is an array, which registers cannot hold. \`${symbol.name}<N>\` declares N numbered registers`;
    return isOpaque(storage)
      ? `is a ${dotted(type)}, which a register cannot hold. Pass its handle as a \`.u64\``
      : undefined;
  }
  if (type === "pred") return `is a predicate, which lives only in \`.reg\`, not in ${dotted(space)}`;
  if (space === "tex" && (isArray || (type !== "u32" && type !== "u64")))
    return "is in `.tex`, so it must be one `.u32` or `.u64`";
  if (space !== "param") return undefined;
  if (!isArray && (vectorSize > 0 || type === "f16x2")) {
    return "is a vector or a packed value, which `.param` cannot hold. Declare a `.b32`, or an aligned `.b8` array";
  }
  if (symbol.parameter === "kernel") return undefined;
  if (isOpaque(storage) && !isArray && !c.environment.isFragment)
    return `is a ${dotted(type)}, which only a kernel takes as a parameter`;
  return alignment > LARGEST_PARAMETER_ALIGNMENT
    ? `is aligned to ${alignment} bytes, but a call passes at most \`.align ${LARGEST_PARAMETER_ALIGNMENT}\``
    : undefined;
}
