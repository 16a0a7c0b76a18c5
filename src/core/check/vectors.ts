import { countOf } from "../isa/binding.ts";
import { type OperandRole, reads } from "../isa/operands.ts";
import { DATA_TYPES, type RegisterType, registersFor, typeSetOf } from "../isa/types.ts";
import type { Constant } from "../semantics/constants.ts";
import type { PtxSymbol } from "../semantics/symbols.ts";
import { Kind } from "../syntax/kinds.ts";
import { NO_NODE, type NodeId } from "../syntax/tree.ts";
import type { Context } from "./context.ts";
import { resolveName } from "./names.ts";
import { reportWrongKind, reportWrongSymbol, reportWrongType, warnOverlooked } from "./operand-faults.ts";
import {
  COMPONENTS,
  checkValue,
  checkWithin,
  evaluateOrReport,
  passesAsInteger,
  reportWrongLiteral,
  resolveComponent,
  takesLiteral,
} from "./values.ts";
import { capitalized, counted, describeRole, quoted } from "./wording.ts";

export function checkVector(c: Context, node: NodeId, role: OperandRole): void {
  const kind = c.tree.kind(node);
  if (kind === Kind.Name) return checkVectorRegister(c, node, role);
  if (kind !== Kind.Vector && role.operand.allowsLonger)
    return checkValue(c, node, { ...role, operand: role.operand.with({ shape: "value" }) });
  if (kind !== Kind.Vector) return reportWrongKind(c, node, role);
  const mark = c.findings.length;
  checkLength(c, node, countOf(c.tree, node), role);
  if (!c.hasErrorsSince(mark)) checkVectorElements(c, node, role);
}

function checkLength(c: Context, node: NodeId, length: number, role: OperandRole): void {
  const { length: needed, allowsLonger } = role.operand;
  if (length === needed || (allowsLonger && length > needed && [1, 2, 4].includes(length))) return;
  const wanted = counted(needed || 1, "element");
  c.error(
    "vector-length",
    node,
    `${capitalized(describeRole(role, c.mnemonic))} takes a vector of ${wanted}, but this one has ${length}.`,
  );
}

function checkVectorRegister(c: Context, name: NodeId, role: OperandRole): void {
  const { operand } = role;
  const symbol = resolveName(c, name, "register");
  if (!symbol) return;
  const { storage } = symbol;
  const isRegister = symbol.kind === "register" || (symbol.special && operand.allowsSpecialRegister);
  if (!storage || !isRegister) return reportWrongSymbol(c, name, symbol, role);
  if (storage.vectorSize === 0 ? !operand.allowsLonger : operand.refusals.includes("vectorRegister")) {
    return reportWrongSymbol(c, name, symbol, role);
  }
  if (storage.vectorSize > 0) checkLength(c, name, storage.vectorSize, role);
  else if (operand.length > 1)
    warnOverlooked(c, name, `${describeRole(role, c.mnemonic)} should have ${operand.length} elements`);
  checkCommonType(c, [{ node: name, symbol, type: storage.type }], role);
}

const LAYER_INDEX: OperandRole = {
  name: "index",
  operand: reads("u32").typed("fixed").refusing("offset").orSpecialRegister(),
};

interface Element {
  readonly node: NodeId;
  readonly symbol?: PtxSymbol;
  readonly type?: RegisterType;
  readonly constant?: Constant;
}

type Typed = Element & { readonly symbol: PtxSymbol; readonly type: RegisterType };

/**
 * ptxas does not hold each element against the operand. It holds them against each other, and then their common
 * type, or plain bits where they differ, against the operand. What slips through that way gets a warning.
 */
export function checkVectorElements(c: Context, vector: NodeId, role: OperandRole): void {
  if (!role.operand.startsWithIndex && isUniformAndFits(c, vector, role)) return;
  const mark = c.findings.length;
  const nodes = c.tree.children(vector);
  if (role.operand.startsWithIndex) checkValue(c, nodes.shift() as NodeId, LAYER_INDEX);
  const elements = nodes.flatMap((node, i) => {
    const element = readElement(c, node, role);
    const values = role.operand.elementValues[i];
    if (element?.constant && values)
      checkWithin(c, node, element.constant, values, `element ${i} of ${describeRole(role, c.mnemonic)}`);
    return element ?? [];
  });
  if (c.hasErrorsSince(mark)) return;
  if (nodes.every((node) => c.tree.kind(node) === Kind.Sink)) {
    return c.error("operand-kind", vector, "At least one element of a vector must be a register, not `_`.");
  }

  const odd = elements.findIndex((element, i) => i > 0 && !agree(elements[0], elements[i - 1], element));
  if (odd >= 0) {
    const [text, other] = [odd, odd - 1].map((i) => quoted(c.tree.textOf(elements[i].node)));
    return c.error(
      "operand-type",
      elements[odd].node,
      `The elements of a vector must have one type, but ${text} differs from ${other}.`,
    );
  }
  const typed = elements.filter((element): element is Typed => element.type !== undefined);
  if (typed.length > 0) checkCommonType(c, typed, role);
  else if (elements.length === nodes.length) checkLiterals(c, elements, role);
}

function isUniformAndFits(c: Context, vector: NodeId, { operand }: OperandRole): boolean {
  const { tree } = c;
  let types = 0;
  for (let node = tree.first(vector); node < tree.next(vector); node = tree.next(node)) {
    const type = tree.kind(node) === Kind.Name && c.lookup(node)?.registerType;
    if (!type || (types !== 0 && type !== types)) return false;
    types = type;
  }
  return (types & operand.registers) !== 0;
}

function readElement(c: Context, node: NodeId, role: OperandRole): Element | undefined {
  const { tree } = c;
  const kind = tree.kind(node);
  const { access, sink, refusals } = role.operand;
  if (kind === Kind.Name || (kind === Kind.Select && tree.kind(tree.first(node)) === Kind.Name)) {
    return readNamedElement(c, node, role);
  }
  const takesSink = access === "write" ? !refusals.includes("sink") : sink === "allowed";
  if (kind === Kind.Sink ? !takesSink : access !== "read") {
    const why =
      kind === Kind.Sink
        ? "needs all its elements, so none can be `_`"
        : "is written, so its elements must be registers";
    c.error("operand-kind", node, `${capitalized(describeRole(role, c.mnemonic))} ${why}.`);
    return undefined;
  }
  const constant = kind === Kind.Sink ? undefined : evaluateOrReport(c, node);
  return constant && { node, constant };
}

function readNamedElement(c: Context, node: NodeId, role: OperandRole): Element | undefined {
  const { tree } = c;
  const isSelected = tree.kind(node) === Kind.Select;
  const isComponent = isSelected && COMPONENTS.includes(tree.textOf(tree.next(tree.first(node))).slice(1));
  const symbol = isComponent
    ? resolveComponent(c, node)
    : resolveName(c, isSelected ? tree.first(node) : node, "register");
  if (!symbol) return undefined;
  const { storage } = symbol;
  const isArray = symbol.kind === "variable" && symbol.tree?.child(symbol.node, Kind.Dimension) !== NO_NODE;
  const { refusals } = role.operand;
  const isRefused = (symbol.special && refusals.includes("special")) || (isComponent && refusals.includes("component"));
  if (
    !storage ||
    isArray ||
    isRefused ||
    DATA_TYPES[storage.type].class === "opaque" ||
    (storage.vectorSize > 0 && !isComponent)
  ) {
    reportWrongSymbol(c, node, symbol, { name: role.name, operand: role.operand.with({ shape: "value" }) });
    return undefined;
  }
  const isSound = symbol.kind === "register" || (symbol.special && role.operand.access === "read");
  if (!isSound || (isSelected && !isComponent)) {
    warnOverlooked(c, node, `${quoted(tree.textOf(node))} is not a plain register, as a vector's element should be`);
  }
  return { node, symbol, type: storage.type };
}

/** A predicate takes the room of 32 bits here. */
const widthOf = (type: RegisterType): number => (type === "pred" ? 32 : DATA_TYPES[type].bits);

function classOf({ type, constant, symbol }: Element): string | undefined {
  if (symbol?.special) return "bits";
  if (type === "f16x2") return type;
  return type ? DATA_TYPES[type].class : constant?.kind;
}

function agree(first: Element, previous: Element, element: Element): boolean {
  if (first.type && element.type && widthOf(first.type) !== widthOf(element.type)) return false;
  return classOf(previous) === "bits" || classOf(element) === "bits" || classOf(previous) === classOf(element);
}

function checkCommonType(c: Context, elements: readonly Typed[], role: OperandRole): void {
  const { operand } = role;
  const misfit = elements.find(({ type }) => !(typeSetOf(type) & operand.registers));
  if (!misfit) return;
  const asBits = typeSetOf(`b${widthOf(misfit.type)}` as RegisterType);
  const isMixed =
    operand.startsWithIndex || elements.some(({ type, symbol }) => type !== misfit.type || symbol.special);
  const isIntegerAsFloat =
    DATA_TYPES[misfit.type].class === "integer" && operand.types[0] === `f${widthOf(misfit.type)}`;
  const isPredicateAsBits = misfit.type === "pred" && operand.registers === registersFor("b32", false);
  const isOverlooked =
    isMixed ||
    (isIntegerAsFloat && !operand.refusals.includes("integerAsFloat")) ||
    (isPredicateAsBits && !operand.refusals.includes("predicate")) ||
    (misfit.type === "f16x2" && passesAsInteger(c, operand));
  if (!isOverlooked || !(asBits & operand.registers))
    return reportWrongType(c, misfit.node, misfit.symbol, misfit.type, role);
  const text = quoted(c.tree.textOf(misfit.node));
  warnOverlooked(
    c,
    misfit.node,
    `${text} is \`.${misfit.type}\`, but ${describeRole(role, c.mnemonic)} holds \`.${operand.types[0]}\``,
  );
}

function checkLiterals(c: Context, [{ node, constant }]: readonly Element[], role: OperandRole): void {
  if (constant && !takesLiteral(role.operand, constant)) reportWrongLiteral(c, node, constant, role);
}
