import type { Meanings } from "./meaning.ts";

export const PRECISION = { precision: "How exact the result is" };

const approximation = (error: string) => ({
  slots: PRECISION,
  modifiers: { approx: `A fast approximation, ${error}` },
});

const LEGACY = "The spelling up to ISA 1.3, which means `.approx.ftz` for `.f32`.";
export const LEGACY_OR_DOUBLE =
  "The spelling up to ISA 1.3, which means `.approx.ftz` for `.f32` and `.rn` for `.f64`.";

const trigonometric = (name: "sin" | "cos", word: string) => ({
  anchor: `floating-point-instructions-${name}`,
  summary: `Approximates the ${word} of an angle in radians; accuracy falls as the angle grows.`,
  forms: { approximate: `The ${word} of a 32-bit float, as \`__${name}f\` gives in CUDA.`, legacy: LEGACY },
  ...approximation("off by at most 2^-20.5 within ±2π and 2^-14.7 within ±100π"),
  operands: { result: `The ${word}`, a: "The angle, in radians" },
});

/** Roots, reciprocals and transcendental functions. */
export const FUNCTION_MEANINGS = {
  rcp: {
    anchor: "floating-point-instructions-rcp",
    summary: "Gives the reciprocal of a float.",
    forms: {
      approximate: "A fast reciprocal of a 32-bit float.",
      single: "The reciprocal of a 32-bit float, rounded as IEEE 754 demands.",
      double: "The reciprocal of a 64-bit float, rounded as IEEE 754 demands.",
      approximateDouble: "A rough reciprocal of a 64-bit float, usually refined afterwards with `fma`.",
      legacy: LEGACY,
    },
    slots: PRECISION,
    modifiers: {
      approx: "A fast approximation, within 1 ulp",
      "approximateDouble/approx": "Uses only the upper 32 bits of the input; the lower 32 of the result are zero",
    },
    operands: { result: "1 ÷ a", a: "The value" },
  },
  sqrt: {
    anchor: "floating-point-instructions-sqrt",
    summary: "Gives the square root of a float.",
    forms: {
      approximate: "A fast square root of a 32-bit float.",
      single: "The square root of a 32-bit float, rounded as IEEE 754 demands.",
      double: "The square root of a 64-bit float, rounded as IEEE 754 demands.",
      legacy: LEGACY_OR_DOUBLE,
    },
    ...approximation("with a relative error of at most 2^-23"),
    operands: { result: "√a, or NaN if `a` is less than zero", a: "The value" },
  },
  rsqrt: {
    anchor: "floating-point-instructions-rsqrt",
    summary: "Approximates the reciprocal of a square root.",
    forms: {
      approximate: "A fast reciprocal square root of a 32-bit float.",
      approximateDouble: "The same for a 64-bit float: done in software, or with `.ftz`, fast and rough.",
      legacy: LEGACY,
    },
    slots: PRECISION,
    modifiers: {
      approx: "A fast approximation, with a relative error of at most 2^-22.9",
      "approximateDouble/approx": "An approximation, not rounded as IEEE 754 demands",
      "approximateDouble/ftz": "The fast version: subnormals become zero, and so do the result's lower 32 bits",
    },
    operands: { result: "1 ÷ √a", a: "The value" },
  },
  sin: trigonometric("sin", "sine"),
  cos: trigonometric("cos", "cosine"),
  lg2: {
    anchor: "floating-point-instructions-lg2",
    summary: "Approximates the base-2 logarithm.",
    forms: { approximate: "The logarithm of a 32-bit float, as `__log2f` gives in CUDA.", legacy: LEGACY },
    ...approximation("with an error of at most 2^-22: absolute from 0.5 to 2, relative elsewhere"),
    operands: { result: "log₂ a", a: "The value" },
  },
  ex2: {
    anchor: "floating-point-instructions-ex2",
    summary: "Approximates 2 to the power of a value. For e^x, code first multiplies x by log₂ e.",
    forms: {
      approximate: "Raises 2 to a 32-bit float.",
      half: "Raises 2 to a 16-bit float, or to each in a packed pair.",
      bfloat: "Raises 2 to a bfloat16 value, or to each in a packed pair.",
      legacy: LEGACY,
    },
    slots: PRECISION,
    modifiers: {
      approx: "A fast approximation, within 2 ulp",
      "half/approx": "A fast approximation, with a relative error of at most 2^-9.9",
      "bfloat/approx": "A fast approximation, with a relative error of at most 2^-7",
    },
    operands: { result: "2^a", a: "The exponent" },
  },
  tanh: {
    anchor: "floating-point-instructions-tanh",
    summary: "Approximates the hyperbolic tangent.",
    forms: {
      approximate: "The hyperbolic tangent of a 32-bit float.",
      half: "The hyperbolic tangent of a 16-bit float, or of each in a packed pair.",
      bfloat: "The hyperbolic tangent of a bfloat16 value, or of each in a packed pair.",
    },
    slots: PRECISION,
    modifiers: {
      approx: "A fast approximation, with a relative error of at most 2^-11",
      "half/approx": "A fast approximation, off by about 2^-11 at most",
      "bfloat/approx": "A fast approximation, off by at most 2^-8",
    },
    operands: { result: "tanh a, from −1 to 1", a: "The value" },
  },
} satisfies Partial<Meanings<"arithmetic">>;
