import type { Mark } from "../../analysis/diff/marks.ts";
import type { Span } from "../types.ts";

export type Side = "before" | "after";

export interface CompareOptions {
  /** Which side the second text is. The source is the other. */
  side: Side;
  /** Whether the equal lines of a changed function are all listed. */
  showsAll: boolean;
  /** One column, where two would not fit. */
  isUnified: boolean;
}

export interface ComparedUnit {
  /** None for what lies outside functions. */
  name?: string;
  /** Set where a single kernel is paired with one of another name. */
  formerName?: string;
  status: "equal" | "changed" | "added" | "removed";
  changes: number;
  /** The row of its first change. */
  row?: number;
  /** Where it starts in the source. */
  span?: Span;
}

export interface ComparedLine {
  line: number;
  indent: number;
  text: string;
  marks: Mark[];
}

export type CompareRow =
  | { kind: "heading"; unit: ComparedUnit }
  | { kind: "fold"; count: number; span?: Span }
  | { kind: "equal" | "differs"; before?: ComparedLine; after?: ComparedLine };

export interface MixChange {
  category: string;
  before: number;
  after: number;
}

export interface CompareDetail {
  index: number;
  row: CompareRow;
  unit: ComparedUnit;
  /** How many changes start at or before the row. */
  change: number;
  /** Of the row's function. The largest change comes first. */
  mix: MixChange[];
  /** The row's statement in the source. */
  span?: Span;
}
