export const enum Char {
  End = 0,
  Tab = 9,
  Newline = 10,
  Return = 13,
  Space = 32,
  Bang = 33,
  Quote = 34,
  Hash = 35,
  Dollar = 36,
  Percent = 37,
  OpenParen = 40,
  CloseParen = 41,
  Star = 42,
  Plus = 43,
  Comma = 44,
  Minus = 45,
  Dot = 46,
  Slash = 47,
  Zero = 48,
  Nine = 57,
  Colon = 58,
  Semicolon = 59,
  Less = 60,
  Equals = 61,
  Greater = 62,
  Question = 63,
  At = 64,
  UpperU = 85,
  UpperW = 87,
  OpenBracket = 91,
  Backslash = 92,
  CloseBracket = 93,
  Underscore = 95,
  LowerB = 98,
  LowerD = 100,
  LowerE = 101,
  LowerF = 102,
  LowerX = 120,
  OpenBrace = 123,
  Bar = 124,
  CloseBrace = 125,
  Tilde = 126,
  /** Stands in for every character outside ASCII. */
  Foreign = 127,
}

/** A lookup table over character codes: 1 where the pattern matches. */
function characterSet(pattern: RegExp): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, code) => Number(pattern.test(String.fromCharCode(code))));
}

export const LETTER = characterSet(/[A-Za-z]/);
export const DIGIT = characterSet(/\d/);
export const HEX_DIGIT = characterSet(/[\dA-Fa-f]/);
export const OCTAL_DIGIT = characterSet(/[0-7]/);
export const BINARY_DIGIT = characterSet(/[01]/);
export const NAME_START = characterSet(/[A-Za-z_$%]/);
export const NAME_PART = characterSet(/[\w$]/);
export const MNEMONIC_PART = characterSet(/[\w$.]/);
export const OPERATOR_START = characterSet(/[-+*/%<>=!&|^?]/);

const encoder = new TextEncoder();

/**
 * One byte per UTF-16 unit, so that offsets into both agree, and a closing zero that stops every scan.
 * Bytes are scanned half again as fast as a string.
 */
export function toScannable(text: string): { bytes: Uint8Array; isAscii: boolean } {
  const bytes = new Uint8Array(text.length + 1);
  const isAscii = encoder.encodeInto(text, bytes.subarray(0, text.length)).read === text.length;
  if (!isAscii) {
    const narrowed = text.replace(/[\x80-\uffff]/g, (char) => (char === "\ufeff" ? " " : "\x7f"));
    encoder.encodeInto(narrowed, bytes);
  }
  return { bytes, isAscii };
}
