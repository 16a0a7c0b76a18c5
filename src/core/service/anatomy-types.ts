import type { Severity } from "../check/findings.ts";
import type { Overview } from "../explain/overview.ts";
import type { Edit, Place, Span } from "./types.ts";

/** A name in a part, and what it is. */
export interface Mention {
  name: string;
  /** As ".reg .b32", or the meaning of a special register. */
  what: string;
  declared?: Span & { line: number };
  /** Its entry in the reference. */
  reference?: string;
}

export interface Part {
  /** Unique in its statement, and the same after a swap. */
  key: string;
  group: "guard" | "opcode" | "modifier" | "operand";
  /** `omitted` may be left out, and `missing` may not. Neither has a `target`. */
  state: "written" | "omitted" | "missing";
  text: string;
  place: Place;
  /** The slot or the role. */
  label: string;
  /** Of this value; for an omitted slot, the default. */
  meaning: string;
  /** What the slot chooses. */
  about?: string;
  /** Of an operand: read or written, and its type. */
  facts?: string;
  mentions?: Mention[];
  /** The checker finds fault with it. */
  severity?: Severity;
  /** What a faulty or missing operand must be. */
  wanted?: string;
  /** `choices` has something to offer for its key. */
  hasMenu?: boolean;
  target?: Span;
  selected?: boolean;
}

export interface Sibling {
  id: string;
  title: string;
  detail: string;
}

/** A statement as labelled parts. */
export interface Anatomy {
  parts: Part[];
  /** None where the table does not know the statement. */
  overview?: Overview;
  /** The overview is of the nearest form, which the instruction does not match. */
  isNearest?: boolean;
  /** The reference has no entry for it. */
  isUndocumented?: boolean;
  siblings?: Sibling[];
  problems: { severity: Severity; message: string }[];
}

/** One item of a modifier's menu. */
export interface ModifierChoice {
  /** With its dot; empty to leave the slot out. */
  text: string;
  meaning: string;
  isCurrent: boolean;
  /** The whole new mnemonic, where other modifiers must change too. */
  becomes?: string;
  /** The form that it leads to, where that is another. */
  form?: string;
  /** What it needs that the module's header does not give. */
  needs?: string;
  /** The operands that then change, as "result: 4 × f32". */
  operands: string[];
  edit: Edit;
}
