// The instructions that pick out lanes of a warp.
import { family, form, oneOf, reads, since, writes } from "../../declare.ts";
import { mask, sync } from "./members.ts";

const type = oneOf("b32", "b64");

export const match = family("match.sync", {
  opcode: "match",
  needs: since("6.0", "sm_70"),
  forms: {
    any: form({
      slots: { mode: oneOf("any"), sync, type },
      operands: (m) => ({ result: writes("u32"), value: reads(m.type), mask }),
    }),
    all: form({
      slots: { mode: oneOf("all"), sync, type },
      operands: (m) => ({ result: writes("u32").orSink().withPredicate("allowed"), value: reads(m.type), mask }),
    }),
  },
});

export const activemask = family("activemask", {
  needs: since("6.2", "sm_30"),
  forms: { query: form({ slots: { type: oneOf("b32") }, operands: () => ({ result: writes("b32") }) }) },
});

export const elect = family("elect.sync", {
  opcode: "elect",
  needs: since("8.0", "sm_90"),
  forms: {
    elect: form({
      slots: { sync },
      operands: () => ({ leader: writes("u32").orSink().withPredicate("required"), mask }),
    }),
  },
});
