import {
  BINARY_DIGIT,
  Char,
  DIGIT,
  HEX_DIGIT,
  MNEMONIC_PART,
  NAME_PART,
  NAME_START,
  OCTAL_DIGIT,
  toScannable,
} from "./characters.ts";
import { Kind } from "./kinds.ts";

export interface SkippedComment {
  readonly start: number;
  readonly end: number;
  readonly newlinesBefore: number;
}

const LOWER_CASE = 32;

/**
 * Stands on the first character of a token. The grammar knows from that character what it wants, asks where
 * such a token ends and advances there, so no token is ever stored or classified twice.
 */
export class Lexer {
  readonly bytes: Uint8Array;
  readonly isAscii: boolean;
  char: Char = Char.End;
  start = 0;
  previousEnd = 0;
  /** Line breaks between the previous token or comment and this token. */
  newlines = 0;
  /** Comments passed over that are not in the tree yet. */
  comments: SkippedComment[] = [];
  /** What the last `numberEnd` found. */
  numberKind: Kind = Kind.Integer;

  constructor(readonly text: string) {
    ({ bytes: this.bytes, isAscii: this.isAscii } = toScannable(text));
  }

  /** Consumes the text up to `end` and moves to the next token. */
  advance(end: number): void {
    const { bytes } = this;
    let at = end;
    let char = bytes[at];
    while (char === Char.Space || char === Char.Tab) char = bytes[++at];
    this.previousEnd = end;
    if (char < Char.Space || char === Char.Slash) {
      this.skipLinesAndComments(at);
    } else {
      this.char = char;
      this.start = at;
      this.newlines = 0;
    }
  }

  private skipLinesAndComments(from: number): void {
    const { bytes } = this;
    let at = from;
    let newlines = 0;
    for (; ; at++) {
      const char = bytes[at];
      if (char === Char.Tab || char === Char.Space) continue;
      if (char === Char.Newline) {
        newlines++;
      } else if (char === Char.Slash) {
        const end = this.commentEnd(at);
        if (end === at) break;
        this.comments.push({ start: at, end, newlinesBefore: newlines });
        newlines = 0;
        at = end - 1;
      } else if (char > Char.Return || (char < Char.Tab && char !== Char.End) || at === this.text.length) {
        break;
      }
    }
    this.char = bytes[at];
    this.start = at;
    this.newlines = newlines;
  }

  /** Where the comment at `start` ends, or `start` where there is none. An unclosed one takes the rest. */
  commentEnd(start: number): number {
    const second = this.bytes[start + 1];
    if (second === Char.Slash) return this.trimmedEnd(this.lineEnd(start));
    if (second !== Char.Star) return start;
    const close = this.text.indexOf("*/", start + 2);
    return close < 0 ? this.trimmedEnd(this.text.length) : close + 2;
  }

  lineEnd(from: number): number {
    const end = this.text.indexOf("\n", from);
    return end < 0 ? this.text.length : end;
  }

  trimmedEnd(end: number): number {
    let at = end;
    while (this.bytes[at - 1] <= Char.Space) at--;
    return at;
  }

  /** Whether a line break, perhaps among comments, lies between the previous token and this one. */
  atLineStart(): boolean {
    return (
      this.newlines > 0 || (this.comments.length > 0 && this.text.slice(this.previousEnd, this.start).includes("\n"))
    );
  }

  runEnd(set: Uint8Array, from: number): number {
    const { bytes } = this;
    let at = from;
    while (set[bytes[at]]) at++;
    return at;
  }

  nameEnd(): number {
    return this.runEnd(NAME_PART, this.start + 1);
  }

  /** The end of a run of names and dotted words, such as `ld.shared::cta.u32`. */
  mnemonicEnd(from: number): number {
    let end = this.runEnd(MNEMONIC_PART, from);
    for (let rest = this.wordJointEnd(end); rest > end; rest = this.wordJointEnd(end)) {
      end = this.runEnd(MNEMONIC_PART, rest);
    }
    return end;
  }

  dottedWordEnd(): number {
    let end = this.nameEnd();
    while (this.bytes[end] === Char.Colon && this.wordJointEnd(end) > end) end = this.runEnd(NAME_PART, end + 2);
    return this.wordJointEnd(end);
  }

  /** Steps over the punctuation that may stand inside a dotted word: `::`, and the bank in `.const[2]`. */
  private wordJointEnd(at: number): number {
    const { bytes } = this;
    if (bytes[at] === Char.Colon) return bytes[at + 1] === Char.Colon && NAME_PART[bytes[at + 2]] ? at + 2 : at;
    if (bytes[at] !== Char.OpenBracket || !this.text.endsWith(".const", at)) return at;
    const close = this.runEnd(DIGIT, at + 1);
    return bytes[close] === Char.CloseBracket ? close + 1 : at;
  }

  atNumber(): boolean {
    return DIGIT[this.char] !== 0 || (this.char === Char.Dot && DIGIT[this.bytes[this.start + 1]] !== 0);
  }

  /** The end of the longest well-formed number here. Sets `numberKind`. */
  numberEnd(): number {
    const { bytes, start } = this;
    let end = this.runEnd(DIGIT, start);
    this.numberKind = Kind.Integer;
    const next = bytes[end] | LOWER_CASE;
    if (bytes[end] === Char.Dot || next === Char.LowerE) return this.decimalFloatEnd(end);
    if (bytes[start] === Char.Zero) {
      if (end > start + 1) end = this.runEnd(OCTAL_DIGIT, start);
      else if (next === Char.LowerX && HEX_DIGIT[bytes[end + 1]]) end = this.runEnd(HEX_DIGIT, end + 1);
      else if (next === Char.LowerB && BINARY_DIGIT[bytes[end + 1]]) end = this.runEnd(BINARY_DIGIT, end + 1);
      else if (next === Char.LowerF) return this.hexFloatEnd(end, 8);
      else if (next === Char.LowerD) return this.hexFloatEnd(end, 16);
    }
    return bytes[end] === Char.UpperU ? end + 1 : end;
  }

  private hexFloatEnd(letter: number, digits: number): number {
    this.numberKind = Kind.Float;
    const end = this.runEnd(HEX_DIGIT, letter + 1);
    return end === letter + 1 + digits ? end : letter;
  }

  private decimalFloatEnd(wholeEnd: number): number {
    const { bytes } = this;
    this.numberKind = Kind.Float;
    const end = bytes[wholeEnd] === Char.Dot ? this.runEnd(DIGIT, wholeEnd + 1) : wholeEnd;
    if ((bytes[end] | LOWER_CASE) !== Char.LowerE) return end;
    const exponent = bytes[end + 1] === Char.Plus || bytes[end + 1] === Char.Minus ? end + 2 : end + 1;
    return DIGIT[bytes[exponent]] ? this.runEnd(DIGIT, exponent) : end;
  }

  /** Strings have no escapes. Gives `start` where the string is not closed on its line. */
  stringEnd(): number {
    const { bytes } = this;
    for (let at = this.start + 1; at < this.text.length && bytes[at] !== Char.Newline; at++) {
      if (bytes[at] === Char.Quote) return at + 1;
    }
    return this.start;
  }

  /** The end of whatever is here, for naming it in a message or stepping over it. */
  tokenEnd(): number {
    const { char, start } = this;
    if (char === Char.Quote) return Math.max(this.stringEnd(), start + 1);
    if (char === Char.Dot) return this.dottedWordEnd();
    if (NAME_START[char]) return this.nameEnd();
    if (DIGIT[char]) return this.runEnd(MNEMONIC_PART, start);
    return Math.min(start + ((this.text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1), this.text.length);
  }
}
