import type { Meanings } from "./meaning.ts";

const twoInputs = (name: string, predicate: string, bits: string) => ({
  anchor: `logic-and-shift-instructions-${name}`,
  summary: `The ${name.toUpperCase()} of two predicates, or of two values bit by bit.`,
  forms: { predicate, bits },
  operands: { result: `a ${name.toUpperCase()} b`, a: "The first input", b: "The second input" },
});

const SHIFT = {
  result: "The shifted value",
  value: "The value to shift",
  amount: "How many bits to shift by, always a 32-bit value; more than the width shifts everything out",
};

const FIELD = {
  start: "The position of the field's lowest bit, from 0 to 255",
  length: "The number of bits in the field, from 0 to 255",
};

export const LOGIC_MEANINGS: Meanings<"logic"> = {
  and: twoInputs("and", "True if both predicates are.", "Keeps the bits that are set in both values."),
  or: twoInputs("or", "True if either predicate is.", "Sets the bits that are set in either value."),
  xor: twoInputs("xor", "True if exactly one predicate is.", "Sets the bits in which the values differ."),
  not: {
    anchor: "logic-and-shift-instructions-not",
    summary: "Inverts a predicate, or every bit of a value.",
    forms: { predicate: "True if the predicate is false.", bits: "Flips every bit, as `~` does in C." },
    operands: { result: "The inverse", a: "The input" },
  },
  cnot: {
    anchor: "logic-and-shift-instructions-cnot",
    summary: "Tests a value for zero, as `!` does in C.",
    forms: { bits: "Gives 1 for zero, and 0 for anything else." },
    operands: { result: "1 if `a` is zero, otherwise 0", a: "The value to test" },
  },
  lop3: {
    anchor: "logic-and-shift-instructions-lop3",
    summary: "Applies any Boolean function of three inputs, bit by bit; a truth table says which.",
    forms: {
      bits: "Looks up each bit of the result in the truth table.",
      withPredicate: "Also sets a predicate from whether the result is nonzero.",
    },
    slots: { booleanOp: "How the test for a nonzero result is combined with the last operand" },
    modifiers: {
      or: "True if the result is nonzero or the predicate is true",
      and: "True if the result is nonzero and the predicate is true",
    },
    operands: {
      result: "The function's value at each bit",
      "withPredicate/result": "`d|p`: the function's value, which `_` discards, and the predicate made from it",
      a: "The first input, 0xF0 in the truth table",
      b: "The second input, 0xCC in the truth table",
      c: "The third input, 0xAA in the truth table",
      truthTable: "The function applied to 0xF0, 0xCC and 0xAA: 0x80 is a & b & c, and 0x96 is a ^ b ^ c",
      predicate: "The predicate that the test of the result is combined with",
    },
  },
  shf: {
    anchor: "logic-and-shift-instructions-shf",
    summary: "Shifts a 64-bit value held in two registers and keeps 32 bits of it: a funnel shift.",
    forms: { funnel: "One word of a multi-word shift, or a rotation if both inputs are the same." },
    slots: { direction: "Which way the bits move", mode: "What an amount of 32 or more does" },
    modifiers: {
      l: "Left, keeping the upper 32 bits",
      r: "Right, keeping the lower 32 bits",
      clamp: "It counts as 32",
      wrap: "It is taken modulo 32",
    },
    operands: {
      result: "The 32 bits that are kept",
      low: "Bits 0 to 31 of the value",
      high: "Bits 32 to 63 of the value",
      amount: "How many bits to shift by",
    },
  },
  shl: {
    anchor: "logic-and-shift-instructions-shl",
    summary: "Shifts a value left, which multiplies it by a power of two.",
    forms: { bits: "Zeros come in from the right." },
    operands: SHIFT,
  },
  shr: {
    anchor: "logic-and-shift-instructions-shr",
    summary: "Shifts a value right, which divides it by a power of two, rounding down.",
    forms: { bits: "Copies of the sign bit come in from the left for a signed type, and zeros for the others." },
    slots: { type: "The type of the value; a signed one keeps its sign" },
    operands: SHIFT,
  },
  popc: {
    anchor: "integer-arithmetic-instructions-popc",
    summary: "Counts the bits that are set.",
    forms: { bits: "The population count of 32 or 64 bits." },
    operands: { result: "The number of ones, always a 32-bit value", value: "The bits to count" },
  },
  clz: {
    anchor: "integer-arithmetic-instructions-clz",
    summary: "Counts the zeros above the highest bit that is set.",
    forms: { bits: "The leading zeros of 32 or 64 bits; zero gives the full width." },
    operands: { result: "The number of leading zeros, always a 32-bit value", value: "The bits to scan" },
  },
  bfind: {
    anchor: "integer-arithmetic-instructions-bfind",
    summary: "Finds the highest bit that is not a sign bit.",
    forms: { integer: "Finds the highest 1, or in a negative signed value the highest 0." },
    slots: { shiftAmount: { about: "Which end the position is counted from", omitted: "From the lowest bit" } },
    modifiers: { shiftamt: "From the highest bit: the left shift that would bring the found bit to the top" },
    operands: { result: "The bit's position, or 0xFFFFFFFF if there is none", value: "The bits to scan" },
  },
  fns: {
    anchor: "integer-arithmetic-instructions-fns",
    summary: "Finds the n-th set bit of a mask, counting up or down from a given position.",
    forms: { bits: "Often used to find the n-th active lane of a warp." },
    operands: {
      result: "The bit's position, or 0xFFFFFFFF if there is none",
      mask: "The bits to scan",
      base: "The position to start at, from 0 to 31",
      offset: "Which set bit: 1 is the first from `base` up, −1 the first from `base` down, and 0 is `base` itself",
    },
  },
  brev: {
    anchor: "integer-arithmetic-instructions-brev",
    summary: "Reverses the order of a value's bits.",
    forms: { bits: "The lowest bit becomes the highest, and so on." },
    operands: { result: "The bits in reverse order", value: "The bits to reverse" },
  },
  bfe: {
    anchor: "integer-arithmetic-instructions-bfe",
    summary: "Extracts a bit field and moves it down to bit 0.",
    forms: {
      integer: "Fills the rest with the field's top bit for a signed type, and with zeros for an unsigned one.",
    },
    operands: { result: "The field, extended to the full width", value: "The value that holds the field", ...FIELD },
  },
  bfi: {
    anchor: "integer-arithmetic-instructions-bfi",
    summary: "Inserts the low bits of one value into a bit field of another.",
    forms: { bits: "Bits outside the field come from `base` unchanged." },
    operands: {
      result: "`base` with the field replaced",
      value: "The new field, in its low bits",
      base: "The value that it is inserted into",
      ...FIELD,
    },
  },
  szext: {
    anchor: "integer-arithmetic-instructions-szext",
    summary: "Extends the low bits of a value to 32 bits, with their sign or with zeros.",
    forms: { integer: "Sign-extends for `.s32`, and zero-extends for `.u32`." },
    slots: { mode: "What a length of 32 or more does" },
    modifiers: { clamp: "It leaves the value as it is", wrap: "It is taken modulo 32" },
    operands: {
      result: "The extended value",
      value: "The value whose low bits are kept",
      length: "How many bits are kept; 0 gives zero",
    },
  },
  bmsk: {
    anchor: "integer-arithmetic-instructions-bmsk",
    summary: "Makes a mask of consecutive ones.",
    forms: { bits: "Sets `length` bits from bit `start` up, stopping at bit 31." },
    slots: { mode: "What a start or a length of 32 or more does" },
    modifiers: { clamp: "It counts as 32", wrap: "It is taken modulo 32" },
    operands: { result: "The mask", start: "The position of the lowest one", length: "The number of ones" },
  },
};
