// Just enough of C, C++, Python, JavaScript, Rust and JSON to find strings and the calls around them.

export interface HostToken {
  kind: "string" | "word" | "mark" | "directive";
  /** For a string, what it stands for. */
  value: string;
  start: number;
  end: number;
  /** The `{fields}` of a Python f-string. */
  fields?: string[];
}

const TOKEN = /(\/\/.*|#(?:[ \t].*|$)|\\\n)|(\/\*)|(#(?:if|el|endif).*)|(\w{0,3}#{0,3})("""|'''|["'`])|(\w+)|\\.|\S/gm;
const STRING_PREFIX = /^(?:[rbfu]{0,2}#*|(?:u8|[ul])r?)$/i;
const ESCAPE = /\\(?:x([\da-f]{1,2})|u([\da-f]{4})|([0-7]{1,3})|([\s\S]))/gi;
const ESCAPED: Record<string, string> = { n: "\n", t: "\t", r: "\r", f: "\f", v: "\v", "\n": "" };

export function unescaped(text: string): string {
  return text.replace(ESCAPE, (whole, byte, unit, octal, char) => {
    if (char) return ESCAPED[char] ?? (/\w/.test(char) ? whole : char);
    return String.fromCharCode(octal ? Number.parseInt(octal, 8) : Number.parseInt(byte ?? unit, 16));
  });
}

export function hostTokens(text: string): HostToken[] {
  const tokens: HostToken[] = [];
  const pattern = new RegExp(TOKEN);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [value, skipped, comment, directive, prefix, quote, word] = match;
    const start = match.index;
    if (skipped) continue;
    if (comment) {
      pattern.lastIndex = endOf(text, "*/", start + 2) + 2;
    } else if (quote && STRING_PREFIX.test(prefix)) {
      const token = readString(text, start, prefix, quote);
      tokens.push(token);
      pattern.lastIndex = token.end;
    } else {
      tokens.push({ kind: directive ? "directive" : word ? "word" : "mark", value, start, end: pattern.lastIndex });
    }
  }
  return tokens;
}

function endOf(text: string, closer: string, from: number): number {
  const at = text.indexOf(closer, from);
  return at < 0 ? text.length : at;
}

function readString(text: string, start: number, prefix: string, quote: string): HostToken {
  const from = start + prefix.length + quote.length;
  const delimiter = prefix.endsWith("R") && quote === '"' ? /^(\w*)\(/.exec(text.slice(from, from + 17)) : null;
  if (delimiter || prefix.endsWith("#")) {
    const closer = delimiter ? `)${delimiter[1]}"` : quote + prefix.replace(/\w/g, "");
    const close = endOf(text, closer, from);
    const value = text.slice(from + (delimiter?.[0].length ?? 0), close);
    return { kind: "string", value, start, end: close + closer.length };
  }

  // A string that was cut off, or an apostrophe, ends with its line.
  const isOneLine = quote === '"' || quote === "'";
  let close = from;
  while (close < text.length && !text.startsWith(quote, close) && !(isOneLine && text[close] === "\n")) {
    close += text[close] === "\\" ? 2 : 1;
  }
  const body = text.slice(from, close);
  const value = /r/i.test(prefix) ? body : unescaped(body);
  const token: HostToken = { kind: "string", value, start, end: close + quote.length };
  if (!/f/i.test(prefix)) return token;
  const fields: string[] = [];
  token.value = value.replace(/\{\{|\}\}|\{[^{}\n]*\}/g, (found) => {
    if (found === "{{" || found === "}}") return found[0];
    fields.push(found);
    return found;
  });
  return { ...token, fields };
}

export const isMark = (token: HostToken | undefined, marks: string): boolean =>
  token?.kind === "mark" && marks.includes(token.value);

/** The index of the bracket that closes the one at `open`, or the end. */
export function closerOf(tokens: readonly HostToken[], open: number): number {
  let depth = 0;
  for (let i = open; i < tokens.length; i++) {
    if (isMark(tokens[i], "([{")) depth++;
    else if (isMark(tokens[i], ")]}") && --depth === 0) return i;
  }
  return tokens.length;
}

/** Splits at a mark, outside all brackets. */
export function splitAt(tokens: readonly HostToken[], mark: string): HostToken[][] {
  const parts: HostToken[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    if (isMark(token, "([{")) depth++;
    else if (isMark(token, ")]}")) depth--;
    if (depth === 0 && isMark(token, mark)) parts.push([]);
    else parts[parts.length - 1].push(token);
  }
  return parts;
}

/** The source of some tokens, on one line. */
export function sourceOf(text: string, tokens: readonly HostToken[]): string {
  const spaced = tokens.map(
    ({ start, end }, i) => (i > 0 && start > tokens[i - 1].end ? " " : "") + text.slice(start, end),
  );
  return spaced.join("").replace(/\s+/g, " ");
}

/** The variable or key that the value at `index` is given to. */
export function nameBefore(tokens: readonly HostToken[], index: number): string | undefined {
  let at = index - 1;
  if (isMark(tokens[at], "([{")) at--;
  if (!isMark(tokens[at], "=:")) return undefined;
  at -= isMark(tokens[at - 1], "]") ? 3 : 1;
  return tokens[at] && tokens[at].kind !== "mark" ? tokens[at].value.slice(0, 60) : undefined;
}
