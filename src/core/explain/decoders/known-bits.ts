// What can be known of an operand without running the code. Compilers build a descriptor from an address and
// constants, so following the few integer instructions that they use for it settles all fields but the address.
import { DATA_TYPES, type TypeName } from "../../isa/types.ts";
import { evaluate } from "../../semantics/constants.ts";
import { Kind } from "../../syntax/kinds.ts";
import type { NodeId, Tree } from "../../syntax/tree.ts";
import { type Bits, exactly, isExact, ones, slice, UNKNOWN } from "./bits.ts";
import { floatBits } from "./floats.ts";
import type { Registers, Statement } from "./registers.ts";

/** How many definitions one question may follow. */
const MAX_STEPS = 48;

export const widthOf = (type: TypeName): number => DATA_TYPES[type].bits;

/** The bits that a constant gives an operand of the type. */
export function constantBits(tree: Tree, node: NodeId, type: TypeName): Bits {
  const constant = evaluate(tree, node);
  const width = widthOf(type);
  const isFloatType = type === "f32" || type === "f64";
  if (constant.kind === "fault") return UNKNOWN;
  if (constant.kind === "integer") return isFloatType ? UNKNOWN : exactly(constant.value, width);
  const text = tree.textOf(node);
  // A number would not keep the payload of a NaN. ptxas does not widen a `0f` literal either: it takes the bits.
  if (/^0[fd][\da-f]+$/i.test(text) && constant.bits <= width) return exactly(BigInt(`0x${text.slice(2)}`), width);
  const own = Math.min(width, constant.bits);
  return own >= 32 ? exactly(floatBits(constant.value, own), width) : UNKNOWN;
}

export class KnownBits {
  private steps = 0;

  /** `registers` is called only when a register is met, because making them takes a pass over the function. */
  constructor(private readonly registers: () => Registers) {}

  /** Of a role's operand, or of one of its elements. */
  read(statement: Statement, role: number, node = statement.nodes[role]): Bits {
    const { chunk, match } = statement;
    const { tree } = chunk;
    const [type] = match.roles[role].operand.types;
    if (tree.kind(node) !== Kind.Name) return constantBits(tree, node, type);
    if (this.steps++ > MAX_STEPS) return UNKNOWN;
    const definition = this.registers().definitionOf({ chunk, node });
    return definition?.statement
      ? slice(this.written(definition.statement, definition.name), 0, widthOf(type))
      : UNKNOWN;
  }

  /** What an instruction puts in one of the registers that it writes. */
  written(statement: Statement, name: NodeId): Bits {
    const { chunk, match, nodes } = statement;
    const { tree } = chunk;
    const [type] = match.roles[0].operand.types;
    if (!type) return UNKNOWN;
    const width = widthOf(type);
    const { family } = match.form;
    if (family.name === "mov") {
      const place = elementsOf(tree, nodes[0]).indexOf(name);
      return place < 0 ? UNKNOWN : slice(this.moved(statement), place * width, width);
    }
    const operation = OPERATIONS[family.name];
    // Any other modifier, such as `.sat`, changes the result.
    const isPlain = Object.values(match.values).every((value) => !value || INTEGER_TYPE.test(String(value)));
    if (!operation || !isPlain || nodes[0] !== name) return UNKNOWN;
    const inputs = nodes.slice(1).map((_, index) => this.read(statement, index + 1));
    const [sourceType] = match.roles[1].operand.types;
    const source = { width: widthOf(sourceType), isSigned: sourceType.startsWith("s") };
    const result = operation(inputs, source);
    return slice({ value: result.value & result.known, known: result.known }, 0, width);
  }

  /** A `mov`'s source, with its parts laid end to end. */
  private moved(statement: Statement): Bits {
    const width = widthOf(statement.match.roles[1].operand.types[0]);
    const { length } = statement.match.roles[1].operand;
    const parts = elementsOf(statement.chunk.tree, statement.nodes[1]);
    if (parts.length !== (length || 1)) return UNKNOWN;
    return parts.reduce<Bits>((whole, part, index) => {
      const { value, known } = shiftLeft(this.read(statement, 1, part), index * width);
      return { value: whole.value | value, known: whole.known | known };
    }, UNKNOWN);
  }
}

export function elementsOf(tree: Tree, operand: NodeId): NodeId[] {
  return tree.kind(operand) === Kind.Vector ? tree.children(operand) : [operand];
}

const INTEGER_TYPE = /^[bus]\d+$/;

interface Source {
  readonly width: number;
  readonly isSigned: boolean;
}

const zerosOf = ({ value, known }: Bits): bigint => known & ~value;
const fromOnesAndZeros = (set: bigint, clear: bigint): Bits => ({ value: set, known: set | clear });
const shiftLeft = ({ value, known }: Bits, by: number): Bits => ({
  value: value << BigInt(by),
  known: known << BigInt(by),
});

/** Fills all the bits above the width, as far as a BigInt goes. */
function extend({ value, known }: Bits, { width, isSigned }: Source): Bits {
  if (isSigned) return { value: BigInt.asIntN(width, value), known: BigInt.asIntN(width, known) };
  return { value, known: known | ~ones(width) };
}

/** A shift's amount or a field's bound, where it is known and within the width. */
function amountOf(bits: Bits, limit: number): number | undefined {
  return isExact(bits, 32) && bits.value <= limit ? Number(bits.value) : undefined;
}

const OPERATIONS: Record<string, ((inputs: Bits[], source: Source) => Bits) | undefined> = {
  and: ([a, b]) => fromOnesAndZeros(a.value & b.value, zerosOf(a) | zerosOf(b)),
  or: ([a, b]) => fromOnesAndZeros(a.value | b.value, zerosOf(a) & zerosOf(b)),
  xor: ([a, b]) => ({ value: a.value ^ b.value, known: a.known & b.known }),
  cvt: ([a], source) => extend(a, source),
  add([a, b]) {
    // A carry is settled where the least and the greatest sum agree on it.
    const carries = (x: bigint, y: bigint) => (x + y) ^ x ^ y;
    const unsettled = carries(a.value, b.value) ^ carries(a.value | ~a.known, b.value | ~b.known);
    return { value: a.value + b.value, known: a.known & b.known & ~unsettled };
  },
  shl([a, amount], { width }) {
    const by = amountOf(amount, width);
    if (by === undefined) return UNKNOWN;
    const { value, known } = shiftLeft(a, by);
    return { value, known: known | ones(by) };
  },
  shr([a, amount], source) {
    const by = amountOf(amount, source.width);
    return by === undefined ? UNKNOWN : slice(extend(a, source), by, source.width);
  },
  bfe([a, position, length], { width, isSigned }) {
    const low = amountOf(position, width);
    const size = amountOf(length, width - (low ?? 0));
    return low === undefined || !size ? UNKNOWN : extend(slice(a, low, size), { width: size, isSigned });
  },
  bfi([inserted, base, position, length], { width }) {
    const [low, size] = [amountOf(position, width), amountOf(length, width)];
    if (low === undefined || size === undefined) return UNKNOWN;
    const { value, known } = shiftLeft(slice(inserted, 0, size), low);
    const kept = ~(ones(size) << BigInt(low));
    return { value: (base.value & kept) | value, known: (base.known & kept) | known };
  },
};

/** Whether `written` can know anything of this instruction's result. */
export const isFollowed = ({ match }: Statement): boolean =>
  match.form.family.name === "mov" || match.form.family.name in OPERATIONS;
