import { because, family, fault, flag, form, oneOf, since, undocumented } from "../../declare.ts";
import type { TypeName } from "../../types.ts";
import { saturatesOnly } from "./add.ts";
import { productHalf, saturatesHighHalfOnly } from "./multiply.ts";
import { binary, ternary } from "./operands.ts";
import { ignores, integer, saturate } from "./slots.ts";

const WIDE_CARRY = since("4.3", "sm_20");
const MULTIPLY_WITH_CARRY = since("3.0", "sm_20");

const carryOutSlots = {
  carryOut: oneOf("cc"),
  type: oneOf("u32", "s32", "u64", "s64").where({ u64: WIDE_CARRY, s64: WIDE_CARRY }),
};

const carryInSlots = {
  carryOut: flag("cc"),
  saturate: saturate.needs(undocumented),
  type: integer.where({ u16: undocumented, s16: undocumented }),
};

interface CarryIn {
  readonly carryOut: boolean;
  readonly saturate: boolean;
  readonly type: TypeName;
}

function carryOutFits(m: CarryIn) {
  if (!m.carryOut) return false;
  if (m.saturate) return fault("sat", "A clamped result has no carry: drop `.sat` or `.cc`.");
  return m.type.endsWith("16") && fault(m.type, "`.cc` needs a 32-bit or 64-bit type: use `.u32` or `.u64`.");
}

/** ptxas gates 64 bits only where a carry is written. */
const wideCarryNeeds = (m: CarryIn) => m.carryOut && m.type.endsWith("64") && because(m.type, WIDE_CARRY);

const withCarryOut = { integer: form({ slots: carryOutSlots, operands: binary }) };

const withCarryIn = {
  integer: form({
    slots: carryInSlots,
    operands: binary,
    rules: (m) => [carryOutFits(m), saturatesOnly(m, "s32")],
    needsFor: wideCarryNeeds,
  }),
};

export const addCc = family("add.cc", { opcode: "add", needs: since("1.2"), ignores, forms: withCarryOut });
export const addc = family("addc", { needs: since("1.2"), forms: withCarryIn });
export const subCc = family("sub.cc", { opcode: "sub", needs: since("1.3"), ignores, forms: withCarryOut });
export const subc = family("subc", { needs: since("1.3"), forms: withCarryIn });

export const madCc = family("mad.cc", {
  opcode: "mad",
  needs: MULTIPLY_WITH_CARRY,
  forms: { integer: form({ slots: { mode: productHalf, ...carryOutSlots }, operands: ternary }) },
});

export const madc = family("madc", {
  needs: MULTIPLY_WITH_CARRY,
  forms: {
    integer: form({
      slots: { mode: productHalf, ...carryInSlots },
      operands: ternary,
      rules: (m) => [carryOutFits(m), saturatesHighHalfOnly(m)],
      needsFor: wideCarryNeeds,
    }),
  },
});
