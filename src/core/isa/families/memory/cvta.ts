import { family, form, oneOf, reads, since, writes } from "../../declare.ts";
import { spaceOfVariables } from "../../operands.ts";
import { SHARED_SCOPES } from "../shared.ts";

const slots = {
  space: oneOf("const", "global", "local", "shared", "shared::cta", "shared::cluster", "param", "param::entry").where({
    ...SHARED_SCOPES,
    const: since("3.1"),
    param: since("7.7", "sm_70"),
    "param::entry": since("8.3", "sm_70"),
  }),
  size: oneOf("u32", "u64"),
};

export const cvta = family("cvta", {
  needs: since("2.0", "sm_20"),
  forms: {
    toGeneric: form({
      slots,
      operands: (m) => ({ result: writes(m.size), address: reads(m.size).orVariable(spaceOfVariables(m.space)) }),
    }),
    fromGeneric: form({
      opcode: "cvta.to",
      slots,
      operands: (m) => ({ result: writes(m.size), address: reads(m.size) }),
    }),
  },
});
