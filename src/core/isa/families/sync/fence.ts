import { among, constant, family, fault, form, maybe, oneOf, pointsTo, since } from "../../declare.ts";

export const membar = family("membar", {
  needs: since("1.4"),
  forms: {
    thread: form({ slots: { level: oneOf("cta", "gl", "sys").where({ sys: since("2.0", "sm_20") }) } }),
    aliasProxy: form({ opcode: "membar.proxy", needs: since("7.5", "sm_60"), slots: { proxyKind: oneOf("alias") } }),
  },
});

const scope = oneOf("cta", "cluster", "gpu", "sys").where({ cluster: since("7.8", "sm_90") });
const tensormapProxy = oneOf("tensormap::generic").needs(since("8.3", "sm_90"));
const ONE_WAY = since("8.6", "sm_90");

const RESTRICTIONS = ["sync_restrict::shared::cluster", "sync_restrict::shared::cta"] as const;
const SPACES = ["global", "shared", "shared::cta", "shared::cluster"];

const restrictedToShared = {
  semantics: oneOf("acquire", "release"),
  restriction: oneOf(...RESTRICTIONS).needs(ONE_WAY),
  scope: oneOf("cluster"),
};

function restrictionSuitsOrder({ semantics, restriction }: { semantics: string; restriction: string }) {
  const wanted = semantics === "acquire" ? "sync_restrict::shared::cluster" : "sync_restrict::shared::cta";
  const why = "a block releases its own shared memory and acquires the cluster's";
  return [restriction !== wanted && fault(restriction, `\`.${semantics}\` goes with \`.${wanted}\`: ${why}.`)];
}

export const fence = family("fence", {
  needs: since("6.0", "sm_70"),
  forms: {
    thread: form({
      slots: {
        semantics: maybe("sc", "acq_rel", "acquire", "release").where({ acquire: ONE_WAY, release: ONE_WAY }),
        scope,
      },
    }),
    sharedOnly: form({ slots: restrictedToShared, rules: restrictionSuitsOrder }),
    mbarrierInit: form({
      slots: {
        restriction: oneOf("mbarrier_init").needs(since("8.0", "sm_90")),
        semantics: oneOf("release"),
        scope: oneOf("cluster"),
      },
      ignores: RESTRICTIONS,
    }),
    aliasProxy: form({
      opcode: "fence.proxy",
      needs: since("7.5"),
      slots: { proxyKind: oneOf("alias") },
      ignores: RESTRICTIONS,
    }),
    asyncProxy: form({
      opcode: "fence.proxy",
      slots: {
        proxyKind: oneOf("async").needs(since("8.0", "sm_90")),
        space: maybe("global", "shared::cta", "shared::cluster"),
      },
      ignores: RESTRICTIONS,
    }),
    tensormapRelease: form({
      opcode: "fence.proxy",
      slots: { proxyKind: tensormapProxy, semantics: oneOf("release"), scope },
      ignores: [...RESTRICTIONS, ...SPACES],
    }),
    tensormapAcquire: form({
      opcode: "fence.proxy",
      slots: { proxyKind: tensormapProxy, semantics: oneOf("acquire"), scope },
      operands: () => ({
        tensorMap: pointsTo(undefined, ["global", "const", "param", "shared", "local"]).orAbsolute(),
        size: constant("u32", among(128)),
      }),
    }),
    sharedOnlyAsyncProxy: form({
      opcode: "fence.proxy",
      slots: { proxyKind: oneOf("async::generic"), ...restrictedToShared },
      ignores: SPACES,
      rules: restrictionSuitsOrder,
    }),
  },
});
