import { Char } from "../syntax/characters.ts";
import type { NodeId, Tree } from "../syntax/tree.ts";
import type { Mnemonics } from "./mnemonics.ts";
import type { Omissions } from "./omissions.ts";
import { type Sink, type TokenKind, Word } from "./sinks.ts";

const INDENT = 4;

/** Lines, spaces and leaves of one tree: the steps that the printing functions share. */
export class Writer {
  depth = 0;
  /** Whether the line that is being written has text on it. */
  isMidLine = false;
  /** Whether what is on the line runs to its end, as `//` does. */
  isLineSealed = false;

  constructor(
    readonly tree: Tree,
    readonly sink: Sink,
    readonly isCompact: boolean,
    readonly mnemonics: Mnemonics,
    readonly omit?: Omissions,
  ) {}

  endLine(): void {
    if (this.isMidLine) this.sink.whitespace(Char.Newline, 1);
    this.isMidLine = false;
    this.isLineSealed = false;
  }

  startLine(depth = this.depth, afterBlankLine = false): void {
    this.endLine();
    this.isMidLine = true;
    if (this.isCompact) return;
    if (afterBlankLine) this.sink.whitespace(Char.Newline, 1);
    this.sink.whitespace(Char.Space, depth * INDENT);
  }

  space(): void {
    this.sink.whitespace(Char.Space, 1);
  }

  optionalSpace(): void {
    if (!this.isCompact) this.space();
  }

  comma(): void {
    this.sink.punctuation(Char.Comma);
    this.optionalSpace();
  }

  leaf(kind: TokenKind, node: NodeId): void {
    this.sink.copy(kind, this.tree, this.tree.start(node), this.tree.end(node));
  }

  /** A leaf that may span lines, which end the same way as all others. */
  multilineLeaf(kind: TokenKind, node: NodeId): void {
    const text = this.tree.textOf(node);
    if (text.includes("\r")) this.sink.word(kind, new Word(text.replace(/\r+\n/g, "\n")));
    else this.leaf(kind, node);
  }

  directive(word: Word): void {
    this.sink.word("directive", word);
  }
}
