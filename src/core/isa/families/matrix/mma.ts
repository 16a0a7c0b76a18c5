import {
  because,
  between,
  constant,
  family,
  fault,
  form,
  maybe,
  oneOf,
  reads,
  since,
  undocumented,
} from "../../declare.ts";
import type { Needs } from "../../gates.ts";
import {
  bitsOf,
  dimensionsOf,
  type ElementType,
  type ProductTypes,
  product,
  type RegisterTypes,
  sideData,
  WARP_THREADS,
} from "./fragments.ts";
import {
  defaultScaleVector,
  isPacked,
  KIND_GATES,
  SCALED_KINDS,
  type ScaledKind,
  scaleVectorSuitsKind,
  sparseKindNeeds,
} from "./kinds.ts";
import { anyLayouts, bitCounting, rounding, rowByColumn, saturate, syncAligned, types, VECTOR_SIZES } from "./slots.ts";

const TURING = since("6.5", "sm_75");
const AMPERE = since("7.0", "sm_80");
const HOPPER = since("7.8", "sm_90");
const FP8 = since("8.4", "sm_89");
const SM_120 = since("8.7", "sm_120f");

interface Product extends ProductTypes {
  readonly shape: string;
  readonly sparsity?: string;
  readonly kind?: string;
  readonly blockScale?: string;
}

interface ScaledProduct extends Product {
  readonly kind: ScaledKind;
  readonly scaleVector?: string;
  readonly scaleType: string;
}

function registerTypes({ aType, dType, sparsity, blockScale }: Product): RegisterTypes {
  // Like every packed type, `e4m3x4` travels in `.b32` registers alone.
  if (blockScale) return { input: "e4m3x4" };
  const isUntyped = sparsity && dType === "f32" && bitsOf(aType) >= 16;
  return isUntyped ? { input: aType === "f16" ? "f16x2" : "b32", accumulator: "b32" } : {};
}

function dense(modifiers: Product) {
  const { shape, aType, sparsity, kind, blockScale } = modifiers;
  const { m, n, k } = dimensionsOf(shape);
  // In Volta's shape each quarter of the warp computes a product of its own.
  const threads = shape === "m8n8k4" && aType !== "f64" ? WARP_THREADS / 4 : WARP_THREADS;
  const depth = blockScale && isPacked(kind) ? k / 2 : k;
  const storedDepth = sparsity ? depth / 2 : depth;
  return product(
    modifiers,
    { a: (m * storedDepth) / threads, b: (depth * n) / threads, c: (m * n) / threads },
    registerTypes(modifiers),
  );
}

/** The selector picks which threads of each four supply the metadata; the more there is of it, the fewer choices. */
function highestSelector({ shape, aType, dType }: Product): number {
  // Here ptxas does not narrow the range for the deeper shape.
  if (aType === "f16" && dType === "f32") return 3;
  const depthForOneChoice = aType === "tf32" ? 32 : bitsOf(aType) === 4 ? 128 : 64;
  return Math.max(depthForOneChoice / dimensionsOf(shape).k - 1, 0);
}

function sparse(m: Product) {
  return { ...dense(m), metadata: sideData, selector: constant("u32", between(0, highestSelector(m))) };
}

function scales({ kind, scaleVector = defaultScaleVector(kind) }: ScaledProduct) {
  const bytes = Number.parseInt(scaleVector.slice("scale_vec::".length), 10);
  const selector = (threadChoices: number) =>
    reads("u16")
      .vector(2)
      .orWider()
      .eachWithin(between(0, 4 - bytes, bytes), between(0, threadChoices - 1));
  return { aScale: sideData, aScaleSelector: selector(2), bScale: sideData, bScaleSelector: selector(4) };
}

const accumulatorsAgree = ({ shape, dType, cType }: Product) =>
  dType !== cType &&
  fault(undefined, `With \`.${shape}\`, D and C have one type, not \`.${dType}\` and \`.${cType}\`.`);

const halfRules = (m: Product) => [accumulatorsAgree(m)];

const isSubByte = (type: ElementType): boolean => type !== "e4m3" && type !== "e5m2";
const subByteTypeOf = (m: Product) => [m.aType, m.bType].find(isSubByte);

function narrowFloatRules(m: Product) {
  const type = subByteTypeOf(m);
  const newest = m.kind ?? (m.dType === "f16" ? "f16" : undefined);
  return [
    accumulatorsAgree(m),
    type && m.kind !== "kind::f8f6f4" && fault(type, `\`.${type}\` needs \`.kind::f8f6f4\`, which pads it to a byte.`),
    type && m.shape === "m16n8k16" && fault(m.shape, `\`.${type}\` needs the shape \`.m16n8k32\`.`),
    newest && needsOrderedMetadata(m, newest),
  ];
}

const needsOrderedMetadata = (m: Product, modifier: string) =>
  m.sparsity === "sp" && fault("sp", `\`.${modifier}\` needs \`.sp::ordered_metadata\` in place of \`.sp\`.`);

function blockScaledRules(m: ScaledProduct) {
  const shape = `m16n8k${(isPacked(m.kind) ? 64 : 32) * (m.sparsity ? 2 : 1)}`;
  const wideType = isPacked(m.kind) && [m.aType, m.bType].find((type) => type !== "e2m1");
  return [
    m.shape !== shape && fault(m.shape, `\`.${m.kind}\` has the shape \`.${shape}\`, not \`.${m.shape}\`.`),
    wideType &&
      fault(wideType, `\`.${m.kind}\` multiplies \`.e2m1\` only; \`.${wideType}\` needs \`.kind::mxf8f6f4\`.`),
    scaleVectorSuitsKind(m, scaleVector.modifiers),
    m.scaleType === "ue4m3" &&
      m.scaleVector !== "scale_vec::4X" &&
      fault("ue4m3", "`.ue4m3` scale factors need `.kind::mxf4nvf4` and `.scale_vec::4X`; others are `.ue8m0`."),
  ];
}

const blockScaledNeeds = (m: ScaledProduct): Needs =>
  m.scaleVector === "scale_vec::4X" && m.scaleType === "ue8m0" && because("ue8m0", since("9.1"));

const s32 = oneOf("s32");
const f32 = oneOf("f32");
const f64 = oneOf("f64").needs(AMPERE);
const f16OrF32 = oneOf("f16", "f32");
const narrowFloat = oneOf("e4m3", "e5m2", "e3m2", "e2m3", "e2m1").where({
  e4m3: FP8,
  e5m2: FP8,
  e3m2: SM_120,
  e2m3: SM_120,
  e2m1: SM_120,
});
const scaleVector = maybe("scale_vec::1X", "scale_vec::2X", "scale_vec::4X");

const halfTypes = types(f16OrF32, oneOf("f16"));
const bfloatTypes = types(f32, oneOf("bf16").needs(AMPERE));
const tensorFloatTypes = types(f32, oneOf("tf32").needs(AMPERE));
const int8Types = { saturate, ...types(s32, oneOf("u8", "s8")) };
const int4Types = { saturate, ...types(s32, oneOf("u4", "s4")) };

/** ptxas lets any other kind pass beside 8-bit floats, and ignores it. */
const STRAY_KINDS = ["kind::f16", "kind::tf32", "kind::i8", ...SCALED_KINDS] as const;
const narrowFloatTypes = {
  kind: maybe("kind::f8f6f4", ...STRAY_KINDS)
    .where(KIND_GATES)
    .where(Object.fromEntries(STRAY_KINDS.map((kind) => [kind, undocumented]))),
  ...types(f16OrF32, narrowFloat),
};

const blockScaledTypes = {
  kind: oneOf(...SCALED_KINDS),
  blockScale: oneOf("block_scale").needs(SM_120),
  scaleVector,
  ...types(f32, narrowFloat),
  scaleType: oneOf("ue8m0", "ue4m3"),
};

export const mma = family("mma", {
  needs: since("6.4", "sm_70"),
  forms: {
    quadPair: form({
      slots: {
        ...syncAligned,
        shape: oneOf("m8n8k4"),
        ...anyLayouts,
        ...types(
          f16OrF32,
          oneOf("f16", "bf16", "tf32").where({ bf16: [AMPERE, undocumented], tf32: [AMPERE, undocumented] }),
        ),
      },
      operands: dense,
      rules: ({ dType, aType, bType, cType }) => [
        aType !== bType && fault(bType, `A and B have one type here, not \`.${aType}\` and \`.${bType}\`.`),
        aType !== "f16" && cType !== "f32" && fault(aType, `\`.${aType}\` products are summed in \`.f32\`.`),
        cType === "f32" &&
          dType === "f16" &&
          fault("f16", "D cannot be narrower than C: make both `.f32` or both `.f16`."),
      ],
    }),
    half: form({
      slots: {
        ...syncAligned,
        shape: oneOf("m16n8k8", "m16n8k16").where({ m16n8k8: TURING, m16n8k16: AMPERE }),
        ...rowByColumn,
        ...halfTypes,
      },
      operands: dense,
      rules: halfRules,
    }),
    bfloat: form({
      slots: { ...syncAligned, shape: oneOf("m16n8k8", "m16n8k16"), ...rowByColumn, ...bfloatTypes },
      operands: dense,
    }),
    tensorFloat: form({
      slots: { ...syncAligned, shape: oneOf("m16n8k4", "m16n8k8"), ...rowByColumn, ...tensorFloatTypes },
      operands: dense,
    }),
    narrowFloat: form({
      slots: {
        ...syncAligned,
        shape: oneOf("m16n8k32", "m16n8k16").where({ m16n8k16: since("8.7") }),
        ...rowByColumn,
        ...narrowFloatTypes,
      },
      operands: dense,
      rules: narrowFloatRules,
      needsFor: (m) => m.dType === "f16" && because("f16", since("8.7")),
    }),
    blockScaled: form({
      slots: { ...syncAligned, shape: oneOf("m16n8k32", "m16n8k64"), ...rowByColumn, ...blockScaledTypes },
      operands: (m) => ({ ...dense(m), ...scales(m) }),
      rules: blockScaledRules,
      needsFor: blockScaledNeeds,
    }),
    double: form({
      slots: {
        ...syncAligned,
        shape: oneOf("m8n8k4", "m16n8k4", "m16n8k8", "m16n8k16").where({
          m16n8k4: HOPPER,
          m16n8k8: HOPPER,
          m16n8k16: HOPPER,
        }),
        ...rowByColumn,
        ...types(f64, f64),
        rounding,
      },
      operands: dense,
    }),
    int8: form({
      slots: {
        ...syncAligned,
        shape: oneOf("m8n8k16", "m16n8k16", "m16n8k32").where({ m8n8k16: TURING, m16n8k16: AMPERE, m16n8k32: AMPERE }),
        ...rowByColumn,
        ...int8Types,
      },
      operands: dense,
    }),
    int4: form({
      slots: {
        ...syncAligned,
        shape: oneOf("m8n8k32", "m16n8k32", "m16n8k64").where({ m8n8k32: TURING, m16n8k32: AMPERE, m16n8k64: AMPERE }),
        ...rowByColumn,
        ...int4Types,
      },
      ignores: ["and", "or", "xor"],
      operands: dense,
    }),
    singleBit: form({
      slots: {
        ...syncAligned,
        shape: oneOf("m8n8k128", "m16n8k128", "m16n8k256").where({
          m8n8k128: since("7.0", "sm_75"),
          m16n8k128: AMPERE,
          m16n8k256: AMPERE,
        }),
        ...rowByColumn,
        ...types(s32, oneOf("b1")),
        ...bitCounting,
      },
      operands: dense,
    }),
  },
});

const sparsity = oneOf("sp", "sp::ordered_metadata").where({
  sp: since("7.1", "sm_80"),
  "sp::ordered_metadata": since("8.5", "sm_80"),
});

function sparseShapes<const Shape extends string>(...shapes: Shape[]) {
  return { sparsity, ...syncAligned, shape: oneOf(...shapes), ...rowByColumn };
}

export const mmaSparse = family("mma.sp", {
  ignores: VECTOR_SIZES,
  opcode: "mma",
  forms: {
    half: form({
      slots: { ...sparseShapes("m16n8k16", "m16n8k32"), ...halfTypes },
      operands: sparse,
      rules: halfRules,
    }),
    bfloat: form({ slots: { ...sparseShapes("m16n8k16", "m16n8k32"), ...bfloatTypes }, operands: sparse }),
    tensorFloat: form({ slots: { ...sparseShapes("m16n8k8", "m16n8k16"), ...tensorFloatTypes }, operands: sparse }),
    narrowFloat: form({
      slots: { ...sparseShapes("m16n8k64"), ...narrowFloatTypes },
      operands: sparse,
      rules: narrowFloatRules,
      needsFor: (m) => [m.dType === "f16" && because("f16", SM_120), sparseKindNeeds(m)],
    }),
    blockScaled: form({
      slots: { ...sparseShapes("m16n8k64", "m16n8k128"), sparsity: oneOf("sp::ordered_metadata"), ...blockScaledTypes },
      operands: (m) => ({ ...sparse(m), ...scales(m) }),
      rules: blockScaledRules,
      needsFor: (m) => [blockScaledNeeds(m), sparseKindNeeds(m)],
    }),
    int8: form({ slots: { ...sparseShapes("m16n8k32", "m16n8k64"), ...int8Types }, operands: sparse }),
    int4: form({ slots: { ...sparseShapes("m16n8k64", "m16n8k128"), ...int4Types }, operands: sparse }),
  },
});
