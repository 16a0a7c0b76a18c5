import { flag, oneOf, reads, writes } from "../../declare.ts";

export const wordType = oneOf("u32", "s32");
export const saturate = flag("sat");
export const threeTypes = { dType: wordType, aType: wordType, bType: wordType };
export const comparing = { aType: wordType, bType: wordType, comparison: oneOf("eq", "ne", "lt", "le", "gt", "ge") };

/** A comparison has no `dType`: its result is unsigned. */
export interface WordTypes {
  readonly dType?: "u32" | "s32";
  readonly aType: "u32" | "s32";
  readonly bType: "u32" | "s32";
}

/** The four operands before their selectors, which take the place of a vector's component and of an offset. */
export function wordOperands({ dType, aType, bType }: WordTypes) {
  const typing = dType ? "instruction" : "fixed";
  return {
    result: writes(dType ?? "u32")
      .typed(typing)
      .refusing("component"),
    a: reads(aType).refusing("component", "offset"),
    b: reads(bType).refusing("component", "offset"),
    c: reads(dType ?? "u32")
      .typed(typing)
      .refusing("component"),
  };
}
