import {
  among,
  between,
  constant,
  family,
  fault,
  flag,
  form,
  maybe,
  modifies,
  oneOf,
  operandNeeds,
  reads,
  since,
  storesTo,
  undocumented,
} from "../../declare.ts";
import { DATA_TYPES, type TypeName } from "../../types.ts";
import { completion, fitsIn128Bits, globalSpace, lengthOf, mmioIsSystemWide, WHOLE_BYTE_TYPES } from "./access.ts";

const toGlobal = since("8.7", "sm_100");

const clusterSlots = {
  semantics: maybe("weak"),
  scope: maybe("cluster"),
  space: maybe("shared::cluster", "shared", "shared::cta").where({ shared: undocumented, "shared::cta": undocumented }),
  completion,
};

const scalarOperands = (m: { space?: string; type: TypeName }) => ({
  address: storesTo(m.space),
  value: reads(m.type),
});

function weakHasNoScope({ semantics, scope }: { semantics?: string; scope?: string }) {
  return (
    semantics === "weak" && scope && fault(scope, `A \`.weak\` store has no scope: drop \`.weak\` or \`.${scope}\`.`)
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
        address: storesTo(m.space),
        value: reads(m.type).orBraced().vector(lengthOf(m)),
        barrier: modifies(m.space),
      }),
      rules: (m) => [weakHasNoScope(m), fitsIn128Bits(m)],
    }),
    global: form({
      needs: toGlobal,
      slots: {
        mmio: flag("mmio"),
        semantics: maybe("release", "weak"),
        scope: maybe("gpu", "sys"),
        space: globalSpace,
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
      needs: [toGlobal, undocumented],
      slots: { ...clusterSlots, type: oneOf(...WHOLE_BYTE_TYPES) },
      operands: scalarOperands,
      rules: (m) => [weakHasNoScope(m)],
    }),
  },
});

export const stBulk = family("st.bulk", {
  needs: since("8.6", "sm_100"),
  forms: {
    zero: form({
      slots: { semantics: maybe("weak"), space: maybe("shared::cta") },
      operands: (m) => ({
        address: storesTo(m.space),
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
