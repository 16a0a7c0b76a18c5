import {
  because,
  family,
  fault,
  flag,
  form,
  maybe,
  modifies,
  oneOf,
  reads,
  since,
  undocumented,
} from "../../declare.ts";
import type { TypeName } from "../../types.ts";
import {
  asyncToGlobal,
  completion,
  completionBarrier,
  fullWidth,
  globalSpace,
  mmioIsSystemWide,
  typeSuitsOp,
} from "../memory/access.ts";
import { REDUCTIONS } from "./atom-red.ts";

const TYPES_OF_OP = {
  ...{ and: ["b32"], or: ["b32"], xor: ["b32"], add: ["u32", "s32", "u64", "s64"] },
  ...{ inc: ["u32"], dec: ["u32"], min: ["u32", "s32"], max: ["u32", "s32"] },
};

const op = oneOf(...REDUCTIONS);
const type = oneOf("b32", "u32", "s32", "u64", "s64");

const clusterSlots = {
  semantics: oneOf("relaxed"),
  scope: oneOf("cluster"),
  space: maybe("shared::cluster"),
  completion,
  op,
  type: type.where({ s64: undocumented }),
};

const operands = (m: { space?: string; type: TypeName }) => ({
  address: fullWidth(modifies(m.space)),
  value: reads(m.type),
});

export const redAsync = family("red.async", {
  needs: since("8.1", "sm_90"),
  forms: {
    cluster: form({
      slots: clusterSlots,
      operands: (m) => ({ ...operands(m), barrier: completionBarrier(m) }),
      rules: (m) => [typeSuitsOp(TYPES_OF_OP, m)],
    }),
    global: form({
      slots: {
        mmio: flag("mmio"),
        semantics: oneOf("release", "relaxed").where({ release: asyncToGlobal, relaxed: undocumented }),
        scope: oneOf("gpu", "sys"),
        space: globalSpace.needs(asyncToGlobal),
        op,
        type,
      },
      operands,
      needsFor: (m) => m.op !== "add" && because(m.op, undocumented),
      rules: (m) => [
        typeSuitsOp(TYPES_OF_OP, m),
        m.mmio && m.semantics !== "release" && fault("mmio", "`.mmio` needs `.release` on `red.async`."),
        mmioIsSystemWide(m),
      ],
    }),
    withoutBarrier: form({
      needs: undocumented,
      slots: clusterSlots,
      operands,
      rules: (m) => [typeSuitsOp(TYPES_OF_OP, m)],
    }),
  },
});
