import { because, family, fault, form, maybe, oneOf, reads, undocumented, writes } from "../../declare.ts";
import type { TypeName } from "../../types.ts";
import { binary } from "./operands.ts";
import {
  BLACKWELL_FLOATS,
  bfloat,
  DIRECTED_DOUBLES,
  double,
  FERMI,
  ftz,
  HALF_ARITHMETIC,
  HOPPER_BFLOATS,
  HOPPER_INTEGERS,
  half,
  ignores,
  integer,
  optionalRounding,
  PACKED_BYTES,
  saturate,
  single,
} from "./slots.ts";

/** The floating-point forms that `add`, `sub` and `mul` have in common. */
export const FLOAT_FORMS = {
  single: form({
    slots: { rounding: optionalRounding.where({ rm: FERMI, rp: FERMI }), ftz, saturate, type: single },
    operands: binary,
    ignores,
  }),
  packedSingle: form({
    slots: { rounding: optionalRounding, ftz, type: oneOf("f32x2").needs(BLACKWELL_FLOATS) },
    operands: binary,
    ignores,
  }),
  double: form({
    slots: { rounding: optionalRounding.where(DIRECTED_DOUBLES), type: double },
    operands: binary,
    ignores,
  }),
  half: form({
    slots: { rounding: maybe("rn"), ftz, saturate, type: half.needs(HALF_ARITHMETIC) },
    operands: binary,
    ignores,
  }),
  bfloat: form({ slots: { rounding: maybe("rn"), type: bfloat.needs(HOPPER_BFLOATS) }, operands: binary, ignores }),
};

export const MIXED_TYPES = { resultType: single, sourceType: oneOf("f16", "bf16").needs(BLACKWELL_FLOATS) };

const mixed = form({
  slots: { rounding: optionalRounding, saturate, ...MIXED_TYPES },
  operands: (m) => ({ result: writes("f32"), a: reads(m.sourceType), b: reads("f32") }),
});

export function saturatesOnly(m: { saturate: boolean; type: TypeName }, ...types: TypeName[]) {
  const fitting = types.map((type) => `\`.${type}\``).join(" or ");
  const message = `\`.sat\` cannot clamp a \`.${m.type}\` result here: drop it, or use ${fitting}.`;
  return m.saturate && !types.includes(m.type) && fault("sat", message);
}

const packedIntegers = oneOf("u16x2", "s16x2", "u8x4", "s8x4").where({ u8x4: PACKED_BYTES, s8x4: PACKED_BYTES });

export const add = family("add", {
  ignores,
  forms: {
    integer: form({
      slots: { saturate, type: integer },
      operands: binary,
      rules: (m) => [saturatesOnly(m, "s32", "u32")],
      needsFor: (m) => m.saturate && m.type === "u32" && because("sat", PACKED_BYTES),
    }),
    packedInteger: form({
      slots: {
        saturate: saturate.needs(PACKED_BYTES),
        type: packedIntegers.where({ u16x2: HOPPER_INTEGERS, s16x2: HOPPER_INTEGERS }),
      },
      operands: binary,
    }),
    ...FLOAT_FORMS,
    mixed,
  },
});

export const sub = family("sub", {
  ignores,
  forms: {
    integer: form({ slots: { saturate, type: integer }, operands: binary, rules: (m) => [saturatesOnly(m, "s32")] }),
    packedInteger: form({
      slots: { saturate, type: packedIntegers.where({ u16x2: undocumented, s16x2: undocumented }) },
      operands: binary,
      rules: (m) => [saturatesOnly(m, "u8x4", "s8x4")],
    }),
    ...FLOAT_FORMS,
    mixed,
  },
});
