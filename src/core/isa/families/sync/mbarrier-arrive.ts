import { atLeast, family, form, maybe, oneOf, optional, reads, since, writes } from "../../declare.ts";
import { ownSharedSpace } from "../shared.ts";
import { barrierIn, orderingIsWhole, RELAXED, scope, txCount, type } from "./mbarrier-parts.ts";

const ordering = { semantics: maybe("release", "relaxed").where({ release: since("8.0"), relaxed: RELAXED }), scope };
const localSlots = { ...ordering, space: ownSharedSpace, type };
const remoteSlots = { ...ordering, space: oneOf("shared::cluster").needs(since("8.0", "sm_90")), type };
const noCompleteSlots = {
  noComplete: oneOf("noComplete"),
  semantics: maybe("release").needs(since("8.0")),
  scope: maybe("cta").needs(since("8.0")),
  space: ownSharedSpace,
  type,
};

const noState = writes("u64").sinkOnly();
const count = reads("u32").within(atLeast(1)).orBraced().orLonger();
const optionalCount = optional(count, since("7.8", "sm_90"));

function arrival<const Name extends string>(name: Name, state = writes("u64").orSink()) {
  const rules = orderingIsWhole(name, ordering);
  return family(name, {
    needs: since("7.0", "sm_80"),
    forms: {
      local: form({
        slots: localSlots,
        operands: (m) => ({ state, barrier: barrierIn(m.space), count: optionalCount }),
        rules,
      }),
      remote: form({
        slots: remoteSlots,
        operands: (m) => ({ state: noState, barrier: barrierIn(m.space), count: optionalCount }),
        rules,
      }),
      expectTx: form({
        opcode: `${name}.expect_tx`,
        needs: since("8.0", "sm_90"),
        slots: localSlots,
        operands: (m) => ({ state, barrier: barrierIn(m.space), txCount }),
        rules,
      }),
      remoteExpectTx: form({
        opcode: `${name}.expect_tx`,
        slots: remoteSlots,
        operands: (m) => ({ state: noState, barrier: barrierIn(m.space), txCount }),
        rules,
      }),
      noComplete: form({
        slots: noCompleteSlots,
        operands: (m) => ({ state, barrier: barrierIn(m.space), count }),
        rules: orderingIsWhole(name, noCompleteSlots),
      }),
    },
  });
}

export const mbarrierArrive = arrival("mbarrier.arrive", writes("u64").orSink(since("7.1")));
export const mbarrierArriveDrop = arrival("mbarrier.arrive_drop");
