import { oneOf, reads, removed } from "../../declare.ts";

/** ptxas takes `.sync` as a modifier that may stand anywhere, not as part of the opcode. */
export const sync = oneOf("sync");

/** The lanes that take part, one bit each. */
export const mask = reads("u32").typed("fixed");

/** From Volta on a warp's threads run independently, so an instruction must name those that it waits for. */
export const needsLockstep = (opcode: string) =>
  removed("6.4", { from: "sm_70", advice: `Write \`${opcode}.sync\`, with a mask of lanes as its last operand.` });
