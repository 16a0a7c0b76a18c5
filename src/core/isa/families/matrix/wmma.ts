import {
  because,
  family,
  fault,
  form,
  loadsFrom,
  maybe,
  oneOf,
  optional,
  reads,
  removed,
  since,
  storesTo,
  undocumented,
  writes,
} from "../../declare.ts";
import type { Needs } from "../../gates.ts";
import type { Operand } from "../../operands.ts";
import { listOf } from "../../values.ts";
import {
  bitsOf,
  dimensionsOf,
  type ElementType,
  fragment,
  type ProductTypes,
  product,
  WARP_THREADS,
} from "./fragments.ts";
import {
  anyLayouts,
  bitCounting,
  rounding,
  rowByColumn,
  saturate,
  syncAligned,
  types,
  VECTOR_SIZES,
  wideAddress,
} from "./slots.ts";

const INTEGER = since("6.3", "sm_72");
const SUB_BYTE = since("6.3", "sm_75");
const AMPERE = since("7.0", "sm_80");

const K16_SHAPES = ["m16n16k16", "m8n32k16", "m32n8k16"] as const;
const K16_GATES = { m8n32k16: since("6.1"), m32n8k16: since("6.1") };
const k16Shape = oneOf(...K16_SHAPES).where(K16_GATES);
const anyShape = oneOf(...K16_SHAPES, "m16n16k8", "m8n8k4", "m8n8k32", "m8n8k128").where({
  ...K16_GATES,
  m16n16k8: AMPERE,
  m8n8k4: AMPERE,
  m8n8k32: SUB_BYTE,
  m8n8k128: SUB_BYTE,
});

const warpWide = {
  sync: oneOf("sync"),
  aligned: oneOf("aligned")
    .needs(since("6.3"))
    .omissible(removed("6.3", { advice: "Add `.aligned`, which was implied until then." })),
};

function elementsPerThread(shape: string, inputType?: ElementType) {
  const { m, n, k } = dimensionsOf(shape);
  // Each thread holds 16 elements of an `.f16` input in every shape, so the warp has several copies of it.
  const input = (size: number) => (inputType === "f16" ? 16 : size / WARP_THREADS);
  return { a: input(m * k), b: input(k * n), c: (m * n) / WARP_THREADS };
}

const inMemory = {
  ...warpWide,
  layout: oneOf("row", "col"),
  shape: anyShape,
  space: maybe("global", "shared", "shared::cta").where({ "shared::cta": since("7.8") }),
};
const inputInMemory = {
  ...inMemory,
  type: oneOf("f16", "s8", "u8", "bf16", "tf32", "f64", "s4", "u4", "b1").where({
    s8: INTEGER,
    u8: INTEGER,
    bf16: AMPERE,
  }),
};
const accumulatorInMemory = { ...inMemory, type: oneOf("f16", "f32", "s32", "f64").where({ s32: INTEGER }) };

interface InMemory {
  readonly layout: string;
  readonly shape: string;
  readonly space: string | undefined;
  readonly type: ElementType;
}

/** A shape's depth, k, decides which types it has. */
const TYPES_BY_DEPTH: Record<number, Record<"input" | "accumulator", readonly string[]>> = {
  4: { input: ["f64"], accumulator: ["f64"] },
  8: { input: ["tf32"], accumulator: ["f32"] },
  16: { input: ["f16", "bf16", "s8", "u8"], accumulator: ["f16", "f32", "s32"] },
  32: { input: ["s4", "u4"], accumulator: ["s32"] },
  128: { input: ["b1"], accumulator: ["s32"] },
};

function typeSuitsShape({ shape, type }: InMemory, part: "input" | "accumulator") {
  const fitting = TYPES_BY_DEPTH[dimensionsOf(shape).k][part];
  const wanted = listOf(
    fitting.map((each) => `\`.${each}\``),
    "or",
  );
  return !fitting.includes(type) && fault(type, `An ${part} of shape \`.${shape}\` is ${wanted}, not \`.${type}\`.`);
}

const inputRules = (layout: "row" | "col") => (m: InMemory) => [
  typeSuitsShape(m, "input"),
  bitsOf(m.type) < 8 &&
    m.layout !== layout &&
    fault(m.layout, `\`.${m.type}\` elements are packed along k, so this matrix must be \`.${layout}\`.`),
];

const isFloatForSubByte = (m: InMemory): boolean => m.type === "f32" && dimensionsOf(m.shape).k > 16;
const accumulatorRules = (m: InMemory) => [!isFloatForSubByte(m) && typeSuitsShape(m, "accumulator")];
const accumulatorNeeds = (m: InMemory): Needs => isFloatForSubByte(m) && because("f32", undocumented);

const stride = optional(reads("u32"));
const loadedFrom = (m: InMemory) => ({ address: wideAddress(loadsFrom(m.space)), stride });

function moved(access: typeof reads, m: InMemory, matrix: "a" | "b" | "c"): Operand<"vector"> {
  const count = elementsPerThread(m.shape, m.type)[matrix];
  const registers = fragment(access, m.type, count, bitsOf(m.type) === 8 ? "u32" : undefined);
  return registers.refusing("special", "component", "vectorRegister", "predicate", "integerAsFloat");
}

export const wmmaLoad = family("wmma.load", {
  ignores: VECTOR_SIZES,
  needs: since("6.0", "sm_70"),
  forms: {
    a: form({
      opcode: "wmma.load.a",
      slots: inputInMemory,
      ignores: ["v8"],
      operands: (m) => ({ a: moved(writes, m, "a"), ...loadedFrom(m) }),
      rules: inputRules("row"),
    }),
    b: form({
      opcode: "wmma.load.b",
      slots: inputInMemory,
      ignores: ["v8"],
      operands: (m) => ({ b: moved(writes, m, "b"), ...loadedFrom(m) }),
      rules: inputRules("col"),
    }),
    c: form({
      opcode: "wmma.load.c",
      slots: accumulatorInMemory,
      operands: (m) => ({ c: moved(writes, m, "c"), ...loadedFrom(m) }),
      rules: accumulatorRules,
      needsFor: accumulatorNeeds,
    }),
  },
});

export const wmmaStore = family("wmma.store", {
  ignores: VECTOR_SIZES,
  needs: since("6.0", "sm_70"),
  forms: {
    d: form({
      opcode: "wmma.store.d",
      slots: accumulatorInMemory,
      operands: (m) => ({
        address: wideAddress(storesTo(m.space)),
        d: moved(reads, m, "c"),
        stride,
      }),
      rules: accumulatorRules,
      needsFor: accumulatorNeeds,
    }),
  },
});

const operands = (m: ProductTypes & { shape: string }) =>
  product(m, elementsPerThread(m.shape, m.aType), m.dType === "s32" ? { input: "u32" } : {});

const inputsAgree = ({ aType, bType }: ProductTypes) => [
  aType !== bType &&
    fault(bType, `\`wmma.mma\` cannot mix \`.${aType}\` with \`.${bType}\`: give A and B one type, or use \`mma\`.`),
];

const s32 = oneOf("s32");
const f32 = oneOf("f32");
const f64 = oneOf("f64").needs(AMPERE);

export const wmmaMma = family("wmma.mma", {
  ignores: ["pred"],
  needs: since("6.0", "sm_70"),
  forms: {
    half: form({
      slots: {
        ...warpWide,
        ...anyLayouts,
        shape: k16Shape,
        dType: oneOf("f16", "f32"),
        cType: oneOf("f16", "f32"),
        saturate: saturate.needs(removed("6.5", { advice: "Only integer results can saturate." })),
      },
      operands: (m) => operands({ ...m, aType: "f16", bType: "f16" }),
    }),
    int8: form({
      slots: {
        ...syncAligned,
        ...anyLayouts,
        shape: k16Shape,
        ...types(s32, oneOf("s8", "u8").needs(INTEGER)),
        saturate,
      },
      rules: inputsAgree,
      operands,
    }),
    bfloat: form({
      slots: { ...syncAligned, ...anyLayouts, shape: k16Shape, ...types(f32, oneOf("bf16").needs(AMPERE)) },
      operands,
    }),
    tensorFloat: form({
      slots: { ...syncAligned, ...anyLayouts, shape: oneOf("m16n16k8"), ...types(f32, oneOf("tf32").needs(AMPERE)) },
      operands,
    }),
    double: form({
      slots: { ...syncAligned, ...anyLayouts, shape: oneOf("m8n8k4"), rounding, ...types(f64, f64) },
      operands,
    }),
    int4: form({
      slots: {
        ...syncAligned,
        ...rowByColumn,
        shape: oneOf("m8n8k32"),
        ...types(s32, oneOf("s4", "u4").needs(SUB_BYTE)),
        saturate,
      },
      rules: inputsAgree,
      operands,
    }),
    singleBit: form({
      slots: {
        ...bitCounting,
        ...syncAligned,
        ...rowByColumn,
        shape: oneOf("m8n8k128"),
        ...types(s32, oneOf("b1").needs(SUB_BYTE)),
      },
      operands,
    }),
  },
});
