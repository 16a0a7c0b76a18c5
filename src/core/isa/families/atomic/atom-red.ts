import { because, family, form, maybe, modifies, oneOf, reads, since, undocumented, writes } from "../../declare.ts";
import { DATA_TYPES, type TypeName } from "../../types.ts";
import {
  CLUSTER_SCOPE,
  cacheHint,
  cachePolicyFor,
  fitsIn128Bits,
  genericAddressing,
  globalSpace,
  lengthOf,
  onlyInGlobal,
  orUnified,
  SCOPES,
  SHARED_SPACES,
  systemWideB128,
  typeSuitsOp,
} from "../memory/access.ts";
import { SHARED_SCOPES } from "../shared.ts";

export const REDUCTIONS = ["and", "or", "xor", "add", "inc", "dec", "min", "max"] as const;
const SCALAR_TYPES = ["b32", "b64", "u32", "u64", "s32", "s64", "f32", "f64"] as const;
const BIT_TYPES = ["b32", "b64"];
const ORDERED_TYPES = ["u32", "s32", "u64", "s64"];

const TYPES_OF_OP = {
  ...{ and: BIT_TYPES, or: BIT_TYPES, xor: BIT_TYPES, exch: [...BIT_TYPES, "b128"] },
  ...{ add: ["u32", "s32", "u64", "f32", "f64"], inc: ["u32"], dec: ["u32"], min: ORDERED_TYPES, max: ORDERED_TYPES },
};

const memoryModel = since("6.0", "sm_70");
const vectors = since("8.1", "sm_90");
const b128 = since("8.3", "sm_90");
const FLOATS = { f32: since("2.0", "sm_20"), f64: since("5.0", "sm_60") };

const scope = maybe(...SCOPES)
  .needs(since("5.0", "sm_60"))
  .where(CLUSTER_SCOPE);
const atomOrdering = { semantics: maybe("relaxed", "acquire", "release", "acq_rel").needs(memoryModel), scope };
const redOrdering = { semantics: maybe("relaxed", "release").needs(memoryModel), scope };
const space = maybe("global", ...SHARED_SPACES).where({ ...SHARED_SCOPES, shared: since("1.0", "sm_12") });
const noftz = oneOf("noftz");
const halfType = oneOf("f16", "f16x2", "bf16", "bf16x2");

const halfSlots = {
  space,
  op: oneOf("add"),
  noftz,
  cacheHint,
  type: halfType.where({
    f16: since("6.3", "sm_70"),
    f16x2: since("6.2", "sm_60"),
    bf16: since("7.8", "sm_90"),
    bf16x2: since("7.8", "sm_90"),
  }),
};
const floatVectorSlots = {
  space: globalSpace,
  op: oneOf("add"),
  cacheHint,
  vector: oneOf("v2", "v4").needs(vectors),
  type: oneOf("f32"),
};
const halfVectorSlots = {
  space: globalSpace,
  op: oneOf("add", "min", "max"),
  noftz,
  cacheHint,
  vector: oneOf("v2", "v4", "v8").needs(vectors),
  type: halfType,
};

/** The slots of every form of `atom` and `red`. */
interface Atomic {
  readonly scope?: string;
  readonly space?: string;
  readonly op: string;
  readonly cacheHint?: boolean;
  readonly vector?: string;
  readonly type: TypeName;
}

const oldValue = (m: Atomic) => writes(m.type).vector(lengthOf(m)).orSink();
const redOperands = (m: Atomic) => ({
  address: modifies(m.space),
  value: reads(m.type).vector(lengthOf(m)),
  cachePolicy: cachePolicyFor(m),
});
const atomOperands = (m: Atomic) => ({ result: oldValue(m), ...redOperands(m), address: orUnified(modifies(m.space)) });

const rules = (m: Atomic) => [fitsIn128Bits(m), onlyInGlobal(m.cacheHint && "L2::cache_hint", m.space)];
const scalarRules = (m: Atomic & { op: keyof typeof TYPES_OF_OP }) => [typeSuitsOp(TYPES_OF_OP, m), ...rules(m)];

/** 64-bit integers reached global memory first, then shared memory, and last the other operations. */
function needsOf64Bits({ op, space }: Atomic) {
  if (!["add", "cas", "exch"].includes(op)) return since("3.1", "sm_32");
  return space === "global" ? since("1.2", "sm_12") : since("2.0", "sm_20");
}

function needsFor(m: Atomic) {
  const is64BitInteger = DATA_TYPES[m.type].bits === 64 && m.type !== "f64";
  return [genericAddressing(m), systemWideB128(m), is64BitInteger && because(m.type, needsOf64Bits(m))];
}

export const atom = family("atom", {
  needs: since("1.0", "sm_11"),
  forms: {
    scalar: form({
      slots: {
        ...atomOrdering,
        space,
        op: oneOf(...REDUCTIONS, "exch"),
        cacheHint,
        type: oneOf(...SCALAR_TYPES, "b128").where({ ...FLOATS, b128 }),
      },
      operands: atomOperands,
      rules: scalarRules,
      needsFor,
    }),
    compareAndSwap: form({
      slots: {
        ...atomOrdering,
        space,
        op: oneOf("cas"),
        type: oneOf("b16", "b32", "b64", "b128").where({ b16: since("6.3", "sm_70"), b128 }),
      },
      operands: (m) => ({
        result: oldValue(m),
        address: orUnified(modifies(m.space)),
        expected: reads(m.type),
        value: reads(m.type),
      }),
      needsFor,
    }),
    half: form({ slots: { ...atomOrdering, ...halfSlots }, operands: atomOperands, rules }),
    floatVector: form({ slots: { ...atomOrdering, ...floatVectorSlots }, operands: atomOperands }),
    halfVector: form({ slots: { ...atomOrdering, ...halfVectorSlots }, operands: atomOperands, rules }),
    spareOperand: form({
      needs: undocumented,
      slots: {
        ...atomOrdering,
        space,
        op: oneOf("and", "or", "xor", "exch"),
        type: oneOf("b32", "b128").where({ b128 }),
      },
      operands: (m) => ({ ...atomOperands(m), spare: reads(m.type).registerOnly() }),
      rules: scalarRules,
      needsFor,
    }),
  },
});

export const red = family("red", {
  needs: since("1.2", "sm_11"),
  forms: {
    scalar: form({
      slots: { ...redOrdering, space, op: oneOf(...REDUCTIONS), cacheHint, type: oneOf(...SCALAR_TYPES).where(FLOATS) },
      operands: redOperands,
      rules: scalarRules,
      needsFor,
    }),
    half: form({ slots: { ...redOrdering, ...halfSlots }, operands: redOperands, rules }),
    floatVector: form({ slots: { ...redOrdering, ...floatVectorSlots }, operands: redOperands }),
    halfVector: form({ slots: { ...redOrdering, ...halfVectorSlots }, operands: redOperands, rules }),
  },
});
