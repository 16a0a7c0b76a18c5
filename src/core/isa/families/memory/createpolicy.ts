import { family, fault, form, maybe, oneOf, optional, pointsTo, reads, since, writes } from "../../declare.ts";
import type { ValueSet } from "../../values.ts";
import { fullWidth, globalSpace, orUnified } from "./access.ts";

const priorities = {
  primary: oneOf("L2::evict_last", "L2::evict_normal", "L2::evict_first", "L2::evict_unchanged"),
  secondary: maybe("L2::evict_first", "L2::evict_unchanged"),
};

const FRACTION: ValueSet = {
  has: (value) => value > 0 && value <= 1,
  description: "above 0.0 and at most 1.0",
  examples: [0.5, 1],
};

export const createpolicy = family("createpolicy", {
  needs: since("7.4", "sm_80"),
  forms: {
    range: form({
      opcode: "createpolicy.range",
      slots: { space: globalSpace, ...priorities, type: oneOf("b64") },
      operands: (m) => ({
        policy: writes("u64"),
        address: orUnified(fullWidth(pointsTo(m.space))),
        primarySize: reads("u32"),
        totalSize: reads("u32"),
      }),
      operandRules: ({ primarySize, totalSize }) => [
        primarySize?.value !== undefined &&
          totalSize?.value !== undefined &&
          primarySize.value >>> 0 > totalSize.value >>> 0 &&
          fault("primarySize", "The primary range is part of the whole, so `primarySize` cannot exceed `totalSize`."),
      ],
    }),
    fractional: form({
      opcode: "createpolicy.fractional",
      slots: { ...priorities, type: oneOf("b64") },
      operands: () => ({ policy: writes("u64"), fraction: optional(reads("f32").within(FRACTION)) }),
    }),
    convert: form({
      opcode: "createpolicy.cvt",
      slots: { level: oneOf("L2"), type: oneOf("b64") },
      operands: () => ({ policy: writes("u64"), accessProperty: reads("u64") }),
    }),
  },
});
