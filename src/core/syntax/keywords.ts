import { NO_WORD, WordTable } from "./word-table.ts";

/** What a dotted word does in the module language. Instruction modifiers are not keywords. */
export const enum Role {
  Unknown,
  Linkage,
  Space,
  VectorSize,
  Type,
  Pointer,
  Align,
  Attribute,
  Function,
  CallPrototype,
  File,
  Loc,
  Section,
  /** `.version`, `.target`, `.address_size`: arguments and no semicolon. */
  Header,
  /** Arguments and a semicolon. */
  Statement,
  /** Stands between a function's parameters and its body. */
  Tuning,
}

export interface Keyword {
  readonly id: number;
  /** Without the dot. */
  readonly name: string;
  readonly role: Role;
}

export const DECLARABLE_TYPES = [
  ...["pred", "b8", "b16", "b32", "b64", "b128", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64"],
  ...["f16", "f16x2", "f32", "f64", "texref", "samplerref", "surfref"],
] as const;

/** Until ISA 2.2 constant memory had eleven banks, named like arrays. */
export const CONSTANT_BANKS = Array.from({ length: 11 }, (_, bank) => `const[${bank}]` as const);

export const TUNING_FLAGS = ["noreturn", "explicitcluster", "blocksareclusters"];
/** The tuning directives that a prototype may end with, before its semicolon. */
export const PROTOTYPE_TUNING = ["noreturn", "abi_preserve", "abi_preserve_control"];

const NAMES_BY_ROLE: [Role, readonly string[]][] = [
  [Role.Unknown, [""]],
  [Role.Linkage, ["visible", "extern", "weak", "common"]],
  [Role.Space, ["reg", "param", "global", "shared", "local", "const", "tex", ...CONSTANT_BANKS]],
  [Role.VectorSize, ["v2", "v4", "v8"]],
  [Role.Type, DECLARABLE_TYPES],
  [Role.Pointer, ["ptr"]],
  [Role.Align, ["align"]],
  [Role.Attribute, ["attribute"]],
  [Role.Function, ["entry", "func"]],
  [Role.CallPrototype, ["callprototype"]],
  [Role.File, ["file"]],
  [Role.Loc, ["loc"]],
  [Role.Section, ["section"]],
  [Role.Header, ["version", "target", "address_size"]],
  [Role.Statement, ["pragma", "alias", "calltargets", "branchtargets"]],
  [
    Role.Tuning,
    ["maxnreg", "maxntid", "reqntid", "minnctapersm", "maxnctapersm", "reqnctapercluster", "maxclusterrank"],
  ],
  [Role.Tuning, [...new Set([...TUNING_FLAGS, ...PROTOTYPE_TUNING])]],
];

const table = new WordTable();

/** Indexed by `id`. */
export const KEYWORDS: readonly Keyword[] = NAMES_BY_ROLE.flatMap(([role, names]) =>
  names.map((name) => ({ id: table.addText(`.${name}`), name, role })),
);

export const UNKNOWN_KEYWORD = KEYWORDS[0];

export function findKeyword(bytes: Uint8Array, start: number, end: number): Keyword {
  const id = table.find(bytes, start, end);
  return id === NO_WORD ? UNKNOWN_KEYWORD : KEYWORDS[id];
}

const byName = new Map(KEYWORDS.map((keyword) => [keyword.name, keyword]));

export function keywordNamed(name: string): Keyword {
  return byName.get(name) ?? UNKNOWN_KEYWORD;
}
