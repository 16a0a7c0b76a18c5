import { family, flag, form, oneOf, reads, since, writes } from "../../declare.ts";
import type { TypeName } from "../../types.ts";
import { mask, sync } from "./members.ts";

const operands = (m: { type: TypeName }) => ({
  result: writes(m.type).typed("fixed"),
  value: reads(m.type).typed("fixed"),
  mask,
});

export const redux = family("redux.sync", {
  opcode: "redux",
  needs: since("7.0", "sm_80"),
  forms: {
    arithmetic: form({ slots: { sync, op: oneOf("add", "min", "max"), type: oneOf("u32", "s32") }, operands }),
    bitwise: form({
      slots: { sync, op: oneOf("and", "or", "xor"), type: oneOf("b32") },
      operands: () => operands({ type: "u32" }),
    }),
    float: form({
      slots: {
        sync,
        op: oneOf("min", "max"),
        abs: flag("abs"),
        nan: flag("NaN"),
        type: oneOf("f32").needs(since("8.6", "sm_100f")),
      },
      operands,
    }),
  },
});
