// Tells PTX from other text by the shape of its lines. It knows no opcodes, so a misspelt or future one is PTX too.

/** The start of a line says what it is, and the bound keeps every pattern cheap. */
export const LINE_HEAD = 400;
const SAMPLE_LENGTH = 1 << 16;

const GUARD = String.raw`(?:@!?[%$\w]+\s+)?`;
const DOTTED = String.raw`[a-z][a-z\d_]*(?:\.\w+(?:::\w+)*)+(?:\s*;|\s+(?:[%$[{(]|[-\w$]+\s*[,;|]))`;
const UNDOTTED = String.raw`(?:ret|exit|trap|brkpt)\s*;|(?:bra|call)\s+[\w$(]+\s*[;,)]`;
const DECLARATION = String.raw`\.(?:version\s+\d|target\s+\w|address_size\s+\d|(?:visible|extern|weak|reg|param|global|shared|const|local)\s+\.|(?:entry|func)\s)`;

/** The start of a statement that no other language has. */
export const STATEMENT = `(?:${DECLARATION}|${GUARD}(?:${DOTTED}|${UNDOTTED}))`;

const SURE_LINE = new RegExp(String.raw`^[\s{}]*(?:[\w$]+:\s*)?${STATEMENT}`);
const DIRECTIVE_LINE = /^\s*(?:\.[a-z]\w*(?:\s|$)|@@DWARF)/;
/** Labels, brackets and preprocessor lines, which other languages have too. */
const NEUTRAL_LINE = /^(?:[\s\0{}();]*$|\s*#|\s*[\w$]+:\s*$)/;

export const isStatement = (line: string): boolean => SURE_LINE.test(line.slice(0, LINE_HEAD));
export const isPtxLine = (line: string): boolean => isStatement(line) || DIRECTIVE_LINE.test(line.slice(0, LINE_HEAD));

/** Blanks comments, and keeps every offset and line break. The `//` of a URL and the `/*` of a path start none. */
export function blankComments(text: string): string {
  const opener = /(?<![^\s;,{}()])\/[/*]/g;
  const parts = [];
  let from = 0;
  let canClose = true;
  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    const isBlock = match[0] === "/*";
    const close: number = isBlock && !canClose ? -1 : text.indexOf(isBlock ? "*/" : "\n", match.index + 2);
    if (isBlock && close < 0) {
      canClose = false;
      continue;
    }
    const end = isBlock ? close + 2 : close < 0 ? text.length : close;
    const blank = text.slice(match.index, end).replace(/[^\n]+/g, (line) => " ".repeat(line.length));
    parts.push(text.slice(from, match.index), blank);
    from = opener.lastIndex = end;
  }
  return parts.join("") + text.slice(from);
}

/** The first lines that could say what language a text is in. `code` has its comments blanked. */
export function tellingLines(code: string): string[] {
  const start = Math.max(code.search(/\S/), 0);
  return code
    .slice(start, start + SAMPLE_LENGTH)
    .replace(/\\\r?\n/g, " ")
    .split("\n")
    .filter((line) => !NEUTRAL_LINE.test(line.slice(0, LINE_HEAD)));
}

export const startsAsPtx = (code: string): boolean => isPtxLine(tellingLines(code)[0] ?? "");

export function isMostlyPtx(code: string): boolean {
  const lines = tellingLines(code);
  return lines.some(isStatement) && lines.filter(isPtxLine).length * 3 >= lines.length;
}

/** Without blank lines at the ends, or the indentation that all lines share. */
export function dedent(text: string): string {
  const lines = text.trimEnd().split("\n");
  const first = lines.findIndex((line) => line.trim());
  const indent = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), LINE_HEAD);
  const kept = lines.slice(first).map((line) => line.slice(indent));
  return `${kept.join("\n")}\n`;
}
