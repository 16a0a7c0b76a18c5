// The instructions by which a running grid steers the launch of other work.
import { family, flag, form, maybe, modifies, oneOf, reads, since, storesTo, writes } from "../../declare.ts";
import { BLACKWELL_FAMILIES } from "../shared.ts";

export const griddepcontrol = family("griddepcontrol", {
  needs: since("7.8", "sm_90"),
  forms: { control: form({ slots: { action: oneOf("launch_dependents", "wait") } }) },
});

export const tryCancel = family("clusterlaunchcontrol.try_cancel", {
  opcode: "clusterlaunchcontrol.try_cancel.async",
  needs: since("8.6", "sm_100"),
  forms: {
    request: form({
      slots: {
        space: maybe("shared::cta"),
        completion: oneOf("mbarrier::complete_tx::bytes"),
        multicast: flag("multicast::cluster::all").needs(since("8.6", ...BLACKWELL_FAMILIES)),
        type: oneOf("b128"),
      },
      operands: (m) => ({ response: storesTo(m.space), barrier: modifies(m.space) }),
    }),
  },
});

const sourceType = oneOf("b128");
const response = reads("b128");

export const queryCancel = family("clusterlaunchcontrol.query_cancel", {
  needs: since("8.6", "sm_100"),
  forms: {
    isCanceled: form({
      slots: { query: oneOf("is_canceled"), resultType: oneOf("pred"), sourceType },
      operands: () => ({ result: writes("pred").typed("fixed"), response }),
    }),
    firstBlock: form({
      slots: { query: oneOf("get_first_ctaid"), vector: oneOf("v4"), resultType: oneOf("b32"), sourceType },
      operands: () => ({ result: writes("b32").typed("fixed").vector(4), response }),
    }),
    firstBlockCoordinate: form({
      slots: {
        query: oneOf("get_first_ctaid::x", "get_first_ctaid::y", "get_first_ctaid::z"),
        resultType: oneOf("b32"),
        sourceType,
      },
      operands: () => ({ result: writes("b32").typed("fixed"), response }),
    }),
  },
});
