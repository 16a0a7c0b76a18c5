import { family, fault, form, oneOf, reads } from "../../declare.ts";
import { binary } from "../arithmetic/operands.ts";
import { ftz } from "../arithmetic/slots.ts";
import { SCALAR_TYPES } from "./compare.ts";

const type = oneOf(...SCALAR_TYPES);

export const selp = family("selp", {
  forms: { scalar: form({ slots: { type }, operands: (m) => ({ ...binary(m), condition: reads("pred") }) }) },
});

export const slct = family("slct", {
  forms: {
    scalar: form({
      slots: { ftz, type, conditionType: oneOf("s32", "f32") },
      operands: (m) => ({ ...binary(m), condition: reads(m.conditionType) }),
      rules: (m) => [
        m.ftz && m.conditionType !== "f32" && fault("ftz", "`.ftz` flushes only an `.f32` condition: drop it."),
      ],
    }),
  },
});
