import { flag, maybe, oneOf, since } from "../../declare.ts";

export const INTEGER_TYPES = ["u16", "u32", "u64", "s16", "s32", "s64"] as const;
const ROUNDINGS = ["rn", "rz", "rm", "rp"] as const;

export const rounding = oneOf(...ROUNDINGS);
export const optionalRounding = maybe(...ROUNDINGS);
export const ftz = flag("ftz").needs(since("1.4"));
export const saturate = flag("sat");

export const integer = oneOf(...INTEGER_TYPES);
export const single = oneOf("f32");
/** Before `sm_13`, ptxas demotes doubles to singles with a warning, so the type itself has no gate. */
export const double = oneOf("f64");
export const float = oneOf("f32", "f64");
export const half = oneOf("f16", "f16x2");
export const bfloat = oneOf("bf16", "bf16x2");

export const FERMI = since("2.0", "sm_20");
export const HALF_ARITHMETIC = since("4.2", "sm_53");
export const AMPERE_HALVES = since("7.0", "sm_80");
export const HOPPER_BFLOATS = since("7.8", "sm_90");
export const HOPPER_INTEGERS = since("8.0", "sm_90");
export const BLACKWELL_FLOATS = since("8.6", "sm_100");
export const PACKED_BYTES = since("9.2", "sm_120f");

/** Rounding a double up or down cannot be demoted. */
export const DIRECTED_DOUBLES = { rm: since("1.2", "sm_13"), rp: since("1.2", "sm_13") };

/** Types without a size, which ptxas skips on most instructions that have a floating-point form. */
export const ignores = ["pred", "texref", "samplerref", "surfref"];
