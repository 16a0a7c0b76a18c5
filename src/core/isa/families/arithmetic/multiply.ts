import { family, fault, flag, form, oneOf, reads, removed, since, undocumented, writes } from "../../declare.ts";
import type { TypeName } from "../../types.ts";
import { FLOAT_FORMS, MIXED_TYPES, saturatesOnly } from "./add.ts";
import { binary, ternary } from "./operands.ts";
import {
  AMPERE_HALVES,
  BLACKWELL_FLOATS,
  bfloat,
  DIRECTED_DOUBLES,
  double,
  FERMI,
  ftz,
  HALF_ARITHMETIC,
  half,
  ignores,
  integer,
  rounding,
  saturate,
  single,
} from "./slots.ts";

interface Product {
  readonly mode: "hi" | "lo" | "wide";
  readonly type: TypeName;
}

const mode = oneOf("hi", "lo", "wide").attached();
export const productHalf = oneOf("hi", "lo").attached();
const word = oneOf("u32", "s32");

const WIDENED: Partial<Record<TypeName, TypeName>> = { u16: "u32", u32: "u64", s16: "s32", s32: "s64" };
const productType = (m: Product): TypeName => (m.mode === "wide" && WIDENED[m.type]) || m.type;
const product = (m: Product) => ({
  result: writes(productType(m)).typed("instruction"),
  a: reads(m.type),
  b: reads(m.type),
});

function wideProductFits(m: Product) {
  const message = `\`.wide\` on \`.${m.type}\` would need a 128-bit result: take its halves with \`.lo\` and \`.hi\`.`;
  return m.mode === "wide" && !WIDENED[m.type] && fault("wide", message);
}

export function saturatesHighHalfOnly(m: Product & { saturate: boolean }) {
  if (!m.saturate || m.mode === "hi") return saturatesOnly(m, "s32");
  return fault("sat", `\`.sat\` clamps only the sum with a product's high half: drop it, or use \`.hi\`.`);
}

export const mul = family("mul", {
  forms: {
    integer: form({ slots: { mode, type: integer }, operands: product, rules: (m) => [wideProductFits(m)] }),
    ...FLOAT_FORMS,
  },
});

const advice = "Add a rounding mode: `.rn` gives the same result.";

export const mad = family("mad", {
  forms: {
    integer: form({
      slots: { mode, saturate, type: integer },
      operands: (m) => ({ ...product(m), c: reads(productType(m)).typed("instruction") }),
      rules: (m) => [wideProductFits(m), saturatesHighHalfOnly(m)],
    }),
    single: form({ slots: { rounding: rounding.needs(FERMI), ftz, saturate, type: single }, operands: ternary }),
    double: form({ slots: { rounding: rounding.where(DIRECTED_DOUBLES), type: double }, operands: ternary }),
    legacySingle: form({
      slots: { ftz, saturate, type: single },
      operands: ternary,
      needs: removed("3.2", { from: "sm_20", advice }),
    }),
    legacyDouble: form({ slots: { type: double }, operands: ternary, needs: removed("1.4", { advice }) }),
  },
});

export const mul24 = family("mul24", {
  forms: { integer: form({ slots: { mode: productHalf, type: word }, operands: binary }) },
});

export const mad24 = family("mad24", {
  forms: {
    integer: form({
      slots: { mode: productHalf, saturate, type: word },
      operands: ternary,
      rules: (m) => [saturatesHighHalfOnly(m)],
    }),
  },
});

const outOfBounds = flag("oob").needs(since("8.1", "sm_90"));
const relu = flag("relu").needs(AMPERE_HALVES);

export const fma = family("fma", {
  ignores,
  forms: {
    single: form({ slots: { rounding, ftz, saturate, type: single.needs(FERMI) }, operands: ternary }),
    packedSingle: form({ slots: { rounding, ftz, type: oneOf("f32x2").needs(BLACKWELL_FLOATS) }, operands: ternary }),
    double: form({
      slots: { rounding: rounding.where(DIRECTED_DOUBLES), type: double.needs(since("1.4")) },
      operands: ternary,
    }),
    half: form({
      slots: { rounding: oneOf("rn"), ftz, outOfBounds, saturate, relu, type: half.needs(HALF_ARITHMETIC) },
      operands: ternary,
      rules: (m) => [
        m.saturate && m.relu && fault("relu", "`.sat` and `.relu` both clamp the result: keep one of them."),
        m.ftz && m.outOfBounds && fault("ftz", "`fma.oob` cannot flush subnormal numbers: drop `.ftz`."),
      ],
      needsFor: (m) => m.saturate && m.outOfBounds && undocumented,
    }),
    bfloat: form({
      slots: {
        rounding: rounding.where({ rz: undocumented, rm: undocumented, rp: undocumented }),
        outOfBounds,
        relu,
        type: bfloat.needs(AMPERE_HALVES),
      },
      operands: ternary,
    }),
    mixed: form({
      slots: { rounding, saturate, ...MIXED_TYPES },
      operands: (m) => ({ result: writes("f32"), a: reads(m.sourceType), b: reads(m.sourceType), c: reads("f32") }),
    }),
  },
});

export const sad = family("sad", { forms: { integer: form({ slots: { type: integer }, operands: ternary }) } });

const DOT_PRODUCTS = since("5.0", "sm_61");

function dotProduct({ aType, bType }: { aType: TypeName; bType: TypeName }) {
  const sumType = aType === "u32" && bType === "u32" ? "u32" : "s32";
  return { result: writes(sumType).typed("fixed"), a: reads(aType), b: reads(bType), c: reads(sumType).typed("fixed") };
}

export const dp4a = family("dp4a", {
  needs: DOT_PRODUCTS,
  forms: { integer: form({ slots: { aType: word, bType: word }, operands: dotProduct }) },
});

export const dp2a = family("dp2a", {
  needs: DOT_PRODUCTS,
  forms: {
    integer: form({ slots: { mode: oneOf("lo", "hi").attached(), aType: word, bType: word }, operands: dotProduct }),
  },
});
