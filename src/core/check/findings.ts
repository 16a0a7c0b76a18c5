import type { Gate, Need } from "../isa/gates.ts";
import type { PtxSymbol } from "../semantics/symbols.ts";
import type { Code } from "./codes.ts";

export type Severity = "error" | "warning" | "info";

/** A message that names the line of a declaration. The line is filled in late, because edits above move it. */
export interface Referring {
  readonly symbol: PtxSymbol;
  word(line: number): string;
}

export type Message = string | Referring;

/** A diagnostic before it has a place in the document: its offsets count in its chunk's tree. */
export interface Finding {
  readonly severity: Severity;
  readonly code: Code;
  readonly start: number;
  readonly end: number;
  readonly message: Message;
  /** For a closed gate: all those of the same feature, which a new header must open together. */
  readonly gates?: readonly Gate[];
}

/** A place that uses something gated, whether or not the gates are open. Its offsets count in its chunk's tree. */
export interface FeatureUse {
  readonly needs: readonly Need[];
  subjectOf(need: Need): string;
  readonly start: number;
  readonly end: number;
}

export interface Fix {
  title: string;
  edits: { start: number; end: number; text: string }[];
}

export interface Problem {
  /** An error is what ptxas would refuse. */
  severity: Severity;
  code: Code;
  message: string;
  start: number;
  end: number;
  /** From 1. */
  line: number;
  /** From 1. */
  column: number;
}

export interface Diagnostic extends Problem {
  /** Best first. Each removes the fault. They are worked out when first read. */
  readonly fixes: Fix[];
}
