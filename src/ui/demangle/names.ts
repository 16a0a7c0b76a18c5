// Finds C++ names in text and makes them readable, given the library that does the demangling.
import { MAX_MANGLED_LENGTH } from "../../core/service/types.ts";

/** Returns what it is given, perhaps less its first underscore, if that is no mangled name. */
export type Demangler = (name: string) => string;

/** nvcc also embeds names, as in `$str$_Z3foov`, and appends to them, as in `_Z3foov_param_0`. A cut name is none. */
export const MANGLED_NAME = /((?<![\w%])_Z[A-Z\d]\w*(?![\w…]))/;
const ADDED_BY_NVCC = /_(param_\d+|retval\d*)$/;
const BRIEF_LENGTH = 48;
/** What tells one parameter from the next comes last, and must stay in sight. */
const BRIEF_OWNER_LENGTH = 16;

export interface ReadableName {
  full: string;
  /** For a row of a list: a long name loses its return type, namespaces, template arguments and parameters. */
  brief: string;
}

export function readableName(name: string, demangler: Demangler): ReadableName | undefined {
  if (name.length > MAX_MANGLED_LENGTH) return undefined;
  const added = ADDED_BY_NVCC.exec(name);
  const mangled = name.slice(0, added?.index);
  const full = demangler(mangled);
  if (full === mangled || `_${full}` === mangled) return undefined;
  const member = added ? `::${added[1]}` : "";
  return { full: full + member, brief: shorten(full, added ? BRIEF_OWNER_LENGTH : BRIEF_LENGTH) + member };
}

function shorten(name: string, length: number): string {
  if (name.length <= length) return name;
  // The brackets in an operator's name do not pair up.
  const tokens = name.match(/operator ?(?:\(\)|[^\w\s(]+?(?=[\s(]|<\w))|\(anonymous namespace\)|->|./g) ?? [];
  let depth = 0;
  let outer = "";
  for (const token of tokens) {
    if (token === ">" || token === ")") depth--;
    if (depth === 0) outer += token;
    if (token === "<" || token === "(") outer += depth++ === 0 ? "…" : "";
  }
  if (depth !== 0) return name;
  const [qualified] = /(?:operator [^(]+|\(anonymous namespace\)|\S)+(?=(?: const)?$)/.exec(outer) ?? [outer];
  const scopes = qualified.split("::");
  // A function's own variable, a constructor and an operator say little without what they belong to.
  const [owner = "", last] = [scopes.at(-2), scopes[scopes.length - 1]];
  const needsOwner = /[>)]$/.test(owner) || /^(operator|~)/.test(last) || last.startsWith(`${owner}(`);
  return qualified.length <= length ? qualified : scopes.slice(needsOwner ? -2 : -1).join("::");
}

/** The text with each C++ name in it demangled. */
export function demangleText(text: string, demangler: Demangler, length: keyof ReadableName = "full"): string {
  return text.replace(new RegExp(MANGLED_NAME, "g"), (name) => readableName(name, demangler)?.[length] ?? name);
}
