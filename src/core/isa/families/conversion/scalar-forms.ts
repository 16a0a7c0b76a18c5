// The forms of `cvt` that turn one value into one value of an ordinary type.
import { because, fault, flag, form, maybe, oneOf, reads, since, writes } from "../../declare.ts";
import { DATA_TYPES, type TypeName } from "../../types.ts";

const integerType = oneOf("u32", "s32", "u8", "s8", "u16", "s16", "u64", "s64");
const floatType = oneOf("f32", "f64", "f16", "bf16");
const integerRounding = oneOf("rni", "rzi", "rmi", "rpi");
const FLOAT_ROUNDINGS = ["rn", "rz", "rm", "rp"] as const;
const ftz = flag("ftz");
const saturate = flag("sat");
export const relu = flag("relu").needs(since("7.0", "sm_80"));
export const satfinite = flag("satfinite").needs(since("8.1", "sm_70"));

interface Conversion {
  readonly resultType: TypeName;
  readonly sourceType: TypeName;
  readonly rounding?: string;
  readonly ftz?: boolean;
  readonly saturate?: boolean;
  readonly relu?: boolean;
  readonly satfinite?: boolean;
}

const involves = (m: Conversion, type: TypeName): boolean => m.resultType === type || m.sourceType === type;
const bitsOf = (type: TypeName): number => DATA_TYPES[type].bits;
const direction = (m: Conversion): string => `from \`.${m.sourceType}\` to \`.${m.resultType}\``;

/** Both registers may be wider than their types, unless either type is `.bf16`. */
function resultAndValue(m: Conversion) {
  const result = writes(m.resultType);
  const value = reads(m.sourceType);
  if (involves(m, "bf16")) return { result, value };
  // ptxas expands this one into several instructions, which need the exact size.
  const isExpanded = m.ftz && m.sourceType === "f64" && m.rounding !== "rn";
  return { result: isExpanded ? result : result.orWider(), value: value.orWider() };
}

function flagsSuitTypes(m: Conversion) {
  return [
    m.ftz &&
      !involves(m, "f32") &&
      fault("ftz", `\`.ftz\` flushes only \`.f32\` values, and this converts ${direction(m)}.`),
    m.saturate && involves(m, "bf16") && fault("sat", "`.sat` cannot be used in a conversion to or from `.bf16`."),
  ];
}

function saturationCanHappen(m: Conversion) {
  const [resultSign, sourceSign] = [m.resultType[0], m.sourceType[0]];
  const spareBits = bitsOf(m.resultType) - bitsOf(m.sourceType);
  const alwaysFits = resultSign === sourceSign ? spareBits >= 0 : resultSign === "s" && spareBits > 0;
  const message = `\`.sat\` has nothing to clamp: every \`.${m.sourceType}\` value fits in \`.${m.resultType}\`.`;
  return m.saturate && alwaysFits && fault("sat", message);
}

function roundsOnlyWhenInexact(m: Conversion) {
  if (bitsOf(m.resultType) < bitsOf(m.sourceType)) {
    const message = `Converting ${direction(m)} loses precision, so it needs a rounding mode: add \`.rn\`, \`.rz\`, \`.rm\` or \`.rp\`.`;
    return !m.rounding && fault(m.resultType, message);
  }
  // Out of `.bf16`, or between the two 16-bit formats, a rounding is optional.
  if (!m.rounding || (involves(m, "bf16") && m.resultType !== m.sourceType)) return undefined;
  const advice = m.resultType === m.sourceType ? ` To round to a whole number, write \`.${m.rounding}i\`.` : "";
  return fault(m.rounding, `Converting ${direction(m)} is exact, so it takes no \`.${m.rounding}\`.${advice}`);
}

/** `.relu` and `.satfinite` belong to a separate operation, which has fewer types and roundings. */
function clampNarrowsToHalf(m: Conversion) {
  const clamp = m.relu ? "relu" : m.satfinite && "satfinite";
  if (!clamp) return undefined;
  if (m.sourceType !== "f32" || bitsOf(m.resultType) !== 16) {
    return fault(clamp, `\`.${clamp}\` applies from \`.f32\` to \`.f16\` or \`.bf16\`, not ${direction(m)}.`);
  }
  if (m.rounding === "rm" || m.rounding === "rp") {
    return fault(m.rounding, `\`.${clamp}\` needs the rounding \`.rn\` or \`.rz\`, not \`.${m.rounding}\`.`);
  }
  const other = m.ftz ? "ftz" : m.saturate && "sat";
  return other && fault(other, `\`.${other}\` cannot be combined with \`.${clamp}\`.`);
}

function keepsItsType(m: Conversion) {
  const message = `\`.${m.rounding}\` rounds a float to a whole number of the same type, so it cannot convert ${direction(m)}.`;
  return m.resultType !== m.sourceType && fault(m.rounding, message);
}

/** Ampere converts `.bf16` only to and from `.f32`; the rest came with Hopper. */
function bf16Needs(m: Conversion) {
  if (!involves(m, "bf16")) return undefined;
  if (m.sourceType === "f32") return because("bf16", since("7.0", "sm_80"));
  if (m.resultType !== "f32") return since("7.8", "sm_90");
  return m.ftz ? because("ftz", since("7.8", "sm_90")) : since("7.1", "sm_80");
}

export const SCALAR_FORMS = {
  integerToInteger: form({
    slots: { saturate, resultType: integerType, sourceType: integerType },
    operands: (m) => ({
      result: writes(m.resultType).orWider(),
      value: reads(m.sourceType).orWider().orSpecialRegister(),
    }),
    rules: (m) => [saturationCanHappen(m)],
  }),
  floatToInteger: form({
    slots: { rounding: integerRounding, ftz, saturate, resultType: integerType, sourceType: floatType },
    operands: resultAndValue,
    rules: flagsSuitTypes,
    needsFor: bf16Needs,
  }),
  integerToFloat: form({
    slots: { rounding: oneOf(...FLOAT_ROUNDINGS), ftz, saturate, resultType: floatType, sourceType: integerType },
    operands: resultAndValue,
    rules: flagsSuitTypes,
    needsFor: bf16Needs,
  }),
  floatToFloat: form({
    slots: {
      rounding: maybe(...FLOAT_ROUNDINGS),
      ftz,
      saturate,
      relu,
      satfinite,
      resultType: floatType,
      sourceType: floatType,
    },
    operands: resultAndValue,
    rules: (m) => [...flagsSuitTypes(m), roundsOnlyWhenInexact(m), clampNarrowsToHalf(m)],
    needsFor: (m) => [bf16Needs(m), m.ftz && m.resultType === "f64" && because("ftz", since("1.5"))],
  }),
  roundToIntegral: form({
    slots: { rounding: integerRounding, ftz, saturate, resultType: floatType, sourceType: floatType },
    operands: resultAndValue,
    rules: (m) => [...flagsSuitTypes(m), keepsItsType(m)],
    needsFor: bf16Needs,
  }),
};
