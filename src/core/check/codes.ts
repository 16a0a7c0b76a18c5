import type { SyntaxCode } from "../syntax/parser.ts";

type InstructionCode =
  | "unknown-opcode"
  | "illegal-modifier"
  | "missing-modifier"
  | "repeated-modifier"
  | "conflicting-modifiers"
  | "modifier-order"
  | "operand-count"
  | "operand-kind"
  | "operand-type"
  | "operand-value"
  | "operand-rule"
  | "vector-length"
  | "selector"
  | "state-space"
  | "bad-constant";

type GateCode = "needs-version" | "needs-target" | "removed" | "undocumented";

type NameCode = "undeclared" | "duplicate-name";

type ModuleCode = "missing-header" | "outside-function";

export type Code = SyntaxCode | InstructionCode | GateCode | NameCode | ModuleCode;
