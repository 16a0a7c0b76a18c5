import type { Char } from "../syntax/characters.ts";
import type { NodeId, Tree } from "../syntax/tree.ts";
import { resized } from "../syntax/word-table.ts";

export type TokenKind =
  | "opcode"
  | "modifier"
  | "directive"
  | "name"
  | "number"
  | "string"
  | "operator"
  | "punctuation"
  | "comment"
  | "preprocessor"
  | "unparsed"
  | "whitespace";

export interface Token {
  readonly kind: TokenKind;
  readonly text: string;
}

const encoder = new TextEncoder();

/** Text that the printer supplies itself, encoded once. */
export class Word {
  readonly bytes: Uint8Array;

  constructor(readonly text: string) {
    this.bytes = encoder.encode(text);
  }
}

/** Where the printer writes. */
export interface Sink {
  /** A stretch of the tree's text. */
  copy(kind: TokenKind, tree: Tree, start: number, end: number): void;
  word(kind: TokenKind, word: Word): void;
  mnemonic(word: Word): void;
  punctuation(char: Char): void;
  whitespace(char: Char, count: number): void;
  /** What is written between these two calls is the node's text. */
  enter(node: NodeId): void;
  leave(node: NodeId): void;
}

/** Up to this length a loop beats the call that copies in bulk. */
const SHORT = 48;

/** Writes UTF-8 and decodes it once, which is six times as fast as joining strings. */
export class TextSink implements Sink {
  private bytes: Uint8Array;
  private size = 0;

  constructor(expectedLength: number) {
    this.bytes = new Uint8Array(expectedLength + 64);
  }

  get byteLength(): number {
    return this.size;
  }

  private reserve(count: number): Uint8Array {
    const needed = this.size + count;
    if (needed > this.bytes.length) this.bytes = resized(this.bytes, new Uint8Array(2 * needed));
    return this.bytes;
  }

  private append(from: Uint8Array, start: number, end: number): void {
    const bytes = this.reserve(end - start);
    let at = this.size;
    this.size = at + end - start;
    if (end - start > SHORT) bytes.set(from.subarray(start, end), at);
    else for (let i = start; i < end; i++) bytes[at++] = from[i];
  }

  copy(kind: TokenKind, tree: Tree, start: number, end: number): void {
    if (tree.isAscii || kind === "name" || kind === "number") this.append(tree.bytes, start, end);
    else this.word(kind, new Word(tree.text.slice(start, end)));
  }

  word(_kind: TokenKind, { bytes }: Word): void {
    this.append(bytes, 0, bytes.length);
  }

  mnemonic({ bytes }: Word): void {
    this.append(bytes, 0, bytes.length);
  }

  punctuation(char: Char): void {
    this.reserve(1)[this.size++] = char;
  }

  whitespace(char: Char, count: number): void {
    const bytes = this.reserve(count);
    for (let i = 0; i < count; i++) bytes[this.size++] = char;
  }

  enter(_node: NodeId): void {}
  leave(_node: NodeId): void {}

  text(): string {
    return new TextDecoder().decode(this.bytes.subarray(0, this.size));
  }
}

/** Half a surrogate pair has no UTF-8, so printed text has U+FFFD for it, and tokens must agree. */
const wellFormed = (text: string): string => text.replace(/\p{Surrogate}/gu, "\ufffd");

export class TokenSink implements Sink {
  readonly tokens: Token[] = [];

  constructor(private readonly isSpaced: boolean) {}

  copy(kind: TokenKind, tree: Tree, start: number, end: number): void {
    const text = tree.text.slice(start, end);
    this.tokens.push({ kind, text: tree.isAscii ? text : wellFormed(text) });
  }

  word(kind: TokenKind, { text }: Word): void {
    this.tokens.push({ kind, text: wellFormed(text) });
  }

  mnemonic({ text }: Word): void {
    for (const word of text.split(/(?=\.)/))
      this.tokens.push({ kind: word[0] === "." ? "modifier" : "opcode", text: word });
  }

  punctuation(char: Char): void {
    this.tokens.push({ kind: "punctuation", text: String.fromCharCode(char) });
  }

  whitespace(char: Char, count: number): void {
    if (!this.isSpaced || count === 0) return;
    const before = this.tokens.at(-1)?.kind === "whitespace" ? this.tokens.pop()?.text : "";
    this.tokens.push({ kind: "whitespace", text: before + String.fromCharCode(char).repeat(count) });
  }

  enter(): void {}
  leave(): void {}
}

/** Writes nothing, and tells `visit` where each node's text lies in the output, in UTF-16 units. Children come first. */
export class SpanSink implements Sink {
  length = 0;
  private readonly starts: number[] = [];

  constructor(private readonly visit: (node: NodeId, start: number, end: number) => void) {}

  copy(_kind: TokenKind, _tree: Tree, start: number, end: number): void {
    this.length += end - start;
  }

  word(_kind: TokenKind, { text }: Word): void {
    this.length += text.length;
  }

  mnemonic({ text }: Word): void {
    this.length += text.length;
  }

  punctuation(): void {
    this.length++;
  }

  whitespace(_char: Char, count: number): void {
    this.length += count;
  }

  enter(): void {
    this.starts.push(this.length);
  }

  leave(node: NodeId): void {
    this.visit(node, this.starts.pop() as number, this.length);
  }
}
