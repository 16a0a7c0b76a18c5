import type { Binding } from "./bindings.ts";

/** What ptxas said about a line of a piece, in the log that it came from. */
export interface LoggedMessage {
  /** From 1. */
  line: number;
  severity: "error" | "warning";
  message: string;
}

/** PTX that was found inside something else. */
export interface Piece {
  /** Tells it from the other pieces of the same text. */
  label: string;
  text: string;
  /** What was done to get it, outermost first. Backquotes mark code. */
  notes: string[];
  /** The operands of inline asm, for `check`. */
  bindings: Binding[];
  messages: LoggedMessage[];
  /** Set on the two sides of a diff. */
  side?: "old" | "new";
}

/** Gives the PTX in a text that has lost one wrapper: its pieces, the text itself, or nothing. */
export type Search = (text: string) => Piece[];

/** Takes off one kind of wrapper. `code` is `text` with its comments blanked. */
export type Unwrapper = (input: { text: string; code: string }, search: Search) => Piece[];

export function pieceOf(text: string, rest: Partial<Piece> = {}): Piece {
  return { label: "", text, notes: [], bindings: [], messages: [], ...rest };
}

export const joinLabels = (...labels: (string | undefined)[]): string => labels.filter(Boolean).join(" · ");

/** The pieces, as found inside one more wrapper. */
export function within(pieces: Piece[], note: string, label?: string): Piece[] {
  return pieces.map((piece) => ({ ...piece, label: joinLabels(label, piece.label), notes: [note, ...piece.notes] }));
}
