import { family, form, oneOf, reads, since, writes } from "../../declare.ts";
import { mask, needsLockstep, sync } from "./members.ts";

const slots = { mode: oneOf("up", "down", "bfly", "idx"), type: oneOf("b32") };
const operands = {
  result: writes("b32").withPredicate("allowed"),
  value: reads("b32"),
  lane: reads("b32"),
  bounds: reads("b32"),
};

export const shfl = family("shfl", {
  needs: [since("3.0", "sm_30"), needsLockstep("shfl")],
  forms: { shuffle: form({ slots, operands: () => operands }) },
});

export const shflSync = family("shfl.sync", {
  opcode: "shfl",
  needs: since("6.0", "sm_30"),
  forms: { shuffle: form({ slots: { sync, ...slots }, operands: () => ({ ...operands, mask }) }) },
});
