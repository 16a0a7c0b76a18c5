import { family, form, oneOf, reads, since, writes } from "../../declare.ts";

const saturate = oneOf("sat");
const sourceType = oneOf("s32");
const subByte = since("6.5", "sm_75");
// ptxas takes an `.f16x2` register for this integer, as it does for the two sources.
const result = writes("u32").orWider().or("f16x2");
const pair = { result, a: reads("s32").orWider(), b: reads("s32").orWider() };

export const cvtPack = family("cvt.pack", {
  needs: since("6.5", "sm_72"),
  ignores: ["pred", "texref", "samplerref", "surfref"],
  forms: {
    halves: form({
      slots: { saturate, resultType: oneOf("u16", "s16"), sourceType },
      operands: () => pair,
    }),
    shiftIn: form({
      slots: {
        saturate,
        resultType: oneOf("u8", "s8", "u4", "s4", "u2", "s2").where({
          u4: subByte,
          s4: subByte,
          u2: subByte,
          s2: subByte,
        }),
        sourceType,
        fillType: oneOf("b32"),
      },
      operands: () => ({ ...pair, fill: reads("b32").orWider() }),
    }),
  },
});
