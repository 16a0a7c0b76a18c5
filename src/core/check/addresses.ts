import { countOf } from "../isa/binding.ts";
import type { OperandRole, VariableSpace } from "../isa/operands.ts";
import { DATA_TYPES, typeSetOf } from "../isa/types.ts";
import { isSmallInteger } from "../semantics/constants.ts";
import { dimensionsOf } from "../semantics/declarations.ts";
import type { PtxSymbol } from "../semantics/symbols.ts";
import { Kind } from "../syntax/kinds.ts";
import type { NodeId } from "../syntax/tree.ts";
import type { Context } from "./context.ts";
import { resolveName } from "./names.ts";
import { reportWrongKind, reportWrongSymbol, reportWrongType, warnOverlooked } from "./operand-faults.ts";
import { checkValue, evaluateOrReport, reportCallParameterAddress, reportWrongSpace } from "./values.ts";
import { aboutSymbol, describeRole, describeSymbol, quoted } from "./wording.ts";

export function checkAddress(c: Context, node: NodeId, role: OperandRole): void {
  const { tree } = c;
  const kind = tree.kind(node);
  const inner = tree.first(node);
  if (kind === Kind.Select && tree.kind(inner) === Kind.Address) {
    checkUnified(c, tree.next(inner), role);
    return checkAddress(c, inner, role);
  }
  if (kind === Kind.Index && role.operand.allowsArrayElement) {
    const array = checkArrayElement(c, node);
    return array && checkVariableAccess(c, inner, array, role);
  }
  if (role.operand.unbracketed && kind !== Kind.Address) return checkUnbracketed(c, node, role);
  if (kind !== Kind.Address || countOf(tree, node) !== 1) return reportWrongKind(c, node, role);

  const hasOffset = tree.kind(inner) === Kind.Offset;
  const base = hasOffset ? tree.first(inner) : inner;
  if (tree.kind(base) === Kind.Select) return checkSelectedBase(c, base);
  if (tree.kind(base) !== Kind.Name) return checkAbsoluteAddress(c, inner, role);
  if (hasOffset) checkOffset(c, tree.next(base));
  const type = c.lookup(base)?.registerType ?? 0;
  if ((type & role.operand.registers) === 0) checkUnusualBase(c, base, role);
  else if (role.operand.space === "param::func")
    c.error("state-space", base, "`.param::func` takes a parameter's name, not a register.");
  else if ((type & WIDE_REGISTERS) === 0) checkNarrowBase(c, base, role);
}

function checkUnbracketed(c: Context, node: NodeId, role: OperandRole): void {
  const base = c.tree.kind(node) === Kind.Offset ? c.tree.first(node) : node;
  const mark = c.findings.length;
  const symbol = c.tree.kind(base) === Kind.Name ? c.lookup(base) : undefined;
  if (symbol?.kind === "variable") checkVariableAccess(c, base, symbol, role);
  else if (!role.operand.unbracketed?.some((operand) => passesAs(c, node, { name: role.name, operand })))
    reportWrongKind(c, node, role);
  if (!c.hasErrorsSince(mark))
    warnOverlooked(c, node, `${describeRole(role, c.mnemonic)} is an address, and lacks its brackets`);
}

function passesAs(c: Context, node: NodeId, role: OperandRole): boolean {
  const mark = c.findings.length;
  checkValue(c, node, role);
  return !c.findings.splice(mark).some(({ severity }) => severity === "error");
}

function checkSelectedBase(c: Context, base: NodeId): void {
  const name = c.tree.first(base);
  if (c.tree.kind(name) === Kind.Name && !resolveName(c, name, "name") && c.lookup(name)) return;
  c.error(
    "operand-kind",
    base,
    "An address starts with a plain name, which has no dot. Copy a vector's component to a register first.",
  );
}

function checkUnified(c: Context, suffix: NodeId, { operand }: OperandRole): void {
  const text = c.tree.textOf(suffix);
  if (text !== ".unified" || !operand.selectors.includes("unified")) {
    return c.error("selector", suffix, `The address of ${quoted(c.mnemonic)} cannot end in ${quoted(text)}.`);
  }
}

const WIDE_REGISTERS = typeSetOf("b64", "u64", "s64");

/** Generic and global addresses are as wide as the module's; the other spaces are small enough for 32 bits. */
function checkNarrowBase(c: Context, base: NodeId, { operand }: OperandRole): void {
  if (c.environment.addressSize !== 64 || (operand.space ?? "global") !== "global") return;
  const kind = operand.space ?? "generic";
  const message = `${quoted(c.tree.textOf(base))} is too narrow for a ${kind} address, which has 64 bits here. Recent toolkits refuse 32-bit addressing.`;
  c.warn("operand-type", base, message);
}

function checkUnusualBase(c: Context, base: NodeId, role: OperandRole): void {
  const symbol = resolveName(c, base, "name");
  if (!symbol) return;
  const { storage } = symbol;
  if (symbol.kind === "variable") return checkVariableAccess(c, base, symbol, role);
  if (!storage || storage.vectorSize > 0) return reportWrongSymbol(c, base, symbol, role);
  if (!(typeSetOf(storage.type) & role.operand.registers)) return reportWrongType(c, base, symbol, storage.type, role);
  if (role.operand.refusals.includes("special")) reportWrongSymbol(c, base, symbol, role);
  else warnOverlooked(c, base, `the special register ${quoted(c.tree.textOf(base))} is used as an address`);
}

function checkVariableAccess(c: Context, name: NodeId, symbol: PtxSymbol, role: OperandRole): void {
  const { storage, parameter } = symbol;
  if (!storage || DATA_TYPES[storage.type].class === "opaque") return reportWrongSymbol(c, name, symbol, role);
  if (!role.operand.variableSpaces.includes(storage.space as VariableSpace))
    return reportWrongSpace(c, name, symbol, role);
  const { memoryAccess } = role.operand;
  const text = c.tree.textOf(name);
  const isKernelParameter = parameter === "kernel";
  if (isKernelParameter ? role.operand.space === "param::func" : role.operand.space === "param::entry" && !parameter) {
    const what = `${isKernelParameter ? "a" : "not a"} parameter of a kernel`;
    c.error("state-space", name, aboutSymbol(text, symbol, what, `the instruction says \`.${role.operand.space}\``));
  } else if (storage.space === "param" && !parameter && !memoryAccess) {
    reportCallParameterAddress(c, name, symbol);
  } else if (storage.space === "param" && !parameter && c.isGuarded) {
    c.error(
      "state-space",
      name,
      aboutSymbol(text, symbol, "a `.param` variable for a call", "an access to one cannot have a guard"),
    );
  } else if (memoryAccess === "write" && (parameter === "kernel" || parameter === "input")) {
    c.error("state-space", name, aboutSymbol(text, symbol, "an input parameter", "those are read-only"));
  } else if (memoryAccess === "read" && parameter === "return") {
    c.error("state-space", name, aboutSymbol(text, symbol, "a return parameter", "those are write-only"));
  }
}

function checkAbsoluteAddress(c: Context, node: NodeId, role: OperandRole): void {
  const mark = c.findings.length;
  checkOffset(c, node);
  if (c.hasErrorsSince(mark) || role.operand.space === "local" || role.operand.allowsAbsolute) return;
  c.error(
    "state-space",
    node,
    "Only `.local` memory can be addressed by a number alone. Put the address in a register.",
  );
}

export function checkOffset(c: Context, node: NodeId): void {
  if (isSmallInteger(c.tree, node)) return;
  if (c.tree.kind(node) === Kind.Name) {
    return c.error(
      "bad-constant",
      node,
      `An offset must be a constant. To add ${quoted(c.tree.textOf(node))}, use \`add\` first.`,
    );
  }
  if (evaluateOrReport(c, node)?.kind !== "float") return;
  c.error("bad-constant", node, "An offset is a number of bytes, so it must be an integer.");
}

/** `array[1]` or `array[%r1+1]`. Gives the array. */
export function checkArrayElement(c: Context, node: NodeId): PtxSymbol | undefined {
  const { tree } = c;
  const [name, index] = tree.children(node);
  const hasOffset = tree.kind(index) === Kind.Offset;
  const base = hasOffset ? tree.first(index) : index;
  if (tree.kind(base) === Kind.Name) {
    const register = resolveName(c, base, "register");
    if (register && !["bits", "integer"].includes(DATA_TYPES[register.storage?.type ?? "pred"].class)) {
      c.error(
        "operand-type",
        base,
        aboutSymbol(tree.textOf(base), register, describeSymbol(register), "an index is an integer"),
      );
    }
    if (hasOffset) checkOffset(c, tree.next(base));
  } else {
    checkOffset(c, index);
  }

  const array = resolveName(c, name, "name");
  if (!array || (array.kind === "variable" && array.tree && dimensionsOf(array.tree, array.node).length > 0))
    return array;
  c.error(
    "operand-kind",
    name,
    aboutSymbol(tree.textOf(name), array, describeSymbol(array), "only an array can be indexed"),
  );
  return undefined;
}
