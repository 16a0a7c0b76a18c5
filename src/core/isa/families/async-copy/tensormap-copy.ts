import { among, constant, family, form, loadsFrom, oneOf, since, storesTo } from "../../declare.ts";
import { blockToGlobal } from "./parts.ts";

export const tensormapCpFenceproxy = family("tensormap.cp_fenceproxy", {
  needs: since("8.3", "sm_90"),
  forms: {
    blockToGlobal: form({
      slots: {
        ...blockToGlobal,
        proxyKind: oneOf("tensormap::generic"),
        semantics: oneOf("release"),
        scope: oneOf("cta", "cluster", "gpu", "sys"),
        sync: oneOf("sync"),
        aligned: oneOf("aligned"),
      },
      operands: (m) => ({
        destination: storesTo(m.destinationSpace),
        source: loadsFrom(m.sourceSpace),
        size: constant("u32", among(128)),
      }),
    }),
  },
});
