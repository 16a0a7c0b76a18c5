import { Char, NAME_PART, NAME_START } from "./characters.ts";
import { findKeyword, type Keyword, type Role, UNKNOWN_KEYWORD } from "./keywords.ts";
import { Flag, Kind } from "./kinds.ts";
import { Lexer } from "./lexer.ts";
import { MAX_NESTING } from "./limits.ts";
import { type NodeId, TreeBuilder } from "./tree.ts";

export type SyntaxCode =
  | "syntax"
  | "missing-semicolon"
  | "missing-comma"
  | "missing-brace"
  | "unclosed-block"
  | "unclosed-function"
  | "unmatched-brace"
  | "unclosed-comment"
  | "unknown-directive"
  | "bad-literal"
  | "too-deep"
  | "nul-character";

export interface SyntaxProblem {
  readonly code: SyntaxCode;
  readonly start: number;
  readonly end: number;
  readonly message: string;
  /** A missing semicolon that would be the text's last token. */
  readonly isAtEnd?: boolean;
}

/** Compiler output has a node for every seven or eight characters. */
const CHARACTERS_PER_NODE = 7;
const LONGEST_QUOTE = 60;

/** A mangled name stays whole, so that the page can demangle it. */
export function quoted(text: string): string {
  return `\`${text.length > LONGEST_QUOTE && !/^_Z\w{1,4000}$/.test(text) ? `${text.slice(0, LONGEST_QUOTE)}…` : text}\``;
}

/** The state and the small steps that the functions in `grammar/` share. */
export class Parser extends Lexer {
  readonly out: TreeBuilder;
  problems: SyntaxProblem[] = [];
  /** Why the current statement does not parse. While it is set the input seems to have ended, so rules unwind. */
  failure: SyntaxProblem | undefined = undefined;
  /** The furthest offset looked at before going back. */
  furthest = 0;
  statementStart = 0;
  blockDepth = 0;
  expressionDepth = 0;

  constructor(text: string) {
    super(text);
    this.out = new TreeBuilder(text.length / CHARACTERS_PER_NODE);
    this.advance(0);
  }

  /** A method, so that TypeScript does not go on narrowing `char` after the parser has moved. */
  at(char: Char): boolean {
    return this.char === char;
  }

  eat(char: Char): boolean {
    if (this.char !== char) return false;
    this.advance(this.start + 1);
    return true;
  }

  expect(char: Char): void {
    if (!this.eat(char)) this.expected(`\`${String.fromCharCode(char)}\``);
  }

  /** Consumes a word that is reserved where it stands, such as `inlined_at`. */
  eatWord(word: string): boolean {
    if (!NAME_START[this.char] || this.text.slice(this.start, this.nameEnd()) !== word) return false;
    this.advance(this.start + word.length);
    return true;
  }

  open(kind: Kind): NodeId {
    return this.out.open(kind, this.start);
  }

  close(node: NodeId): void {
    this.out.close(node, this.previousEnd);
  }

  /** Consumes the text up to `end` as a leaf. */
  take(kind: Kind, end: number): NodeId {
    const node = this.out.leaf(kind, this.start, end);
    this.advance(end);
    return node;
  }

  keyword(): Keyword {
    return this.char === Char.Dot ? findKeyword(this.bytes, this.start, this.dottedWordEnd()) : UNKNOWN_KEYWORD;
  }

  takeKeyword(kind: Kind, keyword: Keyword): void {
    this.out.setKeyword(this.take(kind, this.start + 1 + keyword.name.length), keyword);
  }

  /** Takes the keyword here as a leaf if it has the role. */
  eatKeyword(role: Role, kind: Kind): boolean {
    const keyword = this.keyword();
    if (keyword.role === role) this.takeKeyword(kind, keyword);
    return keyword.role === role;
  }

  /** Consumes a keyword that the parent's kind already implies. */
  skipKeyword(): void {
    this.advance(this.dottedWordEnd());
  }

  dottedWord(what: string): void {
    if (this.char === Char.Dot && NAME_PART[this.bytes[this.start + 1]]) this.take(Kind.Keyword, this.dottedWordEnd());
    else this.expected(what);
  }

  name(what: string): void {
    const end = this.nameEnd();
    const isLoneSigil = end === this.start + 1 && (this.char < Char.Zero || this.char === Char.Underscore);
    if (NAME_START[this.char] && !isLoneSigil) this.take(Kind.Name, end);
    else this.expected(what);
  }

  /** Enters one more level of an expression or initialiser; the caller restores `expressionDepth`. */
  deepen(): void {
    if (++this.expressionDepth > MAX_NESTING) this.fail("too-deep", `This is nested more than ${MAX_NESTING} deep.`);
  }

  report(code: SyntaxCode, start: number, end: number, message: string): void {
    this.problems.push({ code, start, end, message });
  }

  fail(code: SyntaxCode, message: string, start = this.start, end = this.tokenEnd()): void {
    this.failure ??= { code, start, end, message };
    this.char = Char.End;
  }

  expected(what: string): void {
    if (this.failure) return;
    // What is missing belongs after the previous token, not on whatever line comes next.
    if (
      this.char === Char.End ||
      (this.start > this.statementStart && this.atLineStart() && this.char !== Char.Foreign)
    ) {
      this.fail("syntax", `Expected ${what} here.`, this.previousEnd, this.previousEnd);
    } else {
      this.fail("syntax", `Expected ${what}, but found ${this.describeToken()}.`);
    }
  }

  describeToken(): string {
    const token = this.text.slice(this.start, this.tokenEnd());
    if (this.char > Char.Space && this.char < Char.Foreign) return quoted(token);
    const code = (token.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
    return `the character U+${code}, which PTX allows only in comments and strings`;
  }

  /** Ends a statement. At the end of a line the statement is sound, and so is what follows. */
  semicolon(alternative?: string): void {
    if (this.eat(Char.Semicolon) || this.failure) return;
    if (this.char === Char.End || this.char === Char.CloseBrace || this.atLineStart()) {
      const message = "This statement needs a `;` at its end.";
      const at = this.previousEnd;
      this.problems.push({ code: "missing-semicolon", start: at, end: at, message, isAtEnd: this.char === Char.End });
    } else {
      this.expected(alternative ? `${alternative} or \`;\`` : "`;`");
    }
  }

  /** Moves the comments passed so far into the tree, or only those that belong to the previous token's line. */
  placeComments(onlyTrailing = false): void {
    let placed = 0;
    for (const { start, end, newlinesBefore } of this.comments) {
      const isTrailing = this.previousEnd > 0 && (newlinesBefore === 0 || start < this.previousEnd);
      if (onlyTrailing && !isTrailing) break;
      const node = this.out.leaf(Kind.Comment, start, end);
      if (isTrailing) this.out.flag(node, Flag.Trailing);
      else if (newlinesBefore > 1) this.out.flag(node, Flag.BlankLineBefore);
      if (this.isOpenComment(start, end)) {
        this.report("unclosed-comment", start, start + 2, "This comment is never closed with `*/`.");
      }
      placed++;
    }
    this.comments = this.comments.slice(placed);
  }

  private isOpenComment(start: number, end: number): boolean {
    return this.bytes[start + 1] === Char.Star && (end - start < 4 || !this.text.endsWith("*/", end));
  }

  endsInOpenComment(): boolean {
    const last = this.comments.at(-1);
    return last ? this.isOpenComment(last.start, last.end) : this.problems.at(-1)?.code === "unclosed-comment";
  }
}
