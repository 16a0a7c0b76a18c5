import type { Meanings } from "../meaning.ts";

const anchor = "data-movement-and-conversion-instructions-multimem";
const address = "A multimem address, which stands for a copy of the data on each of several GPUs";

const about = "How this is ordered against other memory accesses";
const scope = "The threads for which the ordering holds";
const weakByDefault = {
  semantics: { about, omitted: "As `.weak`" },
  scope: { about: scope, omitted: "A weak access, which has no scope" },
};

const op = "How the values are combined";
const operations = {
  min: "The smallest",
  max: "The largest",
  add: "The sum",
  and: "Bitwise AND",
  or: "Bitwise OR",
  xor: "Bitwise exclusive OR",
};

export const MULTIMEM_MEANINGS = {
  "multimem.ld_reduce": {
    anchor,
    summary: "Loads every GPU's copy of a value, and combines them into one.",
    forms: { integer: "Combines integers or bit patterns.", float: "Combines floats, element by element." },
    slots: {
      ...weakByDefault,
      op,
      accumulator: { about: "The precision of the running sum", omitted: "That of the type" },
    },
    modifiers: {
      ...operations,
      "acc::f32": "Sums 16-bit floats in 32 bits",
      "acc::f16": "Sums 8-bit floats in 16 bits",
    },
    operands: { result: "The combined value", address },
  },
  "multimem.st": {
    anchor,
    summary: "Stores a value to every GPU's copy.",
    forms: { integer: "Stores an integer or a bit pattern.", float: "Stores 32, 64 or 128 bits of floats." },
    slots: weakByDefault,
    operands: { address, value: "What to store" },
  },
  "multimem.red": {
    anchor,
    summary: "Combines a value into every GPU's copy.",
    forms: { integer: "Updates integers or bit patterns.", float: "Adds to floats, element by element." },
    slots: { semantics: { about, omitted: "As `.relaxed`" }, scope: { about: scope, omitted: "As `.sys`" }, op },
    modifiers: operations,
    operands: { address, value: "What each copy is combined with" },
  },
} satisfies Partial<Meanings<"memory">>;
