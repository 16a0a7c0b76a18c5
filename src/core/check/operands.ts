import { bindRoles, Distance } from "../isa/binding.ts";
import { type OperandRole, reads, writes } from "../isa/operands.ts";
import type { SymbolKind } from "../semantics/symbols.ts";
import { Kind } from "../syntax/kinds.ts";
import { NO_NODE, type NodeId } from "../syntax/tree.ts";
import { checkAddress } from "./addresses.ts";
import type { Context } from "./context.ts";
import { resolveName } from "./names.ts";
import { reportWrongKind, reportWrongSymbol } from "./operand-faults.ts";
import { checkValue } from "./values.ts";
import { checkVector } from "./vectors.ts";
import { aboutSymbol, capitalized, describeRole, describeSymbol } from "./wording.ts";

const PREDICATE_REGISTERS = reads("pred").registers;
const PREDICATE_RESULT: OperandRole = { name: "predicate", operand: writes("pred").orSink().orSpecialRegister() };

export function checkGuard(c: Context, name: NodeId): void {
  if (c.lookup(name)?.registerType === PREDICATE_REGISTERS) return;
  const symbol = resolveName(c, name, "register");
  if (!symbol || symbol.special?.type === "pred") return;
  c.error(
    "operand-type",
    name,
    aboutSymbol(c.tree.textOf(name), symbol, describeSymbol(symbol), "a guard takes a `.pred` register"),
  );
}

export function checkOperand(c: Context, node: NodeId, role: OperandRole): void {
  const { operand } = role;
  const kind = c.tree.kind(node);
  // Most operands are a register that fits.
  if (kind === Kind.Name && ((c.lookup(node)?.registerType ?? 0) & operand.plainRegisters) !== 0) return;

  if (kind === Kind.Pair) return checkPair(c, node, role);
  if (operand.predicate === "required") {
    const message = `${capitalized(describeRole(role, c.mnemonic))} needs a predicate result beside it, as in \`${role.name}|p\`.`;
    c.error("operand-kind", node, message);
  }
  checkUnpaired(c, node, role);
}

function checkPair(c: Context, node: NodeId, role: OperandRole): void {
  const { tree } = c;
  const [value, predicate] = tree.children(node);
  if (role.operand.predicate === "no") {
    c.error(
      "operand-kind",
      predicate,
      `${capitalized(describeRole(role, c.mnemonic))} takes no second result after \`|\`.`,
    );
  } else if (tree.kind(value) === Kind.Sink && tree.kind(predicate) === Kind.Sink) {
    c.error("operand-kind", node, "Only one of the two results can be `_`.");
  } else {
    checkValue(c, predicate, PREDICATE_RESULT);
  }
  checkUnpaired(c, value, role);
}

function checkUnpaired(c: Context, node: NodeId, role: OperandRole): void {
  const { shape, sink } = role.operand;
  if (shape === "value" || c.tree.kind(node) === Kind.Sink || sink === "required") checkValue(c, node, role);
  else if (shape === "address") checkAddress(c, node, role);
  else if (shape === "vector") checkVector(c, node, role);
  else if (shape === "reference") checkReference(c, node, role);
  else if (shape === "tuple") checkTuple(c, node, role);
  else if (c.tree.kind(node) !== Kind.Arguments) reportWrongKind(c, node, role);
}

function checkTuple(c: Context, node: NodeId, role: OperandRole): void {
  const { parts } = role.operand;
  if (c.tree.kind(node) !== Kind.Address) return reportWrongKind(c, node, role);
  const { nodes, distance } = bindRoles(c.tree, c.tree.children(node), parts);
  if (distance >= Distance.WrongCount) return reportWrongKind(c, node, role);
  nodes.forEach((part, i) => {
    if (part === NO_NODE) return;
    const kind = c.tree.kind(part);
    if (kind === Kind.Name || kind === Kind.Vector) checkOperand(c, part, parts[i]);
    else reportWrongKind(c, part, { name: parts[i].name, operand: parts[i].operand.registerOnly() });
  });
}

const REFERENT_KINDS: Record<string, readonly SymbolKind[] | undefined> = {
  label: ["label"],
  branchTargets: ["branchTargets"],
};

/** A call's function and signature depend on each other, and are left to `checkCall`. */
function checkReference(c: Context, node: NodeId, role: OperandRole): void {
  if (c.tree.kind(node) !== Kind.Name) return reportWrongKind(c, node, role);
  const kinds = REFERENT_KINDS[role.operand.referent ?? ""];
  const symbol = kinds && resolveName(c, node, "label");
  if (symbol && !kinds.includes(symbol.kind)) {
    reportWrongSymbol(c, node, symbol, role);
  } else if (symbol?.kind === "branchTargets" && symbol.tree === c.tree && symbol.node > node) {
    c.error(
      "undeclared",
      node,
      aboutSymbol(symbol.name, symbol, describeSymbol(symbol), "such a list must come before its use"),
    );
  }
}
