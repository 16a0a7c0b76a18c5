import { anyOf, between, constant, family, form, oneOf, reads, since, undocumented } from "../../declare.ts";
import { BLACKWELL_FAMILIES } from "../shared.ts";

export const brkpt = family("brkpt", { needs: since("1.0", "sm_11"), forms: { plain: form({}) } });

export const nanosleep = family("nanosleep", {
  needs: since("6.2", "sm_70"),
  forms: {
    plain: form({ slots: { type: oneOf("u32") }, operands: () => ({ nanoseconds: reads("u32").typed("fixed") }) }),
  },
});

export const pmevent = family("pmevent", {
  needs: since("1.4"),
  forms: {
    single: form({ operands: () => ({ event: constant("u32", between(0, 15)) }) }),
    masked: form({
      opcode: "pmevent.mask",
      needs: since("3.0", "sm_20"),
      operands: () => ({ mask: constant("u32", between(0, 0xffff)) }),
    }),
  },
});

export const trap = family("trap", { flow: "exit", forms: { plain: form({}) } });

export const setmaxnreg = family("setmaxnreg", {
  needs: anyOf(since("8.0", "sm_90a"), since("8.6", ...BLACKWELL_FAMILIES)),
  forms: {
    plain: form({
      slots: {
        action: oneOf("inc", "dec").attached(),
        sync: oneOf("sync"),
        aligned: oneOf("aligned"),
        type: oneOf("u32", "s32").where({ s32: undocumented }),
      },
      operands: () => ({ count: constant("u32", between(24, 256, 8)) }),
    }),
  },
});
