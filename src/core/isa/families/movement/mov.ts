import { family, form, oneOf, reads, since, undocumented, writes } from "../../declare.ts";
import type { TypeName } from "../../types.ts";
import { fitsIn128Bits, lengthOf } from "../memory/access.ts";

const NUMBER_TYPES = ["b16", "b32", "b64", "u16", "u32", "u64", "s16", "s32", "s64", "f32", "f64"] as const;
const HALF_OF = { b16: "b8", b32: "b16", b64: "b32", b128: "b64" } as const;
const QUARTER_OF = { b32: "b8", b64: "b16", b128: "b32" } as const;

const B128 = { b128: since("8.3", "sm_70") };
const halved = { type: oneOf("b16", "b32", "b64", "b128").where(B128) };
const quartered = { type: oneOf("b32", "b64", "b128").where(B128) };
const vectorSlots = { vector: oneOf("v2", "v4"), type: oneOf(...NUMBER_TYPES) };

/** A name that is no register stands for its address. */
const anySource = (type: TypeName) =>
  reads(type).orSpecialRegister().orFunction().orVariable("global", "shared", "local", "const", "param");

const partsToPack = (type: TypeName, count: number) =>
  reads(type).orSpecialRegister().refusing("predicate").vector(count);
const unpackedParts = (type: TypeName, count: number) => writes(type).refusing("predicate").vector(count);

export const mov = family("mov", {
  forms: {
    scalar: form({
      slots: { type: oneOf("pred", ...NUMBER_TYPES, "b128").where(B128) },
      operands: ({ type }) =>
        type in HALF_OF
          ? { result: writes(type).orBraced(), source: anySource(type).orBraced() }
          : { result: writes(type), source: anySource(type) },
    }),
    packHalves: form({
      slots: halved,
      operands: (m) => ({ result: writes(m.type), parts: partsToPack(HALF_OF[m.type], 2) }),
    }),
    packQuarters: form({
      slots: quartered,
      operands: (m) => ({ result: writes(m.type), parts: partsToPack(QUARTER_OF[m.type], 4) }),
    }),
    unpackHalves: form({
      slots: halved,
      operands: (m) => ({ parts: unpackedParts(HALF_OF[m.type], 2), source: anySource(m.type) }),
    }),
    unpackQuarters: form({
      slots: quartered,
      operands: (m) => ({ parts: unpackedParts(QUARTER_OF[m.type], 4), source: anySource(m.type) }),
    }),
    vector: form({
      slots: vectorSlots,
      operands: (m) => ({
        result: writes(m.type).vector(lengthOf(m)),
        source: reads(m.type).orSpecialRegister().vector(lengthOf(m)),
      }),
      rules: (m) => [fitsIn128Bits(m)],
    }),
    vectorFromScalar: form({
      needs: undocumented,
      slots: vectorSlots,
      operands: (m) => ({ result: writes(m.type).vector(lengthOf(m)), source: anySource(m.type) }),
      rules: (m) => [fitsIn128Bits(m)],
    }),
  },
});
