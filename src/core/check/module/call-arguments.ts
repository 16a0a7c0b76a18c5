import { DATA_TYPES } from "../../isa/types.ts";
import { alignmentOf, byteSize, type Layout, layoutOf, type Parameter } from "../../semantics/declarations.ts";
import type { PtxSymbol, Storage } from "../../semantics/symbols.ts";
import { Kind } from "../../syntax/kinds.ts";
import type { NodeId } from "../../syntax/tree.ts";
import type { Context } from "../context.ts";
import { resolveName } from "../names.ts";
import { warnOverlooked } from "../operand-faults.ts";
import { evaluateOrReport } from "../values.ts";
import { aboutSymbol, describeSymbol, quoted } from "../wording.ts";
import { typeText } from "./agreement.ts";

/** One place in a call's results or arguments. */
export interface Position {
  readonly callee: string;
  readonly noun: "result" | "argument";
  readonly index: number;
  /** Unknown where the callee is. */
  readonly formal: Parameter | undefined;
}

const describe = ({ callee, noun, index }: Position): string => `${noun} ${index + 1} of ${quoted(callee)}`;

export function checkArgument(c: Context, node: NodeId, position: Position): void {
  switch (c.tree.kind(node)) {
    case Kind.Name: {
      const symbol = resolveName(c, node, "name");
      return symbol && checkNamed(c, node, symbol, position);
    }
    case Kind.Sink:
      if (position.noun === "argument")
        c.error("call-argument", node, "`_` can drop a result, but an argument needs a value.");
      return;
    case Kind.Select:
    case Kind.Offset:
    case Kind.Index:
    case Kind.Vector:
    case Kind.Address:
      return c.error(
        "call-argument",
        node,
        `A call takes plain registers, \`.param\` variables and constants, not ${quoted(c.tree.textOf(node))}.`,
      );
    default:
      return checkConstant(c, node, position);
  }
}

function checkConstant(c: Context, node: NodeId, position: Position): void {
  const constant = evaluateOrReport(c, node);
  const { formal } = position;
  if (!constant || !formal) return;
  const wanted = DATA_TYPES[formal.storage.type].class;
  if (
    formal.dimensions.length > 0 ||
    (wanted !== "bits" && wanted !== constant.kind && formal.storage.vectorSize === 0)
  ) {
    const found = constant.kind === "integer" ? "an integer" : "a floating-point number";
    c.error(
      "call-argument",
      node,
      `${quoted(c.tree.textOf(node))} is ${found}, but ${describe(position)} is \`${typeText(formal)}\`.`,
    );
  } else if (position.noun === "result") {
    warnOverlooked(c, node, "a constant cannot receive a result");
  }
}

function checkNamed(c: Context, node: NodeId, symbol: PtxSymbol, position: Position): void {
  const report = (what: string, but: string): void =>
    c.error("call-argument", node, aboutSymbol(c.tree.textOf(node), symbol, what, but));
  const space = symbol.storage?.space;
  if (space !== "reg" && space !== "param") {
    return report(
      describeSymbol(symbol),
      "a call takes registers, `.param` variables and constants. Use `mov` or `ld` first",
    );
  }
  if (space === "param" && symbol.parameter) {
    return report(
      "a parameter of this function",
      "a call cannot pass it on. Copy it through a register with `ld.param` or `st.param`",
    );
  }
  const { formal } = position;
  if (!formal) return;
  const actual = layoutOf(symbol);
  const [alignment, wantedAlignment] = [alignmentOf(actual.storage), alignmentOf(formal.storage)];
  if (!fits(actual, formal)) report(`\`${typeText(actual)}\``, `${describe(position)} is \`${typeText(formal)}\``);
  else if (alignment !== wantedAlignment)
    report(`aligned to ${alignment}`, `${describe(position)} is aligned to exactly ${wantedAlignment} bytes`);
}

function fits(actual: Layout, formal: Layout): boolean {
  if (actual.dimensions.length !== formal.dimensions.length || !isSameKind(actual.storage, formal.storage))
    return false;
  const isOpen = formal.dimensions.includes(undefined) || actual.dimensions.includes(undefined);
  return isOpen || byteSize(actual) === byteSize(formal);
}

/** To ptxas, vectors and `.f16x2` are as untyped here as `.b32`. */
function isSameKind(a: Storage, b: Storage): boolean {
  const [one, other] = [a, b].map(({ type, vectorSize }) =>
    type === "f16x2" || vectorSize > 0 ? "bits" : DATA_TYPES[type].class,
  );
  return one === other || ([one, other].includes("bits") && ![one, other].includes("predicate"));
}
