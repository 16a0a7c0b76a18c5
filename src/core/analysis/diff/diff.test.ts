import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { diff, parse, print } from "../../index.ts";
import { align } from "./align.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const textsOf = (statements) => statements.map(({ text }) => text).join(" ");
const changes = (a, b) => diff(parse(a), parse(b)).map((c) => `${textsOf(c.before)} => ${textsOf(c.after)}`.trim());
const kernel = (body, name = "k") => `.entry ${name}() { .reg .b32 %r<99>; ${body} }`;
const LOADS = "ld.u32 %r1, [a]; ld.u32 %r2, [b];";
const TWO = ".entry k(.param .u32 a, .param .u32 b)";

// biome-ignore format: a case is a line
test.each([
  ["nothing", "", "", []],
  ["layout and comments", "add.s32 %r1,%r2,1; // a", "/* b */ add .s32 %r1 ,\n %r2, 1;", []],
  ["modifier order", "add.f32.rn %f1, %f2, %f3;", "add.rn.f32 %f1, %f2, %f3;", []],
  ["the base of an integer", "mov.u32 %r1, 16;", "mov.u32 %r1, 0x10;", []],
  ["register counts", ".reg .b32 %r<5>;", ".reg .b32 %r<7>;", []],
  ["undeclared labels", "bra $L__BB0_1;", "bra $L__BB3_2;", []],
  ["the order of functions", kernel("ret;", "a") + kernel("exit;", "b"), kernel("exit;", "b") + kernel("ret;", "a"), []],
  ["a single kernel's name", ".entry a(.param .u32 a_0) { ld.param.u32 %r1, [a_0]; }", ".entry b(.param .u32 b_0) { ld.param.u32 %r1, [b_0]; }", []],
  ["names in blocks", kernel("{ .reg .b32 t; mov.b32 t, 1; } { .reg .b32 t; mov.b32 t, 2; }"), kernel("{ .reg .b32 u; mov.b32 u, 1; } { .reg .b32 v; mov.b32 v, 2; }"), []],
  ["a hidden name", kernel("mov.b32 %r1, 0; { .reg .b32 t; mov.b32 t, 1; st.u32 [a], %r1; }"), kernel("mov.b32 %r1, 0; { .reg .b32 %r1; mov.b32 %r1, 1; st.u32 [a], %r1; }"), ["st.u32 [a], %r1; => st.u32 [a], %r1;"]],
  ["the header", ".version 8.0\n.target sm_80", ".version 8.0\n.target sm_90", [".target sm_80 => .target sm_90"]],
  ["a global", ".global .u32 a[4];", ".global .u32 a[8];", [".global .u32 a[4]; => .global .u32 a[8];"]],
  ["another global", "ld.u32 %r1, [a];", "ld.u32 %r1, [b];", ["ld.u32 %r1, [a]; => ld.u32 %r1, [b];"]],
  ["a special register", "mov.u32 %r1, %laneid;", "mov.u32 %r1, %warpid;", ["mov.u32 %r1, %laneid; => mov.u32 %r1, %warpid;"]],
  ["a register's type", ".reg .b32 x; ld.u8 x, [a];", ".reg .b16 x; ld.u8 x, [a];", [".reg .b32 x; => .reg .b16 x;"]],
  ["a new kind of register", kernel("ret;"), kernel(".reg .pred p; ret; setp.eq.u32 p, 1, 2;"), ["=> setp.eq.u32 p, 1, 2;"]],
  ["swapped operands", `${LOADS} sub.s32 %r3, %r1, %r2;`, `${LOADS} sub.s32 %r3, %r2, %r1;`, ["sub.s32 %r3, %r1, %r2; => sub.s32 %r3, %r2, %r1;"]],
  ["swapped operands in a fragment", "sub.s32 %r3, %r1, %r2;", "sub.s32 %r3, %r2, %r1;", ["sub.s32 %r3, %r1, %r2; => sub.s32 %r3, %r2, %r1;"]],
  ["a renumbered fragment", "sub.s32 %r3, %r1, %r2;", "sub.s32 %r4, %r2, %r3;", []],
  ["lookalikes that only types tell apart", ".reg .b32 x; .reg .b64 y; ld.u8 x, [a]; ld.u8 y, [a];", ".reg .b32 x; .reg .b64 y; ld.u8 y, [a];", ["ld.u8 x, [a]; =>"]],
  ["another parameter", `${TWO} { ld.param.u32 %r1, [a]; }`, `${TWO} { ld.param.u32 %r1, [b]; }`, ["ld.param.u32 %r1, [a]; => ld.param.u32 %r1, [b];"]],
  ["a new parameter", ".entry k(.param .u32 a) {}", `${TWO} {}`, ["=> .param .u32 b"]],
  ["a branch target", kernel("bra A; exit; A: trap; B: ret;"), kernel("bra B; exit; A: trap; B: ret;"), ["bra A; => bra B;"]],
  ["a moved label", kernel("bra A; exit; A: trap; ret;"), kernel("bra A; exit; trap; A: ret;"), ["bra A; => bra A;"]],
  ["a new function", "", ".func f() { ret; }", ["=> .func f() { ret; }"]],
  ["broken text", "mov.u32 %r1, ?;", "mov.u32 %r1, ??;", ["mov.u32 %r1, ?; => mov.u32 %r1, ??;"]],
])("%s", (_name, before, after, expected) => {
  expect(changes(before, after)).toEqual(expected);
});

test("a change says where it is", () => {
  expect(diff(parse(".entry k() {\n}"), parse(".entry k() {\n ret ;\n}"))).toEqual([
    { kind: "added", function: "k", before: [], after: [{ text: "ret;", start: 14, end: 19, line: 2 }] },
  ]);
});

test.each([
  ["lines", []],
  ["constant", [/^fma.*0f3F000000.* => fma.*0f3E800000/]],
  ["swapped", [/^ld\.global\S+ \S+ \S+ =>$/, /^sub\.f32.* => ld\.global.* sub\.f32/]],
  ["inserted", [/^=> ld\.param/, /^cvta.* => cvta.* atom\.global\.add/, /^=> cvta[^;]*;$/]],
])("nvcc's builds: %s", (name, patterns) => {
  const found = changes(read("fixtures/base.ptx"), read(`fixtures/${name}.ptx`));
  expect(found).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
});

const EXAMPLES = "../../../../examples/";
const examples = readdirSync(new URL(EXAMPLES, import.meta.url))
  .filter((name) => name.endsWith(".ptx"))
  .map((name) => print(parse(read(EXAMPLES + name)), { style: "compact" }));
const REGISTER = /(%(?:r|rd|rs|f|fd|p))(\d+)\b/g;
const renumbered = (text, key) =>
  text
    .replace(/(%\w+)<\d+>/g, "$1<4096>")
    .replace(REGISTER, (_, stem, n) => stem + (n ^ key))
    .replace(/BB0_/g, `BB${key}_`);

/** Few shapes, so that only the data flow tells the lines apart. Every register is used in the end. */
const repetitive = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 2, maxLength: 40 }).map((operands) => {
  const adds = operands.map(([a, b], i) => `add.s32 %r${i + 2}, %r${1 + (a % (i + 1))}, %r${1 + (b % (i + 1))};`);
  const stores = operands.map((_, i) => `st.u32 [a+${4 * i}], %r${i + 2};`);
  return kernel(["", "ld.u32 %r1, [a];", ...adds, ...stores, ""].join("\n"));
});
const programs = fc.oneof(fc.constantFrom(...examples), repetitive);
const RUNS = { seed: 8, numRuns: 300 };

test("no renumbering is a change", () => {
  const property = fc.property(programs, fc.nat(4095), (text, key) => {
    expect(changes(text, renumbered(text, key))).toEqual([]);
  });
  fc.assert(property, RUNS);
});

test.each([
  ["removing", () => ""],
  ["inserting a lookalike", (line) => `${line.replace(/%[a-z]+\d+/, "%r0")}\n${line}`],
  ["guarding", (line) => `@%p0 ${line}`],
  ["reading another register", (line) => line.replace(/%[a-z]+\d+;/, "%r0;")],
])("%s is one change", (_name, mutate) => {
  const property = fc.property(programs, fc.nat(), fc.nat(4095), (text, at, key) => {
    const lines = text.split("\n");
    const places = [...lines.keys()].filter((i) => /^[a-z].*%.*;$/.test(lines[i]) && mutate(lines[i]) !== lines[i]);
    fc.pre(places.length > 0);
    const place = places[at % places.length];
    expect(changes(text, renumbered(lines.with(place, mutate(lines[place])).join("\n"), key))).toHaveLength(1);
  });
  fc.assert(property, RUNS);
});

test("a function with too many edits for one search is still aligned", () => {
  const before = Array.from({ length: 8000 }, (_, i) => `key ${i}`);
  const after = before.map((key, i) => (i % 5 === 0 ? "other" : key));
  expect([...align(before, after)]).toEqual(before.map((_, i) => (i % 5 === 0 ? -1 : i)));
});
