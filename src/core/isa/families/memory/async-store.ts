import {
  among,
  between,
  constant,
  family,
  fault,
  flag,
  form,
  maybe,
  oneOf,
  operandNeeds,
  reads,
  since,
  storesTo,
  undocumented,
} from "../../declare.ts";
import { DATA_TYPES, type TypeName } from "../../types.ts";
import {
  asyncToGlobal,
  completion,
  completionBarrier,
  fitsIn128Bits,
  fullWidth,
  globalSpace,
  lengthOf,
  mmioIsSystemWide,
  WHOLE_BYTE_TYPES,
} from "./access.ts";

const clusterSlots = {
  semantics: maybe("weak"),
  scope: maybe("cluster"),
  space: maybe("shared::cluster", "shared", "shared::cta").where({ shared: undocumented, "shared::cta": undocumented }),
  completion,
};

const scalarOperands = (m: { space?: string; type: TypeName }) => ({
  address: fullWidth(storesTo(m.space)),
  value: reads(m.type),
});

function weakHasNoScope({ semantics, scope }: { semantics?: string; scope?: string }) {
  return (
    semantics === "weak" && scope && fault(scope, `A \`.weak\` store has no scope: drop \`.weak\` or \`.${scope}\`.`)
  );
}

function scopeSuitsSpace({ scope, space = "shared::cluster" }: { scope?: string; space?: string }) {
  return (
    scope && space !== "shared::cluster" && fault(space, `\`.cluster\` needs \`.shared::cluster\`, not \`.${space}\`.`)
  );
}

export const stAsync = family("st.async", {
  needs: since("8.1", "sm_90"),
  forms: {
    cluster: form({
      slots: {
        ...clusterSlots,
        vector: maybe("v2", "v4"),
        type: oneOf("b32", "b64", "b128", "u32", "u64", "s32", "s64", "f32", "f64").where({ b128: since("9.2") }),
      },
      operands: (m) => ({
        address: fullWidth(storesTo(m.space)),
        value: reads(m.type).orBraced().vector(lengthOf(m)),
        barrier: completionBarrier(m),
      }),
      rules: (m) => [weakHasNoScope(m), scopeSuitsSpace(m), fitsIn128Bits(m)],
    }),
    global: form({
      slots: {
        mmio: flag("mmio"),
        semantics: maybe("release", "weak").where({ release: asyncToGlobal }),
        scope: maybe("gpu", "sys"),
        space: globalSpace.needs(asyncToGlobal),
        type: oneOf(...WHOLE_BYTE_TYPES),
      },
      operands: scalarOperands,
      needsFor: (m) => m.semantics !== "release" && undocumented,
      rules: (m) => [
        m.semantics === "release" &&
          !m.scope &&
          fault("release", "`.release` needs a scope on `st.async`: add `.gpu` or `.sys`."),
        m.mmio && m.semantics !== "release" && fault("mmio", "`.mmio` needs `.release` on `st.async`."),
        mmioIsSystemWide(m),
        weakHasNoScope(m),
      ],
    }),
    withoutBarrier: form({
      needs: undocumented,
      slots: { ...clusterSlots, type: oneOf(...WHOLE_BYTE_TYPES) },
      operands: scalarOperands,
      rules: (m) => [weakHasNoScope(m), scopeSuitsSpace(m)],
    }),
  },
});

export const stBulk = family("st.bulk", {
  needs: since("8.6", "sm_100"),
  forms: {
    zero: form({
      slots: { semantics: maybe("weak"), space: maybe("shared::cta") },
      operands: (m) => ({
        // With `.shared::cta`, ptxas takes no variable's name here.
        address: fullWidth(m.space ? storesTo(m.space).orVariable().refusing("special") : storesTo(m.space)),
        size: reads("u64")
          .or("u32")
          .within(between(0, 2 ** 24, 8)),
        value: constant("u64", among(0)),
      }),
      operandRules: ({ size }) => [
        size?.type && DATA_TYPES[size.type].bits === 32 && operandNeeds("size", "A 32-bit size", since("9.0")),
      ],
    }),
  },
});
