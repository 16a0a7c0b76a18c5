import { between, family, flag, form, maybe, modifies, reads, since, storesTo, writes } from "../../declare.ts";
import { ownSharedSpace } from "../shared.ts";
import { barrierIn, HIGHEST_COUNT, orderingIsWhole, scope, txCount, type } from "./mbarrier-parts.ts";

const needs = since("7.0", "sm_80");
const slots = { space: ownSharedSpace, type };
const overwritten = (space: string | undefined) => storesTo(space, ["shared"]).refusing("special");

export const mbarrierInit = family("mbarrier.init", {
  needs,
  forms: {
    init: form({
      slots,
      operands: (m) => ({ barrier: overwritten(m.space), count: reads("u32").within(between(1, HIGHEST_COUNT)) }),
    }),
  },
});

export const mbarrierInval = family("mbarrier.inval", {
  needs,
  forms: { invalidate: form({ slots, operands: (m) => ({ barrier: overwritten(m.space) }) }) },
});

const txSlots = { semantics: maybe("relaxed"), scope, space: maybe("shared", "shared::cta", "shared::cluster"), type };

const txCountForm = (name: string) =>
  form({
    needs: since("8.0", "sm_90"),
    slots: txSlots,
    operands: (m) => ({ barrier: barrierIn(m.space), txCount }),
    rules: orderingIsWhole(name, txSlots),
  });

export const mbarrierExpectTx = family("mbarrier.expect_tx", { forms: { expect: txCountForm("mbarrier.expect_tx") } });

export const mbarrierCompleteTx = family("mbarrier.complete_tx", {
  forms: { complete: txCountForm("mbarrier.complete_tx") },
});

export const cpAsyncMbarrierArrive = family("cp.async.mbarrier.arrive", {
  needs,
  forms: {
    arrive: form({
      slots: { noIncrement: flag("noinc"), ...slots },
      operands: (m) => ({ barrier: modifies(m.space) }),
    }),
  },
});

export const mbarrierPendingCount = family("mbarrier.pending_count", {
  needs,
  forms: { query: form({ slots: { type }, operands: () => ({ count: writes("u32"), state: reads("u64") }) }) },
});
