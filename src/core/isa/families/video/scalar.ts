import { family, fault, flag, form, maybe, oneOf, since, undocumented } from "../../declare.ts";
import type { OperandFacts, Slots } from "../../family.ts";
import { comparing, saturate, threeTypes, type WordTypes, wordOperands } from "./words.ts";

const needs = since("2.0", "sm_20");
const PARTS = ["b0", "b1", "b2", "b3", "h0", "h1"];

function threeSources(m: WordTypes) {
  const { result, a, b, c } = wordOperands(m);
  return { result, a: a.withSelector(PARTS), b: b.withSelector(PARTS), c };
}

function twoSources(m: WordTypes) {
  const { result, a, b } = threeSources(m);
  return { result, a, b };
}

function merging(m: WordTypes) {
  const operands = threeSources(m);
  return { ...operands, result: operands.result.withSelector(PARTS, "required") };
}

function scalarFamily<const Name extends string, S extends Slots>(name: Name, slots: S) {
  const withOp = { ...slots, secondaryOp: oneOf("add", "min", "max") };
  return family(name, {
    needs,
    forms: {
      plain: form({ slots, operands: (m) => twoSources(m as WordTypes) }),
      secondary: form({ slots: withOp, operands: (m) => threeSources(m as WordTypes) }),
      merge: form({ slots, operands: (m) => merging(m as WordTypes) }),
      mergeWithoutSelector: form({ needs: undocumented, slots, operands: (m) => threeSources(m as WordTypes) }),
    },
  });
}

const arithmetic = { ...threeTypes, saturate };
const shifting = { ...threeTypes, bType: oneOf("u32"), saturate, shiftMode: oneOf("clamp", "wrap") };

/** The hardware has one carry-in, which serves a negated product, a negated addend or `.po`. */
function oneCarryIn({ a, b, c }: Partial<Record<"a" | "b" | "c", OperandFacts>>, m: { plusOne: boolean }) {
  const negatesProduct = a?.hasMinus !== b?.hasMinus;
  const culprit = c?.hasMinus ? "c" : negatesProduct && (a?.hasMinus ? "a" : "b");
  return [
    m.plusOne
      ? culprit && fault(culprit, "`vmad` with `.po` cannot negate its product or `c`.")
      : negatesProduct && c?.hasMinus && fault("c", "`vmad` can negate its product or `c`, but not both."),
  ];
}

const vmad = family("vmad", {
  needs,
  forms: {
    multiplyAdd: form({
      slots: { ...threeTypes, plusOne: flag("po"), saturate, scale: maybe("shr7", "shr15") },
      operands: (m) => {
        const { result, a, b, c } = threeSources(m);
        return { result, a: a.orMinus(), b: b.orMinus(), c: c.orMinus() };
      },
      operandRules: oneCarryIn,
    }),
  },
});

export const SCALAR_VIDEO = [
  scalarFamily("vadd", arithmetic),
  scalarFamily("vsub", arithmetic),
  scalarFamily("vabsdiff", arithmetic),
  scalarFamily("vmin", arithmetic),
  scalarFamily("vmax", arithmetic),
  scalarFamily("vshl", shifting),
  scalarFamily("vshr", shifting),
  vmad,
  scalarFamily("vset", comparing),
] as const;
