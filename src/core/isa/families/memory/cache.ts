import { among, constant, family, form, maybe, oneOf, pointsTo, since, storesTo } from "../../declare.ts";
import { fullWidth, globalSpace } from "./access.ts";

const operands = (m: { space?: string }) => ({ address: pointsTo(m.space) });
const lineSize = constant("u32", among(128));

export const prefetch = family("prefetch", {
  needs: since("2.0", "sm_20"),
  forms: {
    level: form({ slots: { space: maybe("global", "local"), level: oneOf("L1", "L2") }, operands }),
    priority: form({
      slots: {
        space: globalSpace,
        l2Eviction: oneOf("L2::evict_last", "L2::evict_normal").needs(since("7.4", "sm_80")),
      },
      operands,
    }),
    tensorMap: form({
      slots: { space: maybe("const", "param"), tensorMap: oneOf("tensormap").needs(since("8.0", "sm_90")) },
      operands: (m) => ({ address: fullWidth(pointsTo(m.space)) }),
    }),
  },
});

export const prefetchu = family("prefetchu", {
  needs: since("2.0", "sm_20"),
  forms: {
    uniform: form({
      slots: { level: oneOf("L1") },
      operands: () => ({ address: pointsTo(undefined, ["global"]).refusing("special") }),
    }),
  },
});

export const applypriority = family("applypriority", {
  needs: since("7.4", "sm_80"),
  forms: {
    line: form({
      slots: { space: globalSpace, l2Eviction: oneOf("L2::evict_normal") },
      operands: (m) => ({ address: pointsTo(m.space), size: lineSize }),
    }),
  },
});

export const discard = family("discard", {
  needs: since("7.4", "sm_80"),
  forms: {
    line: form({
      slots: { space: globalSpace, level: oneOf("L2") },
      // The old contents are lost, as after a store.
      operands: (m) => ({ address: storesTo(m.space), size: lineSize }),
    }),
  },
});
