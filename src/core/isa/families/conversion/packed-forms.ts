// The forms of `cvt` for the formats that tensor cores read: `.tf32`, and pairs and quads packed into one register.
import { anyOf, because, fault, flag, form, oneOf, reads, since, writes } from "../../declare.ts";
import type { TypeName } from "../../types.ts";
import { BLACKWELL_FAMILIES } from "../shared.ts";
import { relu, satfinite } from "./scalar-forms.ts";

const AMPERE = since("7.0", "sm_80");
const FP8 = anyOf(since("7.8", "sm_90"), since("8.1", "sm_89"));
const MICROSCALING = anyOf(since("8.6", "sm_100a", "sm_110a", "sm_120a"), since("8.8", ...BLACKWELL_FAMILIES));
const STOCHASTIC = since("8.7", "sm_100a", "sm_103a");
const FIXED_POINT = since("9.1", "sm_100a", "sm_103a", "sm_110a", "sm_120a", "sm_121a");

const nearest = oneOf("rn");
const f32 = oneOf("f32");
const bf16x2 = oneOf("bf16x2");
const narrowPair = oneOf("e4m3x2", "e5m2x2", "e2m1x2", "e2m3x2", "e3m2x2").where({
  e4m3x2: FP8,
  e5m2x2: FP8,
  e2m1x2: MICROSCALING,
  e2m3x2: MICROSCALING,
  e3m2x2: MICROSCALING,
});
const fixedPair = oneOf("s2f6x2").needs(FIXED_POINT);
const scalePair = oneOf("ue8m0x2").needs(MICROSCALING);
const alwaysFinite = oneOf("satfinite");
const scaled = flag("scaled::n2::ue8m0");

const randomBits = reads("b32").inRegisters("b32").registerOnly();
const scaleFactors = reads("ue8m0x2").typed("fixed");

/** A pair comes from two `.f32` operands, or from one operand that is already a pair. */
function sources(type: TypeName) {
  const isPacked = type !== "f32";
  return { a: !isPacked && reads(type), b: !isPacked && reads(type), value: isPacked && reads(type) };
}

function unpacking(m: { resultType: TypeName; sourceType: TypeName; scaled?: boolean }) {
  return { result: writes(m.resultType), value: reads(m.sourceType), scaleFactors: m.scaled && scaleFactors };
}

/** Only `.f32` to any format, and `.f16x2` to the 8-bit ones, came with the format itself. */
function isLaterSource({ resultType, sourceType }: { resultType: string; sourceType: string }): boolean {
  return sourceType === "bf16x2" || (sourceType === "f16x2" && resultType !== "e4m3x2" && resultType !== "e5m2x2");
}

export const PACKED_FORMS = {
  toHalfPair: form({
    slots: {
      rounding: oneOf("rn", "rz", "rs").where({ rs: STOCHASTIC }),
      relu,
      satfinite,
      resultType: oneOf("f16x2", "bf16x2").needs(AMPERE),
      sourceType: f32,
    },
    operands: (m) => {
      const takesWider = m.resultType === "f16x2";
      const source = takesWider ? reads("f32").orWider() : reads("f32");
      const result = takesWider ? writes(m.resultType).orWider() : writes(m.resultType);
      return { result, a: source, b: source, randomBits: m.rounding === "rs" && randomBits };
    },
  }),
  toTf32: form({
    slots: {
      rounding: oneOf("rna", "rn", "rz").where({ rn: since("7.8", "sm_90"), rz: since("7.8", "sm_90") }),
      satfinite,
      relu,
      resultType: oneOf("tf32").needs(AMPERE),
      sourceType: f32,
    },
    operands: (m) => ({
      result: writes("tf32"),
      value: reads("f32").withLiterals(m.rounding === "rna" ? "exactFloat" : "float"),
    }),
    rules: (m) => [
      m.relu && m.rounding === "rna" && fault("relu", "`.relu` needs the rounding `.rn` or `.rz`, not `.rna`."),
    ],
    needsFor: (m) => m.satfinite && m.rounding !== "rna" && because("satfinite", since("8.6", "sm_100")),
  }),
  toNarrowPair: form({
    slots: {
      rounding: nearest,
      satfinite: alwaysFinite,
      relu,
      resultType: narrowPair,
      sourceType: oneOf("f32", "f16x2", "bf16x2"),
    },
    operands: (m) => ({ result: writes(m.resultType), ...sources(m.sourceType) }),
    needsFor: (m) => isLaterSource(m) && since("9.1", ...BLACKWELL_FAMILIES),
  }),
  narrowPairToF16: form({
    slots: { rounding: nearest, relu, resultType: oneOf("f16x2"), sourceType: narrowPair },
    operands: (m) => ({ result: writes(m.resultType), value: reads(m.sourceType).typed("fixed") }),
  }),
  narrowPairToBf16: form({
    needs: since("9.2", ...BLACKWELL_FAMILIES),
    slots: { rounding: nearest, relu, satfinite, scaled, resultType: bf16x2, sourceType: narrowPair },
    operands: unpacking,
  }),
  toNarrowQuad: form({
    slots: {
      rounding: oneOf("rs").needs(STOCHASTIC),
      relu,
      satfinite: alwaysFinite,
      resultType: oneOf("e4m3x4", "e5m2x4", "e2m1x4", "e2m3x4", "e3m2x4"),
      sourceType: f32,
    },
    operands: (m) => ({
      result: writes(m.resultType),
      values: reads("f32").vector(4).refusing("vectorRegister", "integerAsFloat"),
      randomBits,
    }),
  }),
  toScalePair: form({
    slots: { rounding: oneOf("rz", "rp"), satfinite, resultType: scalePair, sourceType: oneOf("f32", "bf16x2") },
    operands: (m) => ({ result: writes(m.resultType), ...sources(m.sourceType) }),
  }),
  fromScalePair: form({
    slots: { rounding: nearest, resultType: bf16x2, sourceType: scalePair },
    operands: (m) => ({ result: writes(m.resultType), value: reads(m.sourceType) }),
  }),
  toFixedPair: form({
    slots: {
      rounding: nearest,
      satfinite: alwaysFinite,
      relu,
      scaled,
      resultType: fixedPair,
      sourceType: oneOf("f32", "bf16x2"),
    },
    operands: (m) => ({
      result: writes(m.resultType).or("b16"),
      ...sources(m.sourceType),
      scaleFactors: m.scaled && scaleFactors,
    }),
  }),
  fromFixedPair: form({
    slots: { rounding: nearest, satfinite, relu, scaled, resultType: bf16x2, sourceType: fixedPair },
    operands: unpacking,
  }),
};
