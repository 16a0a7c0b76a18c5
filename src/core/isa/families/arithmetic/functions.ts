import { because, family, flag, form, oneOf, removed, since, undocumented } from "../../declare.ts";
import type { Operand } from "../../operands.ts";
import { binary, type Typed, unary } from "./operands.ts";
import {
  bfloat,
  double,
  FERMI,
  float,
  ftz,
  HOPPER_BFLOATS,
  half,
  ignores,
  integer,
  rounding,
  single,
} from "./slots.ts";

const EXPLICIT_PRECISION = since("1.4");
const TURING = since("7.0", "sm_75");

const precision = oneOf("approx").needs(EXPLICIT_PRECISION);

/** Until ISA 1.4 these instructions named no precision. */
const implicitPrecision = (choices: string) => removed("1.4", { advice: `Say how exact it must be: add ${choices}.` });
const approximateOrRounded = implicitPrecision("`.approx`, or a rounding mode such as `.rn`");
const approximateOnly = implicitPrecision("`.approx`");

/** ptxas turns the slowest operations into calls of its own routines, whose arguments must be plain. */
function asArguments<Roles extends Record<string, Operand>>(roles: Roles): Roles {
  const plain = (operand: Operand) => operand.refusing("component", "offset").typed("fixed");
  return Object.fromEntries(Object.entries(roles).map(([role, operand]) => [role, plain(operand)])) as Roles;
}

type Rounded = Typed & { readonly rounding: string };

const integerDivision = form({
  trait: "integerDivision",
  slots: { type: integer },
  operands: (m) => (m.type.endsWith("64") ? asArguments(binary(m)) : binary(m)),
});
const roundedDivision = (m: Rounded) => (m.rounding === "rn" ? binary(m) : asArguments(binary(m)));
const roundedDouble = (m: Rounded) => (m.rounding === "rn" ? unary(m) : asArguments(unary(m)));

const roundedSingle = { rounding: rounding.needs(FERMI), ftz, type: single };
const doubleRounding = rounding.where({ rz: FERMI, rm: FERMI, rp: FERMI });
const approximate = form({ slots: { precision, ftz, type: single }, operands: unary });

export const div = family("div", {
  forms: {
    integer: integerDivision,
    approximate: form({ slots: { precision, ftz, type: single }, operands: binary }),
    fullRange: form({
      slots: { precision: oneOf("full").attached().needs(EXPLICIT_PRECISION), ftz, type: single },
      operands: binary,
    }),
    single: form({ slots: roundedSingle, operands: roundedDivision }),
    double: form({ slots: { rounding: doubleRounding, type: double }, operands: roundedDivision }),
    legacy: form({
      slots: { type: float },
      operands: binary,
      needs: implicitPrecision("a rounding mode such as `.rn`, or for `.f32`, `.approx` or `.full`"),
    }),
  },
});

export const rem = family("rem", { forms: { integer: integerDivision } });

export const rcp = family("rcp", {
  ignores,
  forms: {
    approximate,
    single: form({ slots: roundedSingle, operands: unary }),
    double: form({
      slots: { rounding: doubleRounding.needs(EXPLICIT_PRECISION), ftz: flag("ftz").needs(undocumented), type: double },
      operands: roundedDouble,
    }),
    approximateDouble: form({
      slots: { precision, ftz: oneOf("ftz"), type: double },
      operands: unary,
      needs: since("2.1", "sm_20"),
    }),
    legacy: form({ slots: { type: single }, operands: unary, needs: approximateOrRounded }),
  },
});

export const sqrt = family("sqrt", {
  ignores,
  forms: {
    approximate,
    single: form({ slots: roundedSingle, operands: unary }),
    double: form({ slots: { rounding: doubleRounding, type: double }, operands: roundedDouble }),
    legacy: form({
      slots: { type: float },
      operands: unary,
      needs: implicitPrecision("a rounding mode such as `.rn`, or for `.f32`, `.approx`"),
    }),
  },
});

export const rsqrt = family("rsqrt", {
  ignores,
  forms: {
    approximate,
    approximateDouble: form({
      slots: { precision, ftz, type: double },
      operands: unary,
      needsFor: (m) => m.ftz && because("ftz", since("4.0", "sm_20")),
    }),
    legacy: form({ slots: { type: float }, operands: unary, needs: approximateOnly }),
  },
});

const legacy = form({ slots: { type: single }, operands: unary, needs: approximateOnly });

export const sin = family("sin", { ignores, forms: { approximate, legacy } });
export const cos = family("cos", { ignores, forms: { approximate, legacy } });
export const lg2 = family("lg2", { ignores, forms: { approximate, legacy } });

export const ex2 = family("ex2", {
  ignores,
  forms: {
    approximate,
    half: form({ slots: { precision, type: half.needs(TURING) }, operands: unary }),
    bfloat: form({ slots: { precision, ftz: oneOf("ftz"), type: bfloat.needs(HOPPER_BFLOATS) }, operands: unary }),
    legacy,
  },
});

export const tanh = family("tanh", {
  ignores,
  needs: TURING,
  forms: {
    approximate: form({ slots: { precision, type: single }, operands: unary }),
    half: form({ slots: { precision, type: half }, operands: unary }),
    bfloat: form({ slots: { precision, type: bfloat.needs(HOPPER_BFLOATS) }, operands: unary }),
  },
});
