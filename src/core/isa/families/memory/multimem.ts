import {
  anyOf,
  family,
  fault,
  form,
  loadsFrom,
  maybe,
  modifies,
  oneOf,
  reads,
  since,
  storesTo,
  undocumented,
  writes,
} from "../../declare.ts";
import type { Operand } from "../../operands.ts";
import { DATA_TYPES, type TypeName } from "../../types.ts";
import { bitsOf, choiceOf, globalSpace, lengthOf, orUnified, SCOPES, typeSuitsOp } from "./access.ts";

const HALF_TYPES = ["f16", "f16x2", "bf16", "bf16x2"] as const;
const FP8_TYPES = ["e5m2", "e5m2x2", "e5m2x4", "e4m3", "e4m3x2", "e4m3x4"] as const;
const BIT_TYPES = ["b32", "b64"];
const ORDERED_TYPES = ["u32", "s32", "u64", "s64"];

const INTEGER_TYPES_OF_OP = {
  ...{ min: ORDERED_TYPES, max: ORDERED_TYPES, add: ["u32", "s32", "u64"] },
  ...{ and: BIT_TYPES, or: BIT_TYPES, xor: BIT_TYPES },
};
const NARROW_TYPES = [...HALF_TYPES, ...FP8_TYPES];
const FLOAT_TYPES_OF_OP = { min: NARROW_TYPES, max: NARROW_TYPES, add: [...NARROW_TYPES, "f32", "f64"] };
const TYPES_OF_ACCUMULATOR: Record<string, readonly string[]> = { "acc::f32": HALF_TYPES, "acc::f16": FP8_TYPES };

const needs = since("8.1", "sm_90");
const fp8 = anyOf(since("8.6", "sm_100a", "sm_110a", "sm_120a", "sm_121a"), since("8.8", "sm_100f", "sm_110f"));

const placement = { scope: maybe(...SCOPES), space: globalSpace };
const loadSlots = { semantics: maybe("weak", "relaxed", "acquire"), ...placement };
const storeSlots = { semantics: maybe("weak", "relaxed", "release"), ...placement };
const reduceSlots = { semantics: maybe("relaxed", "release"), ...placement };
const integerOp = oneOf("min", "max", "add", "and", "or", "xor");
const integerType = oneOf("b32", "b64", "u32", "u64", "s32", "s64");
const vector = maybe("v2", "v4", "v8");
const floatType = oneOf(...HALF_TYPES, "f32", "f64", ...FP8_TYPES).where(
  Object.fromEntries(FP8_TYPES.map((type) => [type, fp8])),
);

interface Access {
  readonly semantics?: string;
  readonly scope?: string;
  readonly space?: string;
  readonly vector?: string;
  readonly type: TypeName;
}

/** 8-bit floats travel in any register of their width. */
const heldAs = (type: TypeName) => (isAmong(FP8_TYPES, type) ? (`b${DATA_TYPES[type].bits}` as TypeName) : type);
const isAmong = (types: readonly string[], type: string): boolean => types.includes(type);

function dataIn(register: (type: TypeName) => Operand<"value">, m: Access) {
  const element = register(heldAs(m.type)).refusing("vectorRegister");
  return (isAmong(integerType.modifiers, m.type) ? element : element.orBraced()).vector(lengthOf(m));
}

const loadOperands = (m: Access) => ({ result: dataIn(writes, m), address: orUnified(loadsFrom(m.space)) });
const storeOperands = (m: Access) => ({ address: storesTo(m.space), value: dataIn(reads, m) });
const reduceOperands = (m: Access) => ({
  address: modifies(m.space).inRegisters("b64", "u64", "s64").refusing("special").orArrayElement(),
  value: reads(m.type).refusing("vectorRegister").vector(lengthOf(m)),
});

function orderingIsWhole({ semantics, scope }: Access) {
  const isOrdered = semantics !== undefined && semantics !== "weak";
  if (isOrdered) return !scope && fault(semantics, `\`.${semantics}\` needs a scope: add ${choiceOf(SCOPES)}.`);
  return scope && fault(scope, `\`.${scope}\` needs a memory order such as \`.relaxed\`; a weak access has no scope.`);
}

function widthFits(m: Access) {
  if (m.type === "f64") return m.vector && fault(m.vector, "`multimem` has no vectors of `.f64`.");
  const shape = m.vector ? `.${m.vector}.${m.type}` : `.${m.type}`;
  const bits = bitsOf(m);
  const message = `\`${shape}\` is ${bits} bits, but \`multimem\` moves 32, 64 or 128: choose a vector size to match.`;
  return (bits < 32 || bits > 128) && fault(m.vector ?? m.type, message);
}

function accumulatorFits({ accumulator, op, type }: { accumulator?: string; op: string; type: string }) {
  if (!accumulator) return undefined;
  if (op !== "add") return fault(accumulator, `\`.${accumulator}\` is the precision of a sum, so it needs \`.add\`.`);
  const types = TYPES_OF_ACCUMULATOR[accumulator];
  return !types.includes(type) && fault(accumulator, `\`.${accumulator}\` sums ${choiceOf(types)}, not \`.${type}\`.`);
}

export const multimemLdReduce = family("multimem.ld_reduce", {
  needs,
  forms: {
    integer: form({
      slots: { ...loadSlots, op: integerOp, type: integerType },
      operands: loadOperands,
      rules: (m) => [orderingIsWhole(m), typeSuitsOp(INTEGER_TYPES_OF_OP, m)],
    }),
    float: form({
      slots: {
        ...loadSlots,
        op: oneOf("min", "max", "add"),
        accumulator: maybe("acc::f32", "acc::f16").where({ "acc::f32": since("8.2"), "acc::f16": fp8 }),
        vector,
        type: floatType,
      },
      operands: loadOperands,
      rules: (m) => [orderingIsWhole(m), typeSuitsOp(FLOAT_TYPES_OF_OP, m), widthFits(m), accumulatorFits(m)],
    }),
  },
});

export const multimemSt = family("multimem.st", {
  needs,
  forms: {
    integer: form({
      slots: { ...storeSlots, type: integerType },
      operands: storeOperands,
      rules: (m) => [orderingIsWhole(m)],
    }),
    float: form({
      slots: { ...storeSlots, vector, type: floatType },
      operands: storeOperands,
      rules: (m) => [orderingIsWhole(m), widthFits(m)],
    }),
  },
});

export const multimemRed = family("multimem.red", {
  needs,
  forms: {
    integer: form({
      slots: { ...reduceSlots, op: integerOp, type: integerType },
      operands: reduceOperands,
      rules: (m) => [orderingIsWhole(m), typeSuitsOp(INTEGER_TYPES_OF_OP, m)],
    }),
    float: form({
      slots: {
        ...reduceSlots,
        op: oneOf("add", "min", "max").where({ min: undocumented, max: undocumented }),
        vector,
        type: oneOf(...HALF_TYPES, "f32", "f64"),
      },
      operands: reduceOperands,
      rules: (m) => [
        orderingIsWhole(m),
        widthFits(m),
        m.op !== "add" &&
          !(m.vector && isAmong(NARROW_TYPES, m.type)) &&
          fault(m.op, `\`multimem.red\` combines floats with \`.add\`, not with \`.${m.op}\`.`),
      ],
    }),
  },
});
