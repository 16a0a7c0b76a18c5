// Random texts and edits for the property tests.
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import type { TextEdit } from "../../src/core/syntax/edit.ts";

/** Fixed in the ordinary tests. `npm run fuzz` takes a new seed each time, and `FUZZ_RUNS` cases for each property. */
export const PROPERTY_OPTIONS =
  process.env.MODE === "fuzz" ? { numRuns: Number(process.env.FUZZ_RUNS ?? 20_000) } : { numRuns: 300, seed: 2027 };

const folder = new URL("../../examples/", import.meta.url);
export const EXAMPLES = readdirSync(folder)
  .filter((name) => name.endsWith(".ptx"))
  .map((name) => readFileSync(new URL(name, folder), "utf8"));

export const SMALL_MODULE = `// header
.version 8.0
.target sm_90
.global .u32 g[2] = {1, 2}; /* two */ .shared .b64 bar;
.extern .func (.param .b32 r) f(.param .b32 a);

.func h(.reg .b32 x) { ret; }
.entry a(.param .u64 p) // first
{
  .reg .b32 %r<3>; .reg .b64 %rd<2>;
  cvta.global.u64 %rd1, g;
L: { .reg .pred q; @q bra L; }
  call h, (%r1);
}
.entry b()
{
  .reg .b64 s;
  mbarrier.arrive.b64.shared s, [bar];
}
.section .debug_str { S: .b8 1, 2 }
`;

const PIECES = [
  ...[
    "\n",
    "\n",
    "\n\n",
    " ",
    "\r\n",
    ";",
    ",",
    "{",
    "}",
    "(",
    ")",
    "[",
    "]",
    "<",
    ">",
    "/*",
    "*/",
    "//",
    '"',
    "#",
    "\\",
  ],
  ...[
    "@",
    "!",
    "+",
    "-",
    "|",
    "=",
    ":",
    "::",
    ".",
    "_",
    "%",
    "1",
    "0x",
    "1.5",
    "0f3F800000",
    "é",
    "😀",
    "\0",
    "g",
    "h",
    "bar",
    "%r1",
    "L",
  ],
  ...[
    ".entry k",
    ".func",
    ".visible",
    ".extern",
    ".reg",
    ".param",
    ".global",
    ".b32",
    ".u64",
    ".loc 1 2 3",
    ".version 7.0",
  ],
  ...[
    ".target sm_75",
    ".section .s",
    '.pragma "a";',
    ".maxntid 1",
    ".callprototype",
    "ret;",
    "add.s32 %r1, %r2, 1;",
    "call",
    "@@DWARF",
  ],
];

const piece = fc.constantFrom(...PIECES);
const soup = (maxLength: number) => fc.array(piece, { maxLength, size: "max" }).map((pieces) => pieces.join(""));

interface RelativeEdit {
  /** In ten-thousandths of the text's length. */
  readonly place: number;
  readonly removed: number;
  readonly text: string;
}

export const anyEdit: fc.Arbitrary<RelativeEdit> = fc.record({
  place: fc.noBias(fc.nat(9999)),
  removed: fc.oneof(fc.nat(3), fc.nat(80)),
  text: soup(3),
});

export function editOf({ length }: string, { place, removed, text }: RelativeEdit): TextEdit {
  const start = Math.floor((place / 10000) * (length + 1));
  return { start, end: Math.min(start + removed, length), text };
}

export const applied = (text: string, edit: TextEdit): string =>
  text.slice(0, edit.start) + edit.text + text.slice(edit.end);

const damagedModule = fc
  .array(anyEdit, { maxLength: 6 })
  .map((edits) => edits.reduce((text, edit) => applied(text, editOf(text, edit)), SMALL_MODULE));

export const anyText = fc.oneof(soup(40), damagedModule, damagedModule, fc.string({ unit: "grapheme" }));
