import type { Meanings } from "./meaning.ts";

export const WARP_MEANINGS: Meanings<"warp"> = {
  "redux.sync": {
    anchor: "parallel-synchronization-and-communication-instructions-redux-sync",
    summary: "Combines one value from each thread named in a warp mask, and gives all of them the result.",
    forms: {
      arithmetic: "The sum, minimum or maximum of 32-bit integers.",
      bitwise: "The AND, OR or XOR of 32-bit words.",
      float: "The minimum or maximum of 32-bit floats.",
    },
    slots: {
      op: "How the values are combined",
      abs: { about: "Whether signs are ignored", omitted: "Values are compared with their signs" },
      nan: { about: "Whether a NaN wins", omitted: "NaNs are skipped, unless all values are NaN" },
    },
    modifiers: {
      add: "The sum, wrapping at 32 bits",
      min: "The smallest value",
      max: "The largest value",
      and: "The bits set in every value",
      or: "The bits set in any value",
      xor: "The bits set in an odd number of values",
      abs: "Uses the absolute value of each input",
      NaN: "The result is NaN if any value is",
    },
    operands: {
      result: "The combined value, the same in every thread that takes part",
      value: "This thread's contribution",
      mask: "The lanes that take part, one bit each; it must include this thread",
    },
  },
};
