import { constant, family, form, oneOf, optional, reads, since, writes } from "../../declare.ts";
import type { ValueSet } from "../../values.ts";

const needs = since("7.3", "sm_52");
const slots = { type: oneOf("u32", "u64") };

const LARGEST_ALIGNMENT = 2 ** 23;
const ALIGNMENTS: ValueSet = {
  has: (bytes) => bytes <= LARGEST_ALIGNMENT && bytes >= 1 && Number.isInteger(Math.log2(bytes)),
  description: `a power of two up to ${LARGEST_ALIGNMENT}`,
  examples: [1, 8, LARGEST_ALIGNMENT],
};

export const stacksave = family("stacksave", {
  needs,
  forms: { plain: form({ slots, operands: (m) => ({ result: writes(m.type) }) }) },
});

export const stackrestore = family("stackrestore", {
  needs,
  forms: {
    plain: form({
      slots,
      operands: (m) => ({ pointer: reads(m.type).registerOnly().refusing("offset") }),
    }),
  },
});

export const alloca = family("alloca", {
  needs,
  forms: {
    plain: form({
      slots,
      trait: "stackAllocation",
      operands: (m) => ({
        result: writes(m.type),
        size: reads(m.type),
        alignment: optional(constant("u32", ALIGNMENTS)),
      }),
    }),
  },
});
