import { family, flag, form, maybe, modifies, oneOf, reads } from "../../declare.ts";
import { syncAligned, wideAddress } from "../matrix/slots.ts";
import { ctaGroup, TCGEN05_TARGETS } from "./tensor-memory.ts";

export const wait = family("tcgen05.wait", {
  needs: TCGEN05_TARGETS,
  forms: {
    loads: form({ opcode: "tcgen05.wait::ld", slots: syncAligned }),
    stores: form({ opcode: "tcgen05.wait::st", slots: syncAligned }),
  },
});

export const fence = family("tcgen05.fence", {
  needs: TCGEN05_TARGETS,
  forms: {
    beforeThreadSync: form({ opcode: "tcgen05.fence::before_thread_sync" }),
    afterThreadSync: form({ opcode: "tcgen05.fence::after_thread_sync" }),
  },
});

export const commit = family("tcgen05.commit", {
  needs: TCGEN05_TARGETS,
  forms: {
    plain: form({
      slots: {
        ctaGroup,
        completion: oneOf("mbarrier::arrive::one"),
        space: maybe("shared::cluster"),
        multicast: flag("multicast::cluster"),
        type: oneOf("b64"),
      },
      operands: (m) => ({
        barrier: wideAddress(modifies(m.space)),
        ctaMask: m.multicast && reads("u16").registerOnly(),
      }),
    }),
  },
});
