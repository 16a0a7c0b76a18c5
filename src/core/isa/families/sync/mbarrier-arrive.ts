import { atLeast, family, fault, form, maybe, modifies, oneOf, optional, reads, since, writes } from "../../declare.ts";
import { ownSharedSpace } from "../shared.ts";

const ordering = {
  semantics: maybe("release", "relaxed").where({ release: since("8.0"), relaxed: since("8.6", "sm_90") }),
  scope: maybe("cta", "cluster").where({ cta: since("8.0"), cluster: since("8.0", "sm_90") }),
};
const type = oneOf("b64");
const localSlots = { ...ordering, space: ownSharedSpace, type };
const remoteSlots = { ...ordering, space: oneOf("shared::cluster").needs(since("8.0", "sm_90")), type };

const state = writes("b64").orSink(since("7.1"));
const noState = writes("b64").sinkOnly();
const barrier = (space: string | undefined) => modifies(space, ["shared"]);
const count = reads("u32").within(atLeast(1));
const optionalCount = optional(count, since("7.8", "sm_90"));

function orderingIsWhole({ semantics, scope }: { semantics?: string; scope?: string }) {
  return [
    semantics &&
      !scope &&
      fault(semantics, `\`.${semantics}\` needs a scope on \`mbarrier.arrive\`: add \`.cta\` or \`.cluster\`.`),
    scope &&
      !semantics &&
      fault(scope, `\`.${scope}\` needs a memory order on \`mbarrier.arrive\`: add \`.release\` or \`.relaxed\`.`),
  ];
}

export const mbarrierArrive = family("mbarrier.arrive", {
  needs: since("7.0", "sm_80"),
  forms: {
    local: form({
      slots: localSlots,
      operands: (m) => ({ state, barrier: barrier(m.space), count: optionalCount }),
      rules: orderingIsWhole,
    }),
    remote: form({
      slots: remoteSlots,
      operands: (m) => ({ state: noState, barrier: barrier(m.space), count: optionalCount }),
      rules: orderingIsWhole,
    }),
    expectTx: form({
      opcode: "mbarrier.arrive.expect_tx",
      needs: since("8.0", "sm_90"),
      slots: localSlots,
      operands: (m) => ({ state, barrier: barrier(m.space), txCount: reads("u32") }),
      rules: orderingIsWhole,
    }),
    remoteExpectTx: form({
      opcode: "mbarrier.arrive.expect_tx",
      slots: remoteSlots,
      operands: (m) => ({ state: noState, barrier: barrier(m.space), txCount: reads("u32") }),
      rules: orderingIsWhole,
    }),
    noComplete: form({
      slots: {
        noComplete: oneOf("noComplete"),
        semantics: maybe("release").needs(since("8.0")),
        scope: maybe("cta").needs(since("8.0")),
        space: ownSharedSpace,
        type,
      },
      operands: (m) => ({ state, barrier: barrier(m.space), count }),
      rules: orderingIsWhole,
    }),
  },
});
