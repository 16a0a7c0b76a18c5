import { family, fault, form, maybe, oneOf, reads, since, undocumented, writes } from "../../declare.ts";
import type { ModuleFacts } from "../../family.ts";
import { spaceOfVariables } from "../../operands.ts";
import { SHARED_SCOPES } from "../shared.ts";
import { SHARED_SPACES } from "./access.ts";

const space = oneOf("const", "global", "local", ...SHARED_SPACES, "param", "param::entry").where({
  ...SHARED_SCOPES,
  const: since("3.1"),
  param: since("7.7", "sm_70"),
  "param::entry": since("8.3", "sm_70"),
});

export const isspacep = family("isspacep", {
  needs: since("2.0", "sm_20"),
  forms: {
    test: form({ slots: { space }, operands: () => ({ result: writes("pred"), address: reads("u64").or("u32") }) }),
  },
});

const conversionSlots = { space, size: oneOf("u32", "u64") };

function isAsWideAsAddresses({ size }: { size: string }, { addressSize }: ModuleFacts) {
  const message = "A generic address has 64 bits here, and recent toolkits refuse 32-bit addressing. Write `.u64`.";
  return size === "u32" && addressSize === 64 && fault(size, message);
}

export const cvta = family("cvta", {
  needs: since("2.0", "sm_20"),
  forms: {
    toGeneric: form({
      slots: conversionSlots,
      caution: isAsWideAsAddresses,
      operands: (m) => ({ result: writes(m.size), address: reads(m.size).orVariable(spaceOfVariables(m.space)) }),
    }),
    fromGeneric: form({
      opcode: "cvta.to",
      slots: conversionSlots,
      caution: isAsWideAsAddresses,
      operands: (m) => ({ result: writes(m.size), address: reads(m.size) }),
    }),
  },
});

const clusterSlots = {
  space: maybe("shared::cluster"),
  type: oneOf("u32", "u64", "s32", "s64").where({ s32: undocumented, s64: undocumented }),
};

export const mapa = family("mapa", {
  needs: since("7.8", "sm_90"),
  forms: {
    map: form({
      slots: clusterSlots,
      operands: (m) => ({
        result: writes(m.type),
        address: reads(m.type).orVariable("shared"),
        rank: reads("u32").typed("fixed"),
      }),
    }),
  },
});

export const getctarank = family("getctarank", {
  needs: since("7.8", "sm_90"),
  forms: {
    rank: form({
      slots: clusterSlots,
      operands: (m) => ({ result: writes("u32").typed("fixed"), address: reads(m.type).orVariable("shared") }),
    }),
  },
});
