import { among, family, form, loadsFrom, maybe, optional, reads, since, writes } from "../../declare.ts";
import type { Operands } from "../../operands.ts";
import { ownSharedSpace } from "../shared.ts";
import { orderingIsWhole, RELAXED, scope, type } from "./mbarrier-parts.ts";

const slots = {
  semantics: maybe("acquire", "relaxed").where({ acquire: since("8.0"), relaxed: RELAXED }),
  scope,
  space: ownSharedSpace,
  type,
};

const test = (space: string | undefined) => ({
  isComplete: writes("pred"),
  barrier: loadsFrom(space, ["shared"]).refusing("special"),
});

const waitForms = <Last extends Operands>(name: string, last: Last) => ({
  state: form({
    slots,
    operands: (m) => ({ ...test(m.space), state: reads("u64"), ...last }),
    rules: orderingIsWhole(name, slots),
  }),
  parity: form({
    opcode: `${name}.parity`,
    needs: since("7.1"),
    slots,
    operands: (m) => ({ ...test(m.space), parity: reads("u32").within(among(0, 1)), ...last }),
    rules: orderingIsWhole(name, slots),
  }),
});

export const mbarrierTestWait = family("mbarrier.test_wait", {
  needs: since("7.0", "sm_80"),
  forms: waitForms("mbarrier.test_wait", {}),
});

export const mbarrierTryWait = family("mbarrier.try_wait", {
  needs: since("7.8", "sm_90"),
  forms: waitForms("mbarrier.try_wait", { timeLimit: optional(reads("u32")) }),
});
