import { Char } from "../syntax/characters.ts";
import { Kind } from "../syntax/kinds.ts";
import type { NodeId, Tree } from "../syntax/tree.ts";

/** Integers have 64 bits. Floats are doubles, except a `0f` literal, which keeps its 32 bits. */
export type Constant =
  | { readonly kind: "integer"; readonly value: bigint; readonly isUnsigned: boolean }
  | { readonly kind: "float"; readonly value: number; readonly bits: 32 | 64 };

/** Why an expression has no value. */
export interface NotConstant {
  readonly kind: "fault";
  readonly node: NodeId;
  readonly message: string;
}

type Integer = Extract<Constant, { kind: "integer" }>;
type Result = Constant | NotConstant;

const WARP_SIZE = 32n;
const TWO_TO_THE_63 = 1n << 63n;

const faultAt = (node: NodeId, message: string): NotConstant => ({ kind: "fault", node, message });
const double = (value: number): Constant => ({ kind: "float", value, bits: 64 });
const truth = (holds: boolean): Integer => integer(holds ? 1n : 0n, false);

function integer(value: bigint, isUnsigned: boolean): Integer {
  return { kind: "integer", value: isUnsigned ? BigInt.asUintN(64, value) : BigInt.asIntN(64, value), isUnsigned };
}

export function integerValue(literal: string): bigint {
  if (literal === "WARP_SZ") return WARP_SIZE;
  return BigInt(literal.replace(/U$/, "").replace(/^0(?=\d)/, "0o"));
}

export function floatValue(literal: string): Constant {
  const prefix = literal.slice(0, 2).toLowerCase();
  if (prefix !== "0f" && prefix !== "0d") return double(Number(literal));
  const view = new DataView(new ArrayBuffer(8));
  view.setBigUint64(0, BigInt(`0x${literal.slice(2)}`));
  return prefix === "0f" ? { kind: "float", value: view.getFloat32(4), bits: 32 } : double(view.getFloat64(0));
}

/** Whether this is an integer literal too short to overflow, so that nothing can be wrong with it. */
export function isSmallInteger(tree: Tree, node: NodeId): boolean {
  const literal = tree.kind(node) === Kind.Unary ? tree.next(tree.first(node)) : node;
  return tree.kind(literal) === Kind.Integer && tree.end(literal) - tree.start(literal) < 19;
}

export function evaluate(tree: Tree, node: NodeId): Result {
  switch (tree.kind(node)) {
    case Kind.Integer:
      return evaluateInteger(tree, node);
    case Kind.Float: {
      const constant = floatValue(tree.textOf(node));
      const overflows = !Number.isFinite(constant.value) && !/^0[fd]/i.test(tree.textOf(node));
      return overflows ? faultAt(node, "This number is too large for 64-bit floating point.") : constant;
    }
    case Kind.Parenthesized:
      return evaluate(tree, tree.first(node));
    case Kind.Unary:
    case Kind.Cast:
      return evaluatePrefixed(tree, tree.first(node));
    case Kind.Binary:
      return evaluateBinary(tree, node);
    case Kind.Conditional:
      return evaluateConditional(tree, node);
    default:
      return faultAt(
        node,
        "Only numbers can stand in a constant expression. A name takes an offset as `name+4` or `name+-4`.",
      );
  }
}

function evaluateInteger(tree: Tree, node: NodeId): Result {
  const literal = tree.textOf(node);
  const value = integerValue(literal);
  // ptxas sees an overflow only if the value has wrapped to below its last step, or past the sign bit before that.
  const radix = BigInt({ x: 16, b: 2 }[literal[1]?.toLowerCase()] ?? (literal[0] === "0" ? 8 : 10));
  if (value / radix >= TWO_TO_THE_63) return faultAt(node, "This number does not fit in 64 bits.");
  return integer(value, literal.endsWith("U") || value >= TWO_TO_THE_63);
}

/** An operator's operand. `0f` literals are exact bit patterns, which ptxas computes with only in parentheses. */
function evaluateOperand(tree: Tree, node: NodeId): Result {
  const result = evaluate(tree, node);
  if (result.kind !== "float" || result.bits === 64 || tree.kind(node) !== Kind.Float) return result;
  return faultAt(node, "A `0f` literal takes no sign or operator. Change its bits, or put it in parentheses.");
}

const needsIntegers = (operator: NodeId, text: string): NotConstant =>
  faultAt(operator, `\`${text}\` works on integers, not on floating-point numbers.`);

function evaluatePrefixed(tree: Tree, prefix: NodeId): Result {
  const operand = evaluateOperand(tree, tree.next(prefix));
  const text = tree.textOf(prefix);
  if (operand.kind === "fault" || text === "+") return operand;
  if (operand.kind === "float") return text === "-" ? double(-operand.value) : needsIntegers(prefix, text);
  if (tree.bytes[tree.start(prefix)] === Char.Minus) return integer(-operand.value, operand.isUnsigned);
  if (text === "!") return truth(operand.value === 0n);
  if (text === "~") return integer(~operand.value, true);
  if (text === ".s64" || text === ".u64") return integer(operand.value, text === ".u64");
  return faultAt(prefix, "A constant can be cast to `.s64` or `.u64` only.");
}

function evaluateConditional(tree: Tree, node: NodeId): Result {
  const parts: Integer[] = [];
  for (const child of tree.children(node)) {
    const part = evaluateOperand(tree, child);
    if (part.kind !== "integer") return part.kind === "fault" ? part : needsIntegers(child, "?:");
    parts.push(part);
  }
  const [condition, whenTrue, whenFalse] = parts;
  return integer((condition.value !== 0n ? whenTrue : whenFalse).value, whenTrue.isUnsigned || whenFalse.isUnsigned);
}

type Numeric = bigint | number;

const COMPARISONS: Record<string, ((a: Numeric, b: Numeric) => boolean) | undefined> = {
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
};

const FLOAT_OPERATIONS: Record<string, ((a: number, b: number) => number) | undefined> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
};

const INTEGER_OPERATIONS: Record<string, (a: bigint, b: bigint) => bigint> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
};

function evaluateBinary(tree: Tree, node: NodeId): Result {
  const [leftNode, operatorNode, rightNode] = tree.children(node);
  const left = evaluateOperand(tree, leftNode);
  if (left.kind === "fault") return left;
  const right = evaluateOperand(tree, rightNode);
  if (right.kind === "fault") return right;

  const operator = tree.textOf(operatorNode);
  if (left.kind !== right.kind) {
    return faultAt(operatorNode, `\`${operator}\` cannot mix an integer and a floating-point number.`);
  }
  if ((operator === "/" || operator === "%") && Number(right.value) === 0)
    return faultAt(node, "This divides by zero.");
  if (left.kind === "integer") return combineIntegers(operator, left, right as Integer);
  const compare = COMPARISONS[operator];
  if (compare) return truth(compare(left.value, right.value));
  const operation = FLOAT_OPERATIONS[operator];
  return operation ? double(operation(left.value, Number(right.value))) : needsIntegers(operatorNode, operator);
}

function combineIntegers(operator: string, left: Integer, right: Integer): Integer {
  if (operator === "&&") return truth(left.value !== 0n && right.value !== 0n);
  if (operator === "||") return truth(left.value !== 0n || right.value !== 0n);
  if (operator === "<<" || operator === ">>") {
    const shift = BigInt.asUintN(6, right.value);
    return integer(operator === "<<" ? left.value << shift : left.value >> shift, left.isUnsigned);
  }
  const isUnsigned = left.isUnsigned || right.isUnsigned || operator === "%";
  const [a, b] = [left, right].map(({ value }) => integer(value, isUnsigned).value);
  const compare = COMPARISONS[operator];
  return compare ? truth(compare(a, b)) : integer(INTEGER_OPERATIONS[operator](a, b), isUnsigned);
}
