import { family, form, oneOf, since } from "../../declare.ts";
import { comparing, saturate, threeTypes, type WordTypes, wordOperands } from "./words.ts";

const needs = since("3.0", "sm_30");
const accumulate = oneOf("add");

/** A source selector has a digit for each lane, which picks any lane of `a` and `b` together. */
function sourceSelectors(letter: string, lanes: number): string[] {
  const choices = 2 * lanes;
  return Array.from({ length: choices ** lanes }, (_, n) => letter + n.toString(choices).padStart(lanes, "0"));
}

/** A mask lists some of the lanes, from the highest down. */
function masks(letter: string, lanes: number): string[] {
  const descending = Array.from({ length: lanes }, (_, i) => lanes - 1 - i);
  const maskOf = (bits: number): string => letter + descending.filter((lane) => bits & (1 << lane)).join("");
  return Array.from({ length: 2 ** lanes - 1 }, (_, n) => maskOf(n + 1));
}

function laneOperands(letter: "h" | "b", lanes: number) {
  const description = `\`.${letter}\` and ${lanes} digits from 0 to ${2 * lanes - 1}`;
  // There are 4,096 byte selectors, so they are listed when first needed and not at start-up.
  let selectors: string[] | undefined;
  return (m: WordTypes) => {
    const { result, a, b, c } = wordOperands(m);
    selectors ??= sourceSelectors(letter, lanes);
    return {
      result: result.withSelector(masks(letter, lanes)),
      a: a.registerOnly().withSelector(selectors, "allowed", description),
      b: b.registerOnly().withSelector(selectors, "allowed", description),
      c: c.registerOnly().refusing("offset"),
    };
  };
}

const halves = laneOperands("h", 2);
const bytes = laneOperands("b", 4);

function arithmetic<const Name extends string>(name: Name, operands: typeof halves) {
  return family(name, {
    needs,
    forms: {
      merge: form({ slots: { ...threeTypes, saturate }, operands }),
      accumulate: form({ slots: { ...threeTypes, accumulate }, operands }),
    },
  });
}

function comparison<const Name extends string>(name: Name, operands: typeof halves) {
  return family(name, {
    needs,
    forms: {
      merge: form({ slots: comparing, operands }),
      accumulate: form({ slots: { ...comparing, accumulate }, operands }),
    },
  });
}

export const SIMD_VIDEO = [
  arithmetic("vadd2", halves),
  arithmetic("vsub2", halves),
  arithmetic("vavrg2", halves),
  arithmetic("vabsdiff2", halves),
  arithmetic("vmin2", halves),
  arithmetic("vmax2", halves),
  comparison("vset2", halves),
  arithmetic("vadd4", bytes),
  arithmetic("vsub4", bytes),
  arithmetic("vavrg4", bytes),
  arithmetic("vabsdiff4", bytes),
  arithmetic("vmin4", bytes),
  arithmetic("vmax4", bytes),
  comparison("vset4", bytes),
] as const;
