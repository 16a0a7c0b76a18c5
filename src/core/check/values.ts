import { countOf } from "../isa/binding.ts";
import { since } from "../isa/gates.ts";
import { type Operand, type OperandRole, reads, type VariableSpace } from "../isa/operands.ts";
import { DATA_TYPES, type RegisterType, type TypeName, typeSetOf, typesIn } from "../isa/types.ts";
import type { ValueSet } from "../isa/values.ts";
import { type Constant, evaluate, isSmallInteger } from "../semantics/constants.ts";
import type { PtxSymbol } from "../semantics/symbols.ts";
import { Char } from "../syntax/characters.ts";
import { Kind } from "../syntax/kinds.ts";
import type { NodeId } from "../syntax/tree.ts";
import { checkArrayElement, checkOffset } from "./addresses.ts";
import type { Context } from "./context.ts";
import { resolveName } from "./names.ts";
import { reportWrongKind, reportWrongSymbol, reportWrongType, warnOverlooked } from "./operand-faults.ts";
import { checkVector, checkVectorElements } from "./vectors.ts";
import { aboutSymbol, capitalized, describeRole, describeSymbol, dotted, modifierList, quoted } from "./wording.ts";

const PREDICATE = reads("pred");

export const COMPONENTS = ["x", "y", "z", "w", "r", "g", "b", "a"];

/** A scalar operand, in any of the ways that it can be written. */
export function checkValue(c: Context, node: NodeId, role: OperandRole): void {
  const { tree } = c;
  const { operand } = role;
  const kind = tree.kind(node);
  if (kind === Kind.Sink && operand.sink !== "no" && operand.access !== "read") {
    if (operand.sinkNeeds) c.require(operand.sinkNeeds, node, `\`_\` as ${describeRole(role, c.mnemonic)}`);
    return;
  }
  if (operand.sink === "required") return reportWrongKind(c, node, role);
  switch (kind) {
    case Kind.Name:
      if (operand.needsSelector) reportSelector(c, node, role);
      return checkName(c, node, role);
    case Kind.Select:
      return checkSelected(c, node, role);
    case Kind.Offset:
      return checkNameWithOffset(c, node, role);
    case Kind.Index: {
      const array = checkArrayElement(c, node);
      return array && checkVariable(c, tree.first(node), array, role);
    }
    case Kind.Vector:
      if (!operand.allowsBraces || !(operand.allowsLonger || countOf(tree, node) === 1))
        return reportWrongKind(c, node, role);
      return operand.allowsLonger ? checkVector(c, node, role) : checkVectorElements(c, node, role);
    case Kind.Unary:
      return checkPrefixed(c, node, role);
    case Kind.Sink:
    case Kind.Address:
    case Kind.Arguments:
    case Kind.Pair:
    case Kind.Apply:
      return reportWrongKind(c, node, role);
    default:
      return checkConstant(c, node, role);
  }
}

function checkName(c: Context, name: NodeId, role: OperandRole): void {
  const { operand } = role;
  const takesGlobal =
    operand.variableSpaces.length > 0 || operand.types.some((type) => DATA_TYPES[type].class === "opaque");
  const symbol = resolveName(c, name, takesGlobal ? "name" : "register");
  if (!symbol) return;
  if (symbol.kind === "variable") return checkVariable(c, name, symbol, role);
  if (symbol.kind === "function" && operand.access === "read" && operand.registers !== 0) {
    if (operand.allowsFunction) return checkFunctionAddress(c, name, symbol);
    if (operand.variableSpaces.length === 0 && hasInstructionType(c, operand)) {
      return warnOverlooked(c, name, `only \`mov\` takes the address of a function such as ${quoted(symbol.name)}`);
    }
  }
  if (symbol.storage?.vectorSize === 0) checkRegister(c, name, symbol, role);
  else if (symbol.storage && operand.allowsLonger) checkVector(c, name, role);
  else reportWrongSymbol(c, name, symbol, role);
}

function checkFunctionAddress(c: Context, name: NodeId, { tree, node }: PtxSymbol): void {
  const isKernel = tree?.keyword(tree.child(node, Kind.Keyword)).name === "entry";
  c.require(isKernel && since("3.1", "sm_35"), name, "Taking the address of a kernel");
}

/** See `Operand.typed`. */
export function hasInstructionType(c: Context, { typing, types }: Operand): boolean {
  return typing ? typing === "instruction" : `${c.mnemonic}.`.includes(`.${types[0]}.`);
}

/** A scalar register, or one component of a vector register. */
function checkRegister(c: Context, node: NodeId, symbol: PtxSymbol, role: OperandRole): void {
  const { operand } = role;
  const type = symbol.storage?.type as RegisterType;
  if (symbol.special && !operand.allowsSpecialRegister) return reportWrongSymbol(c, node, symbol, role);
  const isBitsAsFloat = symbol.special && type === "b32" && DATA_TYPES[operand.types[0]].class === "float";
  if (isBitsAsFloat) return reportWrongSymbol(c, node, symbol, role);
  if (typeSetOf(type) & operand.registers) return;
  if (symbol.special?.legacyBits?.some((bits) => typeSetOf(`u${bits}` as RegisterType) & operand.registers)) return;
  if (type === "f16x2" && passesAsInteger(c, operand)) {
    return warnOverlooked(c, node, `${quoted(c.tree.textOf(node))} is an \`.f16x2\` register, used here as an integer`);
  }
  reportWrongType(c, node, symbol, type, role);
}

export function passesAsInteger(c: Context, operand: Operand): boolean {
  const [type] = operand.types;
  const takesInteger = (operand.registers & typeSetOf("u32", "pred")) !== 0 || /^[su]\d+x\d$/.test(type);
  return takesInteger && hasInstructionType(c, operand);
}

const holdsAddress = (type: TypeName): boolean => ["bits", "integer"].includes(DATA_TYPES[type].class);

/** A variable as a value is its address, or for a texture, sampler or surface, its handle. */
function checkVariable(c: Context, name: NodeId, symbol: PtxSymbol, role: OperandRole): void {
  const { types, variableSpaces } = role.operand;
  const space = symbol.storage?.space as VariableSpace | "tex";
  const type = space === "tex" ? "texref" : (symbol.storage?.type as RegisterType);
  const isOpaque = DATA_TYPES[type].class === "opaque";
  if (isOpaque && types.includes(type)) return;
  if (variableSpaces.length === 0 || !holdsAddress(types[0]) || (isOpaque && types[0] !== "u64")) {
    return reportWrongSymbol(c, name, symbol, role);
  }
  if (space === "tex" || !variableSpaces.includes(space)) return reportWrongSpace(c, name, symbol, role);
  if (space === "param" && !symbol.parameter) reportCallParameterAddress(c, name, symbol);
}

export function reportCallParameterAddress(c: Context, name: NodeId, symbol: PtxSymbol): void {
  const but = "only a function's own parameters have an address";
  c.error("state-space", name, aboutSymbol(c.tree.textOf(name), symbol, "a `.param` variable for a call", but));
}

export function reportWrongSpace(c: Context, name: NodeId, symbol: PtxSymbol, role: OperandRole): void {
  const { variableSpaces } = role.operand;
  const wanted = variableSpaces.length > 0 ? `is in ${modifierList(variableSpaces)} memory` : "takes a register";
  const but = `${describeRole(role, c.mnemonic)} ${wanted}`;
  c.error("state-space", name, aboutSymbol(c.tree.textOf(name), symbol, describeSymbol(symbol), but));
}

function checkNameWithOffset(c: Context, node: NodeId, role: OperandRole): void {
  const { operand } = role;
  const name = c.tree.first(node);
  if (
    operand.access !== "read" ||
    operand.registers === 0 ||
    operand.refusals.includes("offset") ||
    c.tree.kind(name) !== Kind.Name
  )
    return reportWrongKind(c, node, role);
  checkOffset(c, c.tree.next(name));
  const symbol = resolveName(c, name, "name");
  if (!symbol) return;
  const isVariable = symbol.kind === "variable";
  if (isVariable && operand.variableSpaces.length > 0) return checkVariable(c, name, symbol, role);
  if (!symbol.storage || (symbol.special && operand.variableSpaces.length > 0 && !operand.allowsSpecialRegister)) {
    return reportWrongSymbol(c, name, symbol, role);
  }

  // ptxas compares only the class of the types here, not their widths.
  const held = isVariable ? "integer" : DATA_TYPES[symbol.storage.type].class;
  const wanted = DATA_TYPES[operand.types[0]].class;
  const fitsClass =
    held === wanted || (held === "bits" && wanted !== "predicate") || (wanted === "bits" && held !== "predicate");
  const fitsWidth = isVariable || hasInstructionType(c, operand) || typeSetOf(symbol.storage.type) & operand.registers;
  const isSpecial = symbol.special && wanted !== "predicate";
  if (!(fitsClass || isSpecial) || !fitsWidth) reportWrongKind(c, node, role);
  else if (isVariable)
    warnOverlooked(c, node, `${describeRole(role, c.mnemonic)} is not meant to be a variable's address`);
}

function reportSelector(c: Context, node: NodeId, role: OperandRole): void {
  const { selectors, selectorDescription } = role.operand;
  const wanted =
    selectors.length > 0 ? `the selector ${selectorDescription ?? modifierList(selectors)}` : "no selector";
  c.error("selector", node, `${capitalized(describeRole(role, c.mnemonic))} takes ${wanted}.`);
}

function checkSelected(c: Context, node: NodeId, role: OperandRole): void {
  const [base, selectorNode] = c.tree.children(node);
  if (c.tree.kind(base) !== Kind.Name) return reportWrongKind(c, node, role);
  const selector = c.tree.textOf(selectorNode).slice(1);
  if (role.operand.selectors.includes(selector)) return checkName(c, base, role);
  if (!COMPONENTS.includes(selector) || role.operand.needsSelector || role.operand.refusals.includes("component"))
    return reportSelector(c, selectorNode, role);
  const symbol = resolveComponent(c, node);
  if (symbol?.kind === "variable") reportWrongSymbol(c, base, symbol, role);
  else if (symbol) checkRegister(c, node, symbol, role);
}

/** The vector of `%v.x`. */
export function resolveComponent(c: Context, node: NodeId): PtxSymbol | undefined {
  const [base, selector] = c.tree.children(node);
  const symbol = resolveName(c, base, "register");
  if (!symbol) return undefined;
  const size = symbol.storage?.vectorSize;
  const component = c.tree.textOf(selector).slice(1);
  if (!size) {
    const but = `only a vector has a component ${dotted(component)}`;
    c.error("selector", selector, aboutSymbol(c.tree.textOf(base), symbol, describeSymbol(symbol), but));
    return undefined;
  }
  if (COMPONENTS.indexOf(component) % 4 >= size) {
    warnOverlooked(c, selector, `${quoted(c.tree.textOf(base))} has ${size} components, so no ${dotted(component)}`);
  }
  return symbol;
}

/** `!p` and `-a` on a register, or the start of a constant expression. */
function checkPrefixed(c: Context, node: NodeId, role: OperandRole): void {
  const { tree } = c;
  const operator = tree.first(node);
  const inner = tree.next(operator);
  if (tree.kind(inner) !== Kind.Name && tree.kind(inner) !== Kind.Select) return checkConstant(c, node, role);
  const char = tree.bytes[tree.start(operator)];
  if (char === Char.Bang ? role.operand.allowsNot : char === Char.Minus && role.operand.allowsMinus) {
    return checkValue(c, inner, char === Char.Bang ? { name: role.name, operand: PREDICATE } : role);
  }
  const message = `${capitalized(describeRole(role, c.mnemonic))} cannot take \`${tree.textOf(operator)}\` before a register.`;
  c.error("operand-kind", node, message);
}

/** The value of a constant expression. Where it has none, that is reported. */
export function evaluateOrReport(c: Context, node: NodeId): Constant | undefined {
  const result = evaluate(c.tree, node);
  if (result.kind !== "fault") return result;
  c.error("bad-constant", result.node, result.message);
  return undefined;
}

/** An integer as 64 signed bits, which is how ptxas holds it against a range. */
export function numberOf(constant: Constant): number {
  return constant.kind === "float" ? constant.value : Number(BigInt.asIntN(64, constant.value));
}

export function takesLiteral({ literals, types }: Operand, constant: Constant): boolean {
  if (constant.kind === "integer") return literals === "integer" || literals === "integerOrFloat";
  if (literals === "exactFloat" || literals === "integerOrFloat") return constant.bits === DATA_TYPES[types[0]].bits;
  return literals === "float";
}

function checkConstant(c: Context, node: NodeId, role: OperandRole): void {
  const { operand } = role;
  const { literals, values, documentedValues } = operand;
  if (literals === "none") return reportWrongKind(c, node, role);
  const takesAnyInteger = (literals === "integer" || literals === "integerOrFloat") && !values && !documentedValues;
  if (takesAnyInteger && isSmallInteger(c.tree, node)) return;
  const constant = evaluateOrReport(c, node);
  if (!constant) return;
  if (!takesLiteral(operand, constant)) return reportWrongLiteral(c, node, constant, role);
  if (values) checkWithin(c, node, constant, values, describeRole(role, c.mnemonic));
  if (constant.kind === "float" && constant.bits === 32 && operand.types[0] === "f64") {
    c.warn(
      "operand-type",
      node,
      "ptxas does not widen a `0f` literal: its 32 bits become the low half of the double. Write a `0d` or decimal literal.",
    );
  }
  if (documentedValues?.has(numberOf(constant)) === false && values?.has(numberOf(constant)) !== false) {
    warnOverlooked(c, node, `${describeRole(role, c.mnemonic)} should be ${documentedValues.description}`);
  }
}

export function checkWithin(
  c: Context,
  node: NodeId,
  constant: Constant,
  values: ValueSet | undefined,
  what: string,
): void {
  if (!values || values.has(numberOf(constant))) return;
  c.error(
    "operand-value",
    node,
    `${capitalized(what)} must be ${values.description}, not ${quoted(c.tree.textOf(node))}.`,
  );
}

export function reportWrongLiteral(c: Context, node: NodeId, constant: Constant, role: OperandRole): void {
  const { literals, types, registers } = role.operand;
  if (literals === "none" || (registers !== 0 && typesIn(registers)[0] === "pred"))
    return reportWrongKind(c, node, role);
  const found = `${quoted(c.tree.textOf(node))} is ${constant.kind === "integer" ? "an integer" : `a ${constant.bits}-bit float`}`;
  const wanted = {
    float: "a floating-point constant, such as `1.0`; an integer is not converted",
    exactFloat: `a float of ${DATA_TYPES[types[0]].bits} bits, written in hexadecimal`,
    integer: "an integer",
    integerOrFloat: `an integer, or a float of ${DATA_TYPES[types[0]].bits} bits`,
  }[literals];
  c.error("operand-type", node, `${found}, but ${describeRole(role, c.mnemonic)} takes ${wanted}.`);
}
