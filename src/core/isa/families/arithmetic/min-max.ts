import { because, family, fault, flag, form, oneOf, optional, reads, since } from "../../declare.ts";
import type { TypeName } from "../../types.ts";
import { binary } from "./operands.ts";
import {
  AMPERE_HALVES,
  bfloat,
  double,
  ftz,
  HOPPER_INTEGERS,
  half,
  ignores,
  integer,
  PACKED_BYTES,
  single,
} from "./slots.ts";

const THREE_INPUTS = since("8.8", "sm_100");

const relu = flag("relu").needs(HOPPER_INTEGERS);
const nanAndSigns = {
  nan: flag("NaN").needs(since("7.0", "sm_80")),
  xorSign: flag("xorsign").needs(since("7.2", "sm_86")),
  abs: flag("abs"),
};

interface Signs {
  readonly xorSign: boolean;
  readonly abs: boolean;
}

function reluFits(m: { relu: boolean; type: TypeName }) {
  const message = `\`.relu\` does not apply to \`.${m.type}\`: drop it, or use \`.s32\`, \`.s16x2\` or \`.s8x4\`.`;
  return m.relu && !["s32", "s16x2", "s8x4"].includes(m.type) && fault("relu", message);
}

function xorSignHasAbs(m: Signs) {
  return m.xorSign && !m.abs && fault("xorsign", "`.xorsign` puts a sign on the chosen magnitude: add `.abs`.");
}

function absHasXorSign(m: Signs) {
  return m.abs && !m.xorSign && fault("abs", "On 16-bit floats `.abs` comes only with `.xorsign`: add `.xorsign`.");
}

/** `.xorsign` is for two inputs, and `.abs` without it is for three. */
function thirdInput(m: Signs) {
  if (m.xorSign) return undefined;
  return m.abs ? reads("f32") : optional(reads("f32"), THREE_INPUTS);
}

const halfRules = (m: Signs) => [xorSignHasAbs(m), absHasXorSign(m)];

const forms = {
  integer: form({ slots: { relu, type: integer }, operands: binary, rules: (m) => [reluFits(m)] }),
  packedInteger: form({
    slots: {
      relu,
      type: oneOf("u16x2", "s16x2", "u8x4", "s8x4").where({
        u16x2: HOPPER_INTEGERS,
        s16x2: HOPPER_INTEGERS,
        u8x4: PACKED_BYTES,
        s8x4: PACKED_BYTES,
      }),
    },
    operands: binary,
    rules: (m) => [reluFits(m)],
  }),
  single: form({
    slots: { ftz, ...nanAndSigns, type: single },
    operands: (m) => ({ ...binary(m), c: thirdInput(m) }),
    rules: (m) => [xorSignHasAbs(m)],
    needsFor: (m) => m.abs && !m.xorSign && because("abs", THREE_INPUTS),
  }),
  double: form({ slots: { type: double }, operands: binary }),
  half: form({ slots: { ftz, ...nanAndSigns, type: half.needs(AMPERE_HALVES) }, operands: binary, rules: halfRules }),
  bfloat: form({ slots: { ...nanAndSigns, type: bfloat.needs(AMPERE_HALVES) }, operands: binary, rules: halfRules }),
};

export const min = family("min", { ignores, forms });
export const max = family("max", { ignores, forms });
