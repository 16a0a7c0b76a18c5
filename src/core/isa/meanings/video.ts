import type { Meanings } from "./meaning.ts";

const slots = {
  dType: "Whether the result is signed, which sets the range for clamping",
  aType: "Whether the values taken for `a` are sign-extended or zero-extended",
  bType: "Whether the values taken for `b` are sign-extended or zero-extended",
  comparison: "The test between `a` and `b`",
};

const COMPARISONS = {
  eq: "`a` equals `b`",
  ne: "`a` differs from `b`",
  lt: "`a` is less than `b`",
  le: "`a` is at most `b`",
  gt: "`a` is greater than `b`",
  ge: "`a` is at least `b`",
};

const PART = "`.b0` to `.b3` picks one of its bytes, `.h0` or `.h1` one of its halves";
const SCALAR_SOURCES = { a: `The first value; ${PART}`, b: `The second value; ${PART}` };

function scalar(section: string, summary: string, sources = SCALAR_SOURCES) {
  return {
    anchor: `scalar-video-instructions-${section}`,
    summary: `${summary} Each source may be a byte, a half or the whole of a 32-bit register.`,
    forms: {
      plain: "The operation alone.",
      secondary: "The operation, and then a sum, minimum or maximum with `c`.",
      merge: "The operation, whose result replaces one byte or half of `c`.",
      mergeWithoutSelector: "A merge that names no part of the result, so that `c` goes unused.",
    },
    slots: {
      ...slots,
      secondaryOp: "How the result is combined with `c`",
      shiftMode: "What a shift by 32 bits or more does",
    },
    modifiers: {
      ...COMPARISONS,
      sat: "Clamps to the range of the result, or of the byte or half that is merged",
      add: "Adds `c` to the result",
      min: "Keeps the smaller of the result and `c`",
      max: "Keeps the larger of the result and `c`",
      clamp: "An amount above 32 counts as 32",
      wrap: "Only the low five bits of the amount count",
    },
    operands: {
      ...sources,
      result: "The result",
      "merge/result": "A copy of `c`, with the result in the byte or half that the selector names",
      c: "Not used",
      "secondary/c": "The other input of the second operation",
      "merge/c": "Supplies the bits that the result does not replace",
    },
  };
}

const LANES = {
  2: {
    lanes: "two 16-bit lanes",
    bits: 16,
    mask: ".h10",
    a: ".h10",
    b: ".h32",
    digits: "0 and 1 are in `a`, 2 and 3 in `b`",
  },
  4: {
    lanes: "four 8-bit lanes",
    bits: 8,
    mask: ".b3210",
    a: ".b3210",
    b: ".b7654",
    digits: "0 to 3 are in `a`, 4 to 7 in `b`",
  },
};

function simd(count: 2 | 4, action: string, section = ["vadd", "vsub", "vavrg", "vabsdiff", "vmin", "vmax"]) {
  const { lanes, bits, mask, a, b, digits } = LANES[count];
  const selector = `A selector's digits pick them, highest lane first: ${digits}`;
  return {
    anchor: `simd-video-instructions-${section.map((name) => name + count).join("-")}`,
    summary: `${action} in each of the ${lanes} of a register.`,
    forms: {
      merge: "Packs the lanes' results, taking the lanes outside the mask from `c`.",
      accumulate: "Adds the results of the lanes in the mask to `c`, giving one 32-bit sum.",
    },
    slots: { ...slots, accumulate: "Sums the lanes instead of packing them" },
    modifiers: {
      ...COMPARISONS,
      sat: `Clamps each lane's result to ${bits} bits, signed or unsigned as the first type says`,
      add: "Adds the lanes' results to `c`",
    },
    operands: {
      result: `The result; a mask lists the lanes that count, and is \`${mask}\` if left out`,
      a: `The first values, \`${a}\` by default. ${selector}`,
      b: `The second values, \`${b}\` by default. ${selector}`,
      "merge/c": "Supplies the lanes outside the mask",
      "accumulate/c": "The value that the sum starts from",
    },
  };
}

const ARITHMETIC = "vadd-vsub-vabsdiff-vmin-vmax";
const SHIFT_SOURCES = { a: `The value to shift; ${PART}`, b: `The number of bits to shift by; ${PART}` };

const ADDS = "Adds two integers";
const SUBTRACTS = "Subtracts `b` from `a`";
const AVERAGES = "Averages two integers, rounding halves away from zero,";
const DISTANCE = "Takes the absolute difference of two integers";
const SMALLER = "Picks the smaller of two integers";
const LARGER = "Picks the larger of two integers";
const COMPARES = "Gives 1 if a comparison holds and 0 if not";

export const VIDEO_MEANINGS: Meanings<"video"> = {
  vadd: scalar(ARITHMETIC, `${ADDS}.`),
  vsub: scalar(ARITHMETIC, `${SUBTRACTS}.`),
  vabsdiff: scalar(ARITHMETIC, `${DISTANCE}.`),
  vmin: scalar(ARITHMETIC, `${SMALLER}.`),
  vmax: scalar(ARITHMETIC, `${LARGER}.`),
  vshl: scalar("vshl-vshr", "Shifts an integer left, filling with zeros.", SHIFT_SOURCES),
  vshr: scalar("vshl-vshr", "Shifts an integer right, filling with its sign if it has one.", SHIFT_SOURCES),
  vmad: {
    anchor: "scalar-video-instructions-vmad",
    summary: "Multiplies two bytes, halves or words at full precision, and adds a third value.",
    forms: { multiplyAdd: "`a * b + c`, where either the product or `c` may be negated." },
    slots: {
      ...slots,
      dType: "The type of the result and of `c`",
      plusOne: { about: "Whether 1 is added too", omitted: "Nothing more is added" },
      scale: { about: "How far the sum is shifted right", omitted: "The sum is not shifted" },
    },
    modifiers: {
      po: "Plus one: `a * b + c + 1`, as a rounded average needs",
      sat: "Clamps to 32 bits: signed if a factor is signed or a term is negated, unsigned otherwise",
      shr7: "Shifts the sum right by 7 bits",
      shr15: "Shifts the sum right by 15 bits",
    },
    operands: {
      result: "The sum, after any shift and clamping",
      a: `The first factor; ${PART}`,
      b: `The second factor; ${PART}`,
      c: "The value added to the product",
    },
  },
  vset: scalar("vset", `${COMPARES}.`),
  vadd2: simd(2, ADDS),
  vsub2: simd(2, SUBTRACTS),
  vavrg2: simd(2, AVERAGES),
  vabsdiff2: simd(2, DISTANCE),
  vmin2: simd(2, SMALLER),
  vmax2: simd(2, LARGER),
  vset2: simd(2, `${COMPARES},`, ["vset"]),
  vadd4: simd(4, ADDS),
  vsub4: simd(4, SUBTRACTS),
  vavrg4: simd(4, AVERAGES),
  vabsdiff4: simd(4, DISTANCE),
  vmin4: simd(4, SMALLER),
  vmax4: simd(4, LARGER),
  vset4: simd(4, `${COMPARES},`, ["vset"]),
};
