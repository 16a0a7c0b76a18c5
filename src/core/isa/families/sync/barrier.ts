import {
  between,
  family,
  flag,
  form,
  maybe,
  multipleOf,
  oneOf,
  optional,
  reads,
  since,
  writes,
} from "../../declare.ts";
import type { Slots } from "../../family.ts";
import type { ValueSet } from "../../values.ts";
import { withinLowBits } from "./low-bits.ts";

const WARP_SIZE = 32;
const WHOLE_WARPS = multipleOf(WARP_SIZE);
const SOME_WHOLE_WARPS: ValueSet = {
  ...WHOLE_WARPS,
  has: (threads) => threads !== 0 && WHOLE_WARPS.has(threads),
  description: `${WHOLE_WARPS.description} other than 0`,
};

const FERMI = since("2.0", "sm_20");

const scope = maybe("cta").attached().needs(since("7.8", "sm_20"));
const red = oneOf("red").attached().needs(FERMI);
const aligned = flag("aligned");

const u32 = reads("u32").typed("fixed");
const id = withinLowBits(u32, between(0, 15));
// The manual keeps registers and thread counts from `bar.sync` before `sm_20`, but ptxas does not.
const threadCount = optional(u32.within(WHOLE_WARPS));
const reduction = (type: "u32" | "pred") => ({
  result: writes(type),
  barrier: id,
  threadCount,
  condition: reads("pred").typed("fixed"),
});

/** `bar` is `barrier` with `.aligned` implied. */
const blockBarrierForms = <Alignment extends Slots>(alignment: Alignment) => ({
  sync: form({
    slots: { scope, action: oneOf("sync"), ...alignment },
    operands: () => ({ barrier: id, threadCount }),
  }),
  arrive: form({
    slots: { scope, action: oneOf("arrive").attached().needs(FERMI), ...alignment },
    operands: () => ({ barrier: id, threadCount: u32.within(SOME_WHOLE_WARPS) }),
  }),
  count: form({
    slots: { scope, action: red, op: oneOf("popc"), ...alignment, type: oneOf("u32") },
    operands: () => reduction("u32"),
  }),
  vote: form({
    slots: { scope, action: red, op: oneOf("and", "or"), ...alignment, type: oneOf("pred") },
    operands: () => reduction("pred"),
  }),
});

export const bar = family("bar", { ignores: ["all", "any"], forms: blockBarrierForms({}) });

export const barrier = family("barrier", { needs: since("6.0", "sm_30"), forms: blockBarrierForms({ aligned }) });

export const barWarpSync = family("bar.warp.sync", {
  opcode: "bar.warp",
  needs: since("6.0", "sm_30"),
  forms: { sync: form({ slots: { sync: oneOf("sync") }, operands: () => ({ mask: reads("u32") }) }) },
});

export const barrierCluster = family("barrier.cluster", {
  needs: since("7.8", "sm_90"),
  forms: {
    arrive: form({
      opcode: "barrier.cluster.arrive",
      slots: { semantics: maybe("release", "relaxed").needs(since("8.0")), aligned },
    }),
    wait: form({
      opcode: "barrier.cluster.wait",
      slots: { semantics: maybe("acquire").needs(since("8.0")), aligned },
    }),
  },
});
