import type { OperandRole } from "../isa/operands.ts";
import { DATA_TYPES, type RegisterType, typesIn } from "../isa/types.ts";
import { listOf } from "../isa/values.ts";
import type { PtxSymbol } from "../semantics/symbols.ts";
import { Kind } from "../syntax/kinds.ts";
import type { NodeId } from "../syntax/tree.ts";
import type { Context } from "./context.ts";
import {
  aboutSymbol,
  capitalized,
  describeRole,
  describeSymbol,
  describeWanted,
  modifierList,
  quoted,
  withArticle,
} from "./wording.ts";

export function reportWrongKind(c: Context, node: NodeId, role: OperandRole): void {
  const text = c.tree.textOf(node).replace(/\s+/g, " ");
  const isConstant = [Kind.Integer, Kind.Float].includes(c.tree.kind(node));
  const found = (isConstant ? "the constant " : text === "_" ? "the sink " : "") + quoted(text);
  c.error(
    "operand-kind",
    node,
    `${capitalized(describeRole(role, c.mnemonic))} takes ${describeWanted(role.operand)}, not ${found}.`,
  );
}

export function reportWrongSymbol(c: Context, name: NodeId, symbol: PtxSymbol, role: OperandRole): void {
  const advice = symbol.special && role.operand.access === "read" ? ". Copy it to a register with `mov` first" : "";
  const but = `${describeRole(role, c.mnemonic)} takes ${describeWanted(role.operand)}${advice}`;
  const text = c.tree.textOf(name);
  const part = symbol.kind === "register" && text.includes(".") ? "part of " : "";
  c.error("operand-kind", name, aboutSymbol(text, symbol, part + describeSymbol(symbol), but));
}

const describeTypes = (types: readonly RegisterType[], noun: string): string =>
  withArticle(`${types.join() === "pred" ? "predicate" : modifierList(types)} ${noun}`);

/** Speaks of widths where the width is what is wrong, and of types otherwise. */
export function reportWrongType(
  c: Context,
  node: NodeId,
  symbol: PtxSymbol,
  type: RegisterType,
  role: OperandRole,
): void {
  const fitting = typesIn(role.operand.registers);
  if (fitting.length === 0) return reportWrongSymbol(c, node, symbol, role);
  const { bits } = DATA_TYPES[type];
  const widths = [...new Set(fitting.map((fit) => DATA_TYPES[fit].bits))];
  const isWidth = !widths.includes(bits) && type !== "pred" && !fitting.includes("pred");
  const noun = symbol.kind === "variable" ? "variable" : "register";
  const what = isWidth ? withArticle(`${bits}-bit ${noun}`) : describeTypes([type], noun);
  const sameWidth = fitting.filter((fit) => DATA_TYPES[fit].bits === (widths.includes(bits) ? bits : widths[0]));
  const wanted = isWidth ? `${listOf(widths.map(String), "or")} bits` : describeTypes(sameWidth, "register");
  c.error(
    "operand-type",
    node,
    aboutSymbol(c.tree.textOf(node), symbol, what, `${describeRole(role, c.mnemonic)} takes ${wanted}`),
  );
}

/** For what ptxas overlooks. `what` is a whole clause. */
export function warnOverlooked(c: Context, node: NodeId, what: string): void {
  c.warn("undocumented", node, `${capitalized(what)}. ptxas lets this pass, but the PTX manual does not.`);
}
