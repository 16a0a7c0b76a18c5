import { flag, maybe, oneOf, since } from "../../declare.ts";
import type { Operand } from "../../operands.ts";
import type { Slot } from "../../slots.ts";

export const LAYOUTS = ["row", "col"];
export const VECTOR_SIZES = ["v2", "v4"];

export const syncAligned = { sync: oneOf("sync"), aligned: oneOf("aligned") };
export const anyLayouts = { aLayout: oneOf("row", "col"), bLayout: oneOf("row", "col") };
export const rowByColumn = { aLayout: oneOf("row"), bLayout: oneOf("col") };
export const saturate = flag("satfinite");
export const rounding = maybe("rn", "rz", "rm", "rp");

/** The four types of a product whose inputs share one choice of types, and whose accumulators share another. */
export function types<Accumulator extends Slot, Input extends Slot>(accumulator: Accumulator, input: Input) {
  return { dType: accumulator, aType: input, bType: input, cType: accumulator };
}

export const bitCounting = {
  op: oneOf("xor", "and").where({ and: since("7.1", "sm_80") }),
  popc: oneOf("popc").after("op"),
};

/** Most instructions also take a narrower register as an address. */
export const wideAddress = (address: Operand<"address">) =>
  address.inRegisters("b32", "u32", "s32", "b64", "u64", "s64");

export const sourceFormats = ["b6x16_p32", "b4x16_p64"] as const;
