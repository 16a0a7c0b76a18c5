import { between, family, flag, form, oneOf, reads, since, writes } from "../../declare.ts";
import type { Typed } from "../arithmetic/operands.ts";
import { FERMI } from "../arithmetic/slots.ts";

const VOLTA_MASKS = since("7.6", "sm_70");

const bits = oneOf("b32", "b64");
const integer = oneOf("u32", "u64", "s32", "s64");
const mode = oneOf("clamp", "wrap");

const count = (m: Typed) => ({ result: writes("u32").typed("fixed"), value: reads(m.type) });
const transform = (m: Typed) => ({ result: writes(m.type), value: reads(m.type) });

const bitCount = reads("u32").typed("fixed");
const byte = bitCount.within(between(0, 255));
const field = { start: byte, length: byte };

const counting = { needs: FERMI, forms: { bits: form({ slots: { type: bits }, operands: count }) } };

export const popc = family("popc", counting);
export const clz = family("clz", counting);

export const bfind = family("bfind", {
  needs: FERMI,
  forms: { integer: form({ slots: { shiftAmount: flag("shiftamt"), type: integer }, operands: count }) },
});

export const fns = family("fns", {
  needs: since("6.0", "sm_30"),
  forms: {
    bits: form({
      slots: { type: oneOf("b32") },
      operands: () => ({ result: writes("b32"), mask: reads("b32"), base: reads("b32"), offset: reads("b32") }),
    }),
  },
});

export const brev = family("brev", {
  needs: FERMI,
  forms: { bits: form({ slots: { type: bits }, operands: transform }) },
});

export const bfe = family("bfe", {
  needs: FERMI,
  forms: { integer: form({ slots: { type: integer }, operands: (m) => ({ ...transform(m), ...field }) }) },
});

export const bfi = family("bfi", {
  needs: FERMI,
  forms: {
    bits: form({ slots: { type: bits }, operands: (m) => ({ ...transform(m), base: reads(m.type), ...field }) }),
  },
});

export const szext = family("szext", {
  needs: VOLTA_MASKS,
  forms: {
    integer: form({
      slots: { mode, type: oneOf("u32", "s32") },
      operands: (m) => ({ ...transform(m), length: bitCount }),
    }),
  },
});

export const bmsk = family("bmsk", {
  needs: VOLTA_MASKS,
  forms: {
    bits: form({
      slots: { mode, type: oneOf("b32") },
      operands: () => ({ result: writes("u32"), start: bitCount, length: bitCount }),
    }),
  },
});
