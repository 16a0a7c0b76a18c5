import { among, family, form, maybe, oneOf, reads, storesTo } from "../../declare.ts";
import { syncAligned, wideAddress } from "../matrix/slots.ts";
import { ctaGroup, TCGEN05_TARGETS } from "./tensor-memory.ts";

const warpWide = { ctaGroup, ...syncAligned };
const type = oneOf("b32");
const columns = reads("u32").within(among(32, 64, 128, 256, 512));

export const alloc = family("tcgen05.alloc", {
  needs: TCGEN05_TARGETS,
  forms: {
    plain: form({
      slots: { ...warpWide, space: maybe("shared::cta"), type },
      operands: (m) => ({ destination: wideAddress(storesTo(m.space)), columns }),
    }),
  },
});

export const dealloc = family("tcgen05.dealloc", {
  needs: TCGEN05_TARGETS,
  forms: { plain: form({ slots: { ...warpWide, type }, operands: () => ({ address: reads("u32"), columns }) }) },
});

export const relinquishAllocPermit = family("tcgen05.relinquish_alloc_permit", {
  needs: TCGEN05_TARGETS,
  forms: { plain: form({ slots: warpWide }) },
});
