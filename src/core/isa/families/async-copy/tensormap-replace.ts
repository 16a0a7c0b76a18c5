import {
  between,
  constant,
  family,
  fault,
  form,
  maybe,
  oneOf,
  operandNeeds,
  reads,
  since,
  storesTo,
} from "../../declare.ts";
import type { Slot } from "../../slots.ts";
import { BLACKWELL_FAMILIES } from "../shared.ts";

const slotsFor = <Field extends Slot, Type extends Slot>(field: Field, type: Type) => ({
  mode: oneOf("tile"),
  field,
  space: maybe("global", "shared::cta"),
  size: oneOf("b1024").unordered(),
  type,
});

const tensorMap = (space: string | undefined) => storesTo(space).inRegisters("b32", "u32", "s32", "b64", "u64", "s64");

const HIGHEST_VALUES = { elemtype: 15, interleave_layout: 2, swizzle_mode: 4, swizzle_atomicity: 3, fill_mode: 1 };

export const tensormapReplace = family("tensormap.replace", {
  needs: since("8.3", "sm_90a", ...BLACKWELL_FAMILIES),
  forms: {
    scalar: form({
      slots: slotsFor(oneOf("global_address", "rank"), oneOf("b32", "b64")),
      operands: (m) => ({ tensorMap: tensorMap(m.space), value: reads(m.type) }),
      rules: fieldHasItsWidth,
    }),
    perDimension: form({
      slots: slotsFor(oneOf("box_dim", "global_dim", "global_stride", "element_stride"), oneOf("b32", "b64")),
      operands: (m) => ({
        tensorMap: tensorMap(m.space),
        dimension: constant("u32", between(0, 4)),
        value: reads(m.type === "b32" ? "u32" : m.type).typed("instruction"),
      }),
      rules: fieldHasItsWidth,
    }),
    enumerated: form({
      slots: slotsFor(
        oneOf("elemtype", "interleave_layout", "swizzle_mode", "swizzle_atomicity", "fill_mode").where({
          swizzle_atomicity: since("8.6", ...BLACKWELL_FAMILIES),
        }),
        oneOf("b32"),
      ),
      operands: (m) => ({ tensorMap: tensorMap(m.space), value: constant("u32", between(0, HIGHEST_VALUES[m.field])) }),
      operandRules: (o, { field }) => {
        const value = o.value?.value ?? 0;
        const what = `The value ${value} for \`.${field}\``;
        return [
          field === "elemtype" && value >= 13 && operandNeeds("value", what, since("8.7", ...BLACKWELL_FAMILIES)),
          field === "swizzle_mode" && value === 4 && operandNeeds("value", what, since("8.8", "sm_103a")),
        ];
      },
    }),
  },
});

function fieldHasItsWidth({ field, type }: { field: string; type: string }) {
  const wanted = field === "global_address" || field === "global_stride" ? "b64" : "b32";
  return [type !== wanted && fault(type, `The field \`.${field}\` is \`.${wanted}\`, not \`.${type}\`.`)];
}
