import { FUNCTION_MEANINGS, LEGACY_OR_DOUBLE, PRECISION } from "./arithmetic-functions.ts";
import type { Meanings } from "./meaning.ts";

const MAY_FUSE = {
  about: "How an inexact result is rounded",
  omitted: "To nearest, and the assembler may fuse a multiply and an add into one `fma`",
};

const UNIT_CLAMP = "Clamps the result to the range 0.0 to 1.0; NaN becomes 0.0";
const INTEGER_CLAMP = "Clamps the result to the range of the type, instead of wrapping round";
const CLAMPS = { sat: UNIT_CLAMP, "integer/sat": INTEGER_CLAMP, "packedInteger/sat": INTEGER_CLAMP };
const MIXED_SLOTS = { resultType: "The type of the arithmetic and of its result", sourceType: "The narrow input type" };

const floatForms = (verb: string) => ({
  single: `${verb} 32-bit floats.`,
  packedSingle: `${verb} two pairs of 32-bit floats at once, held in 64-bit registers.`,
  double: `${verb} 64-bit floats.`,
  half: `${verb} 16-bit floats, singly or in packed pairs.`,
  bfloat: `${verb} bfloat16 values, singly or in packed pairs.`,
});

const SUM = { result: "The sum", a: "The first term", b: "The second term" };
const DIFFERENCE = { result: "The difference, a − b", a: "The value to subtract from", b: "The value to subtract" };
const PRODUCT = { result: "The product", a: "The first factor", b: "The second factor" };
const MULTIPLY_ADD = { ...PRODUCT, result: "a × b + c", c: "The value added to the product" };
const DIVISION = { a: "The dividend", b: "The divisor" };

const PRODUCT_PART = { mode: "Which part of the double-width product is used" };
const PRODUCT_PARTS = {
  lo: "The low half, as `*` gives in C",
  hi: "The high half",
  wide: "All of it: the result is twice as wide as the factors",
};
const PRODUCT_24 = {
  slots: { mode: "Which 32 bits of the 48-bit product are used" },
  modifiers: { lo: "Bits 0 to 31", hi: "Bits 16 to 47", sat: INTEGER_CLAMP },
};
const FACTORS_24 = { a: "The first factor, in the low 24 bits", b: "The second factor, in the low 24 bits" };

const carrying = (carry: string) => ({
  slots: {
    ...PRODUCT_PART,
    carryOut: { about: `Whether the ${carry} is kept`, omitted: "The carry flag stays as it is" },
  },
  modifiers: { ...PRODUCT_PARTS, cc: `Puts the ${carry} in the carry flag, for the next word's instruction` },
});

const DOT_PRODUCT = { result: "c plus the sum of the products", c: "The 32-bit value that the products are added to" };
const DOT_SLOTS = { aType: "Whether the parts of `a` are signed", bType: "Whether the bytes of `b` are signed" };
const SIGNEDNESS = { u32: "Unsigned parts, packed in 32 bits", s32: "Signed parts, packed in 32 bits" };

const extreme = (name: "min" | "max", smaller: string, smallest: string) => ({
  anchor: `integer-arithmetic-instructions-${name}`,
  summary: `Picks the ${smaller} of two values, or the ${smallest} of three 32-bit floats.`,
  forms: {
    integer: `The ${smaller} of two integers.`,
    packedInteger: `The ${smaller} value in each 16-bit or 8-bit lane of two registers.`,
    single: `The ${smallest} of two or three 32-bit floats; −0.0 is less than +0.0.`,
    double: `The ${smaller} of two 64-bit floats; a number wins over a NaN.`,
    half: `The ${smaller} of two 16-bit floats, singly or in packed pairs.`,
    bfloat: `The ${smaller} of two bfloat16 values, singly or in packed pairs.`,
  },
  slots: {
    relu: { about: "Whether a negative result becomes zero", omitted: "A negative result is kept" },
    nan: { about: "Whether a NaN wins", omitted: "NaNs are skipped, unless all inputs are NaN" },
    xorSign: { about: "Where the result's sign comes from", omitted: "The chosen value keeps its sign" },
    abs: { about: "Whether signs are ignored in comparing", omitted: "Values are compared with their signs" },
  },
  modifiers: {
    relu: "A negative result becomes 0",
    NaN: "The result is NaN if any input is",
    xorsign: "The result is negative when exactly one of `a` and `b` is",
    abs: "Takes the absolute value of each input first",
  },
  operands: { result: `The ${smallest} input`, a: "The first value", b: "The second value", c: "A third value" },
});

export const ARITHMETIC_MEANINGS: Meanings<"arithmetic"> = {
  add: {
    anchor: "integer-arithmetic-instructions-add",
    summary: "Adds two values.",
    forms: {
      integer: "Adds integers; an overflow wraps round unless `.sat` is given.",
      packedInteger: "Adds two 16-bit or four 8-bit integers at once, with no carry between them.",
      ...floatForms("Adds"),
      mixed: "Widens a 16-bit float to 32 bits and adds a 32-bit float.",
    },
    slots: { rounding: MAY_FUSE, ...MIXED_SLOTS },
    modifiers: CLAMPS,
    operands: { ...SUM, "mixed/a": "The 16-bit term", "mixed/b": "The 32-bit term" },
  },
  sub: {
    anchor: "integer-arithmetic-instructions-sub",
    summary: "Subtracts the second value from the first.",
    forms: {
      integer: "Subtracts integers; an overflow wraps round unless `.sat` is given.",
      packedInteger: "Subtracts four 8-bit integers at once, with no borrow between them.",
      ...floatForms("Subtracts"),
      mixed: "Widens a 16-bit float to 32 bits and subtracts a 32-bit float from it.",
    },
    slots: { rounding: MAY_FUSE, ...MIXED_SLOTS },
    modifiers: CLAMPS,
    operands: DIFFERENCE,
  },
  mul: {
    anchor: "integer-arithmetic-instructions-mul",
    summary: "Multiplies two values.",
    forms: {
      integer: "Multiplies integers, and keeps the low half, the high half or the whole of the product.",
      ...floatForms("Multiplies"),
    },
    slots: { ...PRODUCT_PART, rounding: MAY_FUSE, "integer/type": "The type of the factors" },
    modifiers: { ...PRODUCT_PARTS, ...CLAMPS },
    operands: PRODUCT,
  },
  mad: {
    anchor: "integer-arithmetic-instructions-mad",
    summary: "Multiplies two values and adds a third.",
    forms: {
      integer: "Adds an integer to the low half, the high half or the whole of a product.",
      single: "The same as `fma` on 32-bit floats: it rounds once.",
      double: "The same as `fma` on 64-bit floats: it rounds once.",
      legacySingle: "The `sm_1x` multiply-add, which cuts the product short before adding; later GPUs run it as `.rn`.",
      legacyDouble: "The spelling up to ISA 1.3, which means `mad.rn.f64`.",
    },
    slots: { ...PRODUCT_PART, "integer/type": "The type of the factors" },
    modifiers: { ...PRODUCT_PARTS, wide: "All of it: `c` and the result are twice as wide as the factors", ...CLAMPS },
    operands: MULTIPLY_ADD,
  },
  mul24: {
    anchor: "integer-arithmetic-instructions-mul24",
    summary: "Multiplies two 24-bit integers, which was the fast way to multiply on the first CUDA GPUs.",
    forms: { integer: "Gives 32 bits of the 48-bit product." },
    ...PRODUCT_24,
    operands: { ...PRODUCT, ...FACTORS_24 },
  },
  mad24: {
    anchor: "integer-arithmetic-instructions-mad24",
    summary: "Multiplies two 24-bit integers and adds a 32-bit one.",
    forms: { integer: "Adds `c` to 32 bits of the 48-bit product." },
    ...PRODUCT_24,
    operands: { ...MULTIPLY_ADD, ...FACTORS_24 },
  },
  sad: {
    anchor: "integer-arithmetic-instructions-sad",
    summary: "Adds the distance between two integers to a third: one step in a sum of absolute differences.",
    forms: { integer: "Computes |a − b| + c." },
    operands: { result: "|a − b| + c", a: "The first value", b: "The second value", c: "The sum so far" },
  },
  div: {
    anchor: "integer-arithmetic-instructions-div",
    summary: "Divides the first value by the second.",
    forms: {
      integer: "Divides integers. Dividing by zero does not trap, and gives an unspecified value.",
      approximate: "Multiplies by a fast reciprocal, as `__fdividef` does in CUDA.",
      fullRange: "An approximate division that scales its inputs, so that it works for any divisor.",
      single: "Divides 32-bit floats, rounding as IEEE 754 demands.",
      double: "Divides 64-bit floats, rounding as IEEE 754 demands.",
      legacy: LEGACY_OR_DOUBLE,
    },
    slots: PRECISION,
    modifiers: {
      approx: "Fastest: within 2 ulp while the divisor's magnitude is from 2^-126 to 2^126",
      full: "Within 2 ulp for all inputs",
    },
    operands: { result: "The quotient, a ÷ b", ...DIVISION },
  },
  rem: {
    anchor: "integer-arithmetic-instructions-rem",
    summary: "Gives the remainder of an integer division.",
    forms: { integer: "Computes a % b. A zero divisor does not trap, and gives an unspecified value." },
    operands: { result: "The remainder", ...DIVISION },
  },
  abs: {
    anchor: "integer-arithmetic-instructions-abs",
    summary: "Gives the absolute value.",
    forms: {
      integer: "The magnitude of a signed integer.",
      single: "The magnitude of a 32-bit float.",
      double: "The magnitude of a 64-bit float.",
      half: "The magnitude of a 16-bit float, or of each in a packed pair.",
      bfloat: "The magnitude of a bfloat16 value, or of each in a packed pair.",
    },
    operands: { result: "|a|", a: "The value" },
  },
  neg: {
    anchor: "integer-arithmetic-instructions-neg",
    summary: "Changes the sign of a value.",
    forms: {
      integer: "Negates a signed integer.",
      packedInteger: "Negates each of four signed bytes.",
      single: "Negates a 32-bit float.",
      double: "Negates a 64-bit float.",
      half: "Negates a 16-bit float, or each in a packed pair.",
      bfloat: "Negates a bfloat16 value, or each in a packed pair.",
    },
    operands: { result: "−a", a: "The value" },
  },
  min: extreme("min", "smaller", "smallest"),
  max: extreme("max", "larger", "largest"),
  dp4a: {
    anchor: "integer-arithmetic-instructions-dp4a",
    summary: "Adds the dot product of two vectors of four bytes to a 32-bit integer.",
    forms: { integer: "Multiplies each byte of `a` by the same byte of `b`, and adds all four products to `c`." },
    slots: DOT_SLOTS,
    modifiers: SIGNEDNESS,
    operands: { ...DOT_PRODUCT, a: "Four 8-bit integers", b: "Four 8-bit integers" },
  },
  dp2a: {
    anchor: "integer-arithmetic-instructions-dp2a",
    summary: "Adds the dot product of two 16-bit integers and two bytes to a 32-bit integer.",
    forms: { integer: "Multiplies each half of `a` by a byte of `b`, and adds both products to `c`." },
    slots: { mode: "Which two bytes of `b` are used", ...DOT_SLOTS },
    modifiers: { lo: "Bytes 0 and 1", hi: "Bytes 2 and 3", ...SIGNEDNESS },
    operands: { ...DOT_PRODUCT, a: "Two 16-bit integers", b: "Four 8-bit integers, of which two are used" },
  },
  "add.cc": {
    anchor: "extended-precision-arithmetic-instructions-add-cc",
    summary: "Adds two integers and sets the carry flag: the first step of a multi-word addition.",
    forms: { integer: "Adds the lowest words; `addc` goes on with the next." },
    ...carrying("carry"),
    operands: SUM,
  },
  addc: {
    anchor: "extended-precision-arithmetic-instructions-addc",
    summary: "Adds two integers and the carry flag: a later step of a multi-word addition.",
    forms: { integer: "Computes a + b + carry." },
    ...carrying("carry"),
    operands: { ...SUM, result: "a + b + carry" },
  },
  "sub.cc": {
    anchor: "extended-precision-arithmetic-instructions-sub-cc",
    summary: "Subtracts integers and keeps the borrow in the carry flag: the first step of a multi-word subtraction.",
    forms: { integer: "Subtracts the lowest words; `subc` goes on with the next." },
    ...carrying("borrow"),
    operands: DIFFERENCE,
  },
  subc: {
    anchor: "extended-precision-arithmetic-instructions-subc",
    summary: "Subtracts an integer and the borrow in the carry flag: a later step of a multi-word subtraction.",
    forms: { integer: "Computes a − b − borrow." },
    ...carrying("borrow"),
    operands: { ...DIFFERENCE, result: "a − b − borrow" },
  },
  "mad.cc": {
    anchor: "extended-precision-arithmetic-instructions-mad-cc",
    summary: "Adds an integer to half of a product and sets the carry flag, for multi-word multiplication.",
    forms: { integer: "Starts a carry chain; `madc` or `addc` goes on with it." },
    ...carrying("carry"),
    operands: { ...MULTIPLY_ADD, result: "The chosen half of a × b, plus c" },
  },
  madc: {
    anchor: "extended-precision-arithmetic-instructions-madc",
    summary: "Adds an integer and the carry flag to half of a product, for multi-word multiplication.",
    forms: { integer: "Goes on with a carry chain that an instruction with `.cc` started." },
    ...carrying("carry"),
    operands: { ...MULTIPLY_ADD, result: "The chosen half of a × b, plus c and the carry" },
  },
  testp: {
    anchor: "floating-point-instructions-testp",
    summary: "Tests what kind of number a float is.",
    forms: {
      float: "Sets a predicate to whether the value has the property.",
      noProperty: "Names no property to test. ptxas takes it, but the manual gives it no meaning.",
    },
    slots: { property: "What is tested" },
    modifiers: {
      finite: "Neither infinite nor NaN",
      infinite: "Plus or minus infinity",
      number: "Anything but NaN",
      notanumber: "NaN",
      normal: "Finite and not subnormal; zero counts as normal",
      subnormal: "Not zero, but too small to have full precision",
    },
    operands: { result: "True if the value has the property", a: "The value to test" },
  },
  copysign: {
    anchor: "floating-point-instructions-copysign",
    summary: "Joins the sign of one float to the magnitude of another.",
    forms: { float: "The sign comes first, the reverse of `copysign` in C." },
    operands: {
      result: "The magnitude with its new sign",
      sign: "The value whose sign is taken",
      magnitude: "The value whose magnitude is taken",
    },
  },
  fma: {
    anchor: "floating-point-instructions-fma",
    summary: "Multiplies two floats and adds a third, rounding only once, at the end.",
    forms: {
      ...floatForms("Multiplies and adds"),
      mixed: "Multiplies two 16-bit floats and adds a 32-bit float, giving 32 bits.",
    },
    slots: {
      ...MIXED_SLOTS,
      outOfBounds: { about: "Whether out-of-bounds tensor elements give zero", omitted: "They are NaNs like others" },
      relu: { about: "Whether a negative result becomes zero", omitted: "A negative result is kept" },
    },
    modifiers: {
      sat: UNIT_CLAMP,
      oob: "The result is 0.0 if an input is the special NaN that a tensor copy puts in out-of-bounds elements",
      relu: "A negative result becomes 0.0; NaN stays NaN",
    },
    operands: MULTIPLY_ADD,
  },
  ...FUNCTION_MEANINGS,
};
