import type { Meanings } from "./meaning.ts";

export const MOVEMENT_MEANINGS: Meanings<"movement"> = {
  mov: {
    anchor: "data-movement-and-conversion-instructions-mov",
    summary: "Copies a value or an address into a register, or packs and unpacks a register's parts.",
    forms: {
      scalar: "Copies a register, a constant or a special register, or takes the address of a variable or a function.",
      packHalves: "Joins two values into one register, the first in the low half.",
      packQuarters: "Joins four values into one register, the first in the lowest bits.",
      unpackHalves: "Splits a value in two, low half first.",
      unpackQuarters: "Splits a value in four, lowest bits first.",
      vector: "Copies a vector, element by element.",
      vectorFromScalar: "Sets a vector from a single value, which ptxas accepts but the manual does not define.",
    },
    slots: {
      type: "The type of the value",
      "packHalves/type": "The width of the joined value",
      "packQuarters/type": "The width of the joined value",
      "unpackHalves/type": "The width of the value that is split",
      "unpackQuarters/type": "The width of the value that is split",
      "vector/type": "The type of each element",
      "vectorFromScalar/type": "The type of each element",
    },
    operands: {
      result: "The register that is set",
      source: "The value; a variable stands for its address in its own state space, which is not a generic one",
      "vector/source": "The elements to copy",
      parts: "The parts to join, lowest bits first",
      "unpackHalves/parts": "The low and the high half; `_` drops one",
      "unpackQuarters/parts": "The four parts, lowest bits first; `_` drops one",
    },
  },
  prmt: {
    anchor: "data-movement-and-conversion-instructions-prmt",
    summary: "Builds a 32-bit value from any four of the eight bytes in two registers.",
    forms: { permute: "Picks each byte of the result from `a` (bytes 0 to 3) and `b` (bytes 4 to 7)." },
    slots: {
      mode: {
        about: "A fixed pattern, placed by the selector's two lowest bits, n",
        omitted: "Each of the selector's four low hex digits picks a byte; adding 8 spreads that byte's sign instead",
      },
    },
    modifiers: {
      f4e: "Forward extract: the four bytes from byte n upward",
      b4e: "Backward extract: the four bytes from byte n downward, wrapping from 0 to 7",
      rc8: "Replicate: byte n of `a`, four times",
      ecl: "Edge clamp left: `a`, with the bytes below byte n replaced by it",
      ecr: "Edge clamp right: `a`, with the bytes above byte n replaced by it",
      rc16: "Replicate: the low half of `a` twice if n is even, else the high half",
    },
    operands: {
      result: "The chosen bytes",
      a: "Bytes 0 to 3",
      b: "Bytes 4 to 7",
      selector: "Which bytes to pick: `0x3210` gives `a`, and `0x0123` reverses it",
    },
  },
};
