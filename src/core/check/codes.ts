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

type HeaderCode =
  "missing-header" | "header-order" | "unknown-version" | "unknown-target" | "target-option" | "address-size";

type DeclarationCode =
  | "bad-declaration"
  | "bad-alignment"
  | "bad-attribute"
  | "bad-initializer"
  | "bad-parameter"
  | "incomplete-array"
  | "parameters-too-large"
  | "reserved-name"
  | "conflicting-declaration"
  | "undefined-function";

type DirectiveCode =
  | "outside-function"
  | "misplaced"
  | "bad-directive"
  | "conflicting-directives"
  | "bad-alias"
  | "bad-debug-info"
  | "needs-preprocessor";

type CallCode = "call-target" | "call-arity" | "call-argument";

type PasteCode = "asm-input-written" | "not-ptx";

type ModuleCode = HeaderCode | DeclarationCode | DirectiveCode | CallCode;

export type Code = SyntaxCode | InstructionCode | GateCode | NameCode | ModuleCode | PasteCode;
