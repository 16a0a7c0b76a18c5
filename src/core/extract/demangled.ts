// Compiler Explorer and c++filt put C++ signatures where PTX has names.
import { pieceOf, type Unwrapper } from "./piece.ts";

const EVIDENCE =
  /\)(?: const)?_param_\d|[\w>]\([^()\n]{0,300}\)::\w|\.func \w+::|\.(?:entry|func(?: +\(\.[^)\n]{1,80}\))?) [^.\n]{1,2000}\)\(\)?[ \t]*$/m;
const FUNCTION = /^(\s*(?:\.\w+\s+)*?\.(?:entry|func)\s+(?:\(\s*\.[^)]*\)\s*)?)(\S.*)$/;
/** A guard and a mnemonic, or a declaration's qualifiers. */
const HEAD = /^\s*(?:@!?[%\w]+\s+)?(?:(?:[a-z]\w*\.[\w.:]+|call|\.\w+(?: \d+|\(\.[^)]*\))?)(?:\s+|(?=;)))*/;
const CPP_NAME = /::|\w<\D|\w<\d+[^>\d]|[\w>]\(| for /;

export const hasDemangledNames = (code: string): boolean => EVIDENCE.test(code);

export const fromDemangled: Unwrapper = ({ text, code }) => {
  if (!hasDemangledNames(code)) return [];
  const names = new Names();
  const codeLines = code.split("\n");
  const lines = text.split("\n").map((line, i) => {
    const start = codeLines[i].search(/\S/);
    const end = codeLines[i].trimEnd().length;
    if (start < 0) return line;
    const isListBelow = /^\s*\(/.test(codeLines[i + 1] ?? "");
    return line.slice(0, start) + renameIn(line.slice(start, end), isListBelow, names) + line.slice(end);
  });
  const [example] = names.symbols;
  if (!example) return [];
  const note = `Made symbols of the demangled names: \`${example[0].slice(0, 200)}\` is now \`${example[1]}\`.`;
  return [pieceOf(lines.join("\n"), { notes: [note] })];
};

function renameIn(line: string, isListBelow: boolean, names: Names): string {
  if (/^#|^\.(?:file|pragma|loc|section)\b/.test(line)) return line;
  const [, head, rest] = FUNCTION.exec(line) ?? [];
  if (head) {
    const list = rest.search(/\((?:\)|\s*\.(?:param|reg)\b.*)?[;{ ]*$/);
    return list < 0 || isListBelow
      ? head + names.rename(rest)
      : head + names.rename(rest.slice(0, list)) + rest.slice(list);
  }
  const start = HEAD.exec(line)?.[0].length ?? 0;
  return line.slice(0, start) + mapFields(line.slice(start), (field) => names.rename(field));
}

/** A field ends at PTX's punctuation, unless that stands inside a C++ name's own brackets. */
function mapFields(text: string, map: (field: string) => string): string {
  let result = "";
  let start = 0;
  let depth = 0;
  for (let at = 0; at <= text.length; at++) {
    const char = text[at];
    const opensLambda = char === "{" && text[at - 1] === ":";
    if (char === "(" || char === "<" || opensLambda) depth++;
    else if (depth > 0 && (char === ")" || char === ">" || char === "}")) depth--;
    else if (at === text.length || (depth === 0 && ",;[]{}+=".includes(char))) {
      const field = text.slice(start, at);
      const name = field.trim();
      result += field.replace(name, () => map(name)) + (char ?? "");
      start = at + 1;
    }
  }
  return result;
}

class Names {
  readonly symbols = new Map<string, string>();
  private readonly uses = new Map<string, number>();

  rename(field: string): string {
    const [, inner] = /^generic\((.*)\)$/.exec(field) ?? [];
    if (inner) return `generic(${this.rename(inner)})`;
    if (/^[%.\d]/.test(field) || !CPP_NAME.test(field)) return field;
    const suffix = /_param_\d+$/.exec(field)?.[0] ?? "";
    const name = field.slice(0, field.length - suffix.length);
    if (!this.symbols.has(name)) {
      // Overloads and instances of a template share their plain name.
      const plain = plainName(name);
      const count = (this.uses.get(plain) ?? 0) + 1;
      this.uses.set(plain, count);
      this.symbols.set(name, count > 1 ? `${plain}$${count}` : plain);
    }
    return this.symbols.get(name) + suffix;
  }
}

/** `ns_scale` for `void ns::scale<float>(float*)`. */
function plainName(name: string): string {
  let outside = "";
  let depth = 0;
  for (const char of name) {
    if ("(<{".includes(char)) depth++;
    else if (depth > 0 && ")>}".includes(char)) depth--;
    else if (depth === 0) outside += char;
  }
  const words = outside
    .replace(/ const\b/g, "")
    .replace(/ for /g, "_")
    .replaceAll("~", "destroy_")
    .trim()
    .split(" ");
  return (words[words.length - 1].match(/\w+/g) ?? ["symbol"]).join("_");
}
