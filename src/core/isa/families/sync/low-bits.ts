import type { Operand } from "../../operands.ts";
import type { ValueSet } from "../../values.ts";

/** Like `within`, where ptxas judges only a constant's low 32 bits. Higher ones get a warning. */
export function withinLowBits(operand: Operand<"value">, values: ValueSet): Operand<"value"> {
  const passes = (value: number): boolean => values.has(value >>> 0);
  const isCutDown = (value: number): boolean => passes(value) && !values.has(value);
  return operand.within({ ...values, has: passes }).usuallyWithin({ ...values, has: (value) => !isCutDown(value) });
}
