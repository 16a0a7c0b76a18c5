// The plain data that crosses between the page and the worker. Offsets are UTF-16 units.

export interface Span {
  start: number;
  end: number;
}

/** A cursor or a range of the source. It stands for the innermost node around it. */
export interface Selection extends Span {
  /** Child indexes from the root, which choose among the nodes that span exactly this range. */
  node?: number[];
}

export type NodeSelection = Required<Selection>;

export interface Edit extends Span {
  text: string;
}

/** Past this many characters, an editor takes a whole new text faster than it takes the edit. */
export const LARGE_EDIT = 200_000;

/** Real C++ names stay far below this. A longer one is not demangled, which could hold up the page. */
export const MAX_MANGLED_LENGTH = 20_000;

/** A version and a target to check for, in place of the header's. */
export interface CheckAs {
  version?: string;
  target?: string;
}

/** A stretch of a list that stays in the worker. */
export interface Window<Row> {
  total: number;
  first: number;
  rows: Row[];
}

/** Where in a statement a piece of code stands, which decides its colours. */
export type Place = "start" | "mnemonic" | "directive" | "operands";
