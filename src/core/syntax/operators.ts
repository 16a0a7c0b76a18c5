/** From the loosest binding to the tightest, as in C. `?:` is looser than all of them. */
const LEVELS = [
  ["||"],
  ["&&"],
  ["|"],
  ["^"],
  ["&"],
  ["==", "!="],
  ["<", ">", "<=", ">="],
  ["<<", ">>"],
  ["+", "-"],
  ["*", "/", "%"],
] as const;

export type BinaryOperator = (typeof LEVELS)[number][number];
export type UnaryOperator = "+" | "-" | "!" | "~";

export const CONDITIONAL_PRECEDENCE = 0;
export const UNARY_PRECEDENCE = LEVELS.length + 1;

export const BINARY_PRECEDENCE: ReadonlyMap<string, number> = new Map(
  LEVELS.flatMap((operators, level) => operators.map((operator) => [operator, level + 1] as const)),
);
