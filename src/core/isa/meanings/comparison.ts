import type { Meanings } from "./meaning.ts";

const COMPARISON_SLOTS = {
  comparison: "How `a` is compared with `b`",
  booleanOp: { about: "How the outcome is combined with the predicate `c`", omitted: "The outcome is used as it is" },
};

const COMPARISONS = {
  eq: "a = b; for floats, false if either is NaN",
  ne: "a ≠ b; for floats, false if either is NaN, unlike `!=` in C",
  lt: "a < b; for floats, false if either is NaN",
  le: "a ≤ b; for floats, false if either is NaN",
  gt: "a > b; for floats, false if either is NaN",
  ge: "a ≥ b; for floats, false if either is NaN",
  lo: "Lower: a < b, unsigned",
  ls: "Lower or same: a ≤ b, unsigned",
  hi: "Higher: a > b, unsigned",
  hs: "Higher or same: a ≥ b, unsigned",
  equ: "a = b, or either is NaN",
  neu: "a ≠ b, or either is NaN, as `!=` in C",
  ltu: "a < b, or either is NaN",
  leu: "a ≤ b, or either is NaN",
  gtu: "a > b, or either is NaN",
  geu: "a ≥ b, or either is NaN",
  num: "Neither is NaN",
  nan: "At least one is NaN",
  and: "True if the comparison holds and `c` is true",
  or: "True if the comparison holds or `c` is true",
  xor: "True if the comparison holds or `c` is true, but not both",
  ftz: "Subnormal inputs are compared as zero",
};

const INTEGER_COMPARISONS = {
  "integer/eq": "a = b",
  "integer/ne": "a ≠ b",
  "integer/lt": "a < b",
  "integer/le": "a ≤ b",
  "integer/gt": "a > b",
  "integer/ge": "a ≥ b",
};

const COMPARED = {
  a: "The left side of the comparison",
  b: "The right side of the comparison",
  c: "The predicate that the outcome is combined with; `!` negates it",
};

export const COMPARISON_MEANINGS: Meanings<"comparison"> = {
  set: {
    anchor: "comparison-and-selection-instructions-set",
    summary: "Compares two values and writes the outcome as a number, where `setp` writes a predicate.",
    forms: {
      scalar: "Gives a 32-bit mask, or 1.0 or 0.0 as a 32-bit float.",
      toHalf: "Gives 1.0 or 0.0 as a 16-bit float.",
      fromHalf: "Compares 16-bit floats and gives an integer mask.",
      packedHalf: "Compares two pairs of 16-bit floats, and gives each outcome in its half of the result.",
    },
    slots: {
      ...COMPARISON_SLOTS,
      resultType: "The type that the outcome is written as",
      sourceType: "The type of the values compared",
    },
    modifiers: COMPARISONS,
    operands: { result: "If true, all ones as an integer or 1.0 as a float; if false, zero", ...COMPARED },
  },
  setp: {
    anchor: "comparison-and-selection-instructions-setp",
    summary: "Compares two values and sets a predicate, which can then guard a branch or any other instruction.",
    forms: {
      integer: "Compares integers or plain bits.",
      float: "Compares 32-bit or 64-bit floats.",
      half: "Compares 16-bit floats.",
      packedHalf: "Compares two pairs of 16-bit floats, giving a predicate for each.",
    },
    slots: { ...COMPARISON_SLOTS, type: "The type of the values compared" },
    modifiers: { ...COMPARISONS, ...INTEGER_COMPARISONS },
    operands: {
      result: "The outcome; in `p|q`, `q` gets what `p` would if the comparison had gone the other way",
      "half/result": "The outcome",
      "packedHalf/result": "`p|q`: the outcome for the low halves, and for the high halves",
      ...COMPARED,
    },
  },
  selp: {
    anchor: "comparison-and-selection-instructions-selp",
    summary: "Picks one of two values by a predicate, without a branch.",
    forms: { scalar: "Computes `condition ? a : b`." },
    operands: {
      result: "The chosen value",
      a: "Chosen if the condition is true",
      b: "Chosen if the condition is false",
      condition: "The predicate that decides",
    },
  },
  slct: {
    anchor: "comparison-and-selection-instructions-slct",
    summary: "Picks one of two values by the sign of a third, without a branch.",
    forms: { scalar: "Computes `condition >= 0 ? a : b`." },
    slots: { type: "The type of the values chosen from", conditionType: "The type of the number that decides" },
    modifiers: { ftz: "A subnormal condition counts as zero, and so picks `a`" },
    operands: {
      result: "The chosen value",
      a: "Chosen if the condition is zero or more",
      b: "Chosen if the condition is less than zero, or NaN",
      condition: "The number whose sign decides",
    },
  },
};
