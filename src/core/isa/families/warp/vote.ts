import { family, form, oneOf, reads, since, writes } from "../../declare.ts";
import { mask, needsLockstep, sync } from "./members.ts";

const reduce = { mode: oneOf("all", "any", "uni"), type: oneOf("pred") };
const ballot = { mode: oneOf("ballot").needs(since("2.0", "sm_20")), type: oneOf("b32") };
const operands = (m: { type: "pred" | "b32" }) => ({ result: writes(m.type), condition: reads("pred") });
const maskedOperands = (m: { type: "pred" | "b32" }) => ({ ...operands(m), mask });

export const vote = family("vote", {
  needs: [since("1.2", "sm_12"), needsLockstep("vote")],
  forms: { reduce: form({ slots: reduce, operands }), ballot: form({ slots: ballot, operands }) },
});

export const voteSync = family("vote.sync", {
  opcode: "vote",
  needs: since("6.0", "sm_30"),
  forms: {
    reduce: form({ slots: { sync, ...reduce }, operands: maskedOperands }),
    ballot: form({ slots: { sync, ...ballot }, operands: maskedOperands }),
  },
});
