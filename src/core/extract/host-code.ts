// PTX in a program or in JSON: inline asm, and strings.
import { type HostToken, hostTokens, isMark, nameBefore, unescaped } from "./host-tokens.ts";
import { readInlineAsm } from "./inline-asm.ts";
import { BANNER } from "./listing.ts";
import { type Piece, type Search, type Unwrapper, within } from "./piece.ts";
import { dedent, startsAsPtx } from "./recognize.ts";

export const fromHostCode: Unwrapper = ({ text, code }, search) => {
  if (startsAsPtx(code) || BANNER.test(code) || !/["'`]/.test(code)) return [];
  const tokens = hostTokens(text);
  const constants = new Map<string, string>();
  const statements: Piece[] = [];
  const strings: Piece[] = [];
  for (let i = 0; i < tokens.length; i++) {
    const asm = readInlineAsm(text, tokens, i, constants);
    if (asm) {
      if (asm.piece) statements.push(asm.piece);
      i = asm.last;
    } else if (tokens[i].kind === "string") {
      const name = nameBefore(tokens, i);
      const { parts, value, last } = joinStrings(tokens, i);
      if (name) constants.set(name, value);
      for (const piece of fromString(value, parts, name, search)) strings.push(piece);
      i = last;
    }
  }
  // A template that a call names is that call's, and no piece of its own.
  return [...strings.filter(({ text }) => statements.length === 0 || !/\$\d/.test(text)), ...statements];
};

/** The inside of a string, copied without its quotes. */
export const fromEscaped: Unwrapper = ({ text }, search) => {
  const line = text.trim();
  if (line.includes("\n") || !/^(?:(?:\/\/)?\\n|[^"'`/]{1,400}\\n)/.test(line) || line.split("\\n", 3).length < 3)
    return [];
  return within(search(cleaned(unescaped(line))), "Undid the escapes of a string.");
};

const cleaned = (value: string): string => dedent(value.replace(/\r\n?/g, "\n").replaceAll("\0", ""));

function fromString(value: string, parts: HostToken[], name: string | undefined, search: Search): Piece[] {
  if (!/[;\n]/.test(value)) return [];
  const note = parts.length > 1 ? `Joined ${parts.length} strings.` : "Took the PTX out of a string.";
  const field = parts.find(({ fields }) => fields?.length)?.fields?.[0];
  return within(search(cleaned(value)), note, name).map((piece) =>
    field ? { ...piece, notes: [...piece.notes, `Fill in the f-string's fields, such as \`${field}\`.`] } : piece,
  );
}

/** Strings that stand side by side, are joined by `+` or `<<`, or are the lines in a list. */
function joinStrings(tokens: readonly HostToken[], first: number): { parts: HostToken[]; value: string; last: number } {
  const isList = isMark(tokens[first - 1], "[{");
  const parts = [tokens[first]];
  let { value } = tokens[first];
  let last = first;
  for (;;) {
    let next = last + 1;
    const isItem = isList && isMark(tokens[next], ",");
    if (isItem) next++;
    while (isMark(tokens[next], "+<")) next++;
    if (tokens[next]?.kind !== "string" || isMark(tokens[next + 1], ":")) return { parts, value, last };
    value += (isItem && !tokens[last].value.endsWith("\n") ? "\n" : "") + tokens[next].value;
    parts.push(tokens[next]);
    last = next;
  }
}
