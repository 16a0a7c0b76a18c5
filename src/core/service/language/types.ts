// What the editor's features exchange with the worker. In prose, backquotes mark code and all else is plain text.
import type { Access } from "../../isa/operands.ts";
import type { Edit, Span } from "../types.ts";

export interface Explanation {
  /** PTX that heads it: a declaration, a syntax line or a mnemonic. */
  code?: string;
  /** Text from the document that is no PTX, such as a path. */
  verbatim?: string;
  paragraphs: string[];
  /** Its section in NVIDIA's manual. */
  manual?: string;
}

export interface Hover extends Span, Explanation {
  /** The symbol's name, where it is one. */
  name?: string;
}

export type WordKind =
  | "opcode"
  | "modifier"
  | "type"
  | "directive"
  | "value"
  | "register"
  | "specialRegister"
  | "variable"
  | "function"
  | "label"
  | "section";

export interface Completion {
  label: string;
  kind: WordKind;
  /** A few words to stand beside the label. */
  detail: string;
  explanation?: Explanation;
  /** What to write, where that is more than the label. */
  text?: string;
}

/** The span is the word that an item replaces. The best items come first. */
export interface Completions extends Span {
  items: Completion[];
  /** The items depend on the letters typed so far, so the next letter needs a new list. */
  isPartial: boolean;
}

export interface Signature {
  label: string;
  about: string;
  /** The spans are in the label. */
  operands: (Span & { about: string })[];
  active: number;
}

export interface Occurrence extends Span {
  /** Not set where the instruction is unknown, or the name stands outside one. */
  use?: Access | "declaration";
}

export interface Refusal {
  refusal: string;
}

/** The edits ascend. */
export type Renaming = { edits: Edit[] } | Refusal;

export interface OutlineItem extends Span {
  name: string;
  nameSpan: Span;
  kind: WordKind;
  children: OutlineItem[];
}

/** Lines count from 1. The first stays visible. */
export interface Fold {
  first: number;
  last: number;
  isComment: boolean;
}
