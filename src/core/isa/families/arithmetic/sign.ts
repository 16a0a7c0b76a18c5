import { family, form, oneOf, reads, since, undocumented, writes } from "../../declare.ts";
import type { Gate } from "../../gates.ts";
import { type Typed, unary } from "./operands.ts";
import { AMPERE_HALVES, bfloat, double, FERMI, float, ftz, half, ignores, PACKED_BYTES, single } from "./slots.ts";

const integer = form({ slots: { type: oneOf("s16", "s32", "s64") }, operands: unary });

const floatForms = (halfNeeds: Gate) => ({
  single: form({ slots: { ftz, type: single }, operands: unary }),
  double: form({ slots: { type: double }, operands: unary }),
  half: form({ slots: { ftz, type: half.needs(halfNeeds) }, operands: unary }),
  bfloat: form({ slots: { type: bfloat.needs(AMPERE_HALVES) }, operands: unary }),
});

export const abs = family("abs", { ignores, forms: { integer, ...floatForms(since("6.5", "sm_53")) } });

export const neg = family("neg", {
  ignores,
  forms: {
    integer,
    packedInteger: form({
      slots: {
        type: oneOf("s8x4", "s16x2", "u16x2").where({ s8x4: PACKED_BYTES, s16x2: undocumented, u16x2: undocumented }),
      },
      operands: unary,
    }),
    ...floatForms(since("6.0", "sm_53")),
  },
});

export const copysign = family("copysign", {
  needs: FERMI,
  forms: {
    float: form({
      slots: { type: float },
      operands: (m) => ({ result: writes(m.type), sign: reads(m.type), magnitude: reads(m.type) }),
    }),
  },
});

const tested = (m: Typed) => ({ result: writes("pred"), a: reads(m.type) });

export const testp = family("testp", {
  needs: FERMI,
  forms: {
    float: form({
      slots: { property: oneOf("finite", "infinite", "number", "notanumber", "normal", "subnormal"), type: float },
      operands: tested,
    }),
    noProperty: form({ slots: { type: float }, operands: tested, needs: undocumented }),
  },
});
