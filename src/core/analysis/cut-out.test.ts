import { expect, test } from "vitest";
import { parse } from "../index.ts";
import { cutOutFunction } from "./cut-out.ts";

// Lines that start with `-` are those that cutting out `k` takes away.
test.each([
  ["other kernels", "-\n-// .globl a\n-.entry a() { ret; } // end of a\n\n// .globl k\n.entry k() { ret; }"],
  [
    "calls of calls",
    ".func g();\n.func f() { call g; }\n-.func h() { call f; }\n.entry k() { call f; }\n.func g() { call g; }",
  ],
  [
    "variables",
    "-.global .u32 a;\n.const .u32 b, c;\n.global .u32 g<4>;\n.entry k() { ld.u32 x, [c+4]; ld.u32 x, [g2]; }",
  ],
  ["initialisers", ".func f() {}\n.global .u8 a;\n.global .u64 t[] = {f, generic(a)+1};\n.entry k() { mov.u64 x, t; }"],
  ["aliases", ".func f() {}\n.func a();\n-.func b();\n.alias a, f;\n-.alias b, f;\n.entry k() { call a; }"],
  ["call targets", ".func f() {}\n.entry k() { T: .calltargets f; }"],
  ["a pragma", '.pragma "nounroll";\n.entry k() {}'],
  ["a broken statement", ".global .u32 a;\n.entry k() { ld.u32 x [a]; }"],
  ["files", '.entry k() {\n.loc 2 1 1\n}\n-.file 1 "a"\n.file 2 "b"\n-.section .debug_info { .b64 k }'],
  [
    "debug strings",
    ".entry k() {\n.loc 1 1 1\n.loc 1 2 1, function_name B, inlined_at 1 1 1\n}\n.section .debug_str {\n-A:\n-.b8 97, 0\nB:\n.b8 98\n.b8 0\n-C:\n-.b8 0\n}",
  ],
  [
    "strings by offset",
    ".entry k() {\n.loc 1 1 1\n.loc 1 2 1, function_name .debug_str+2, inlined_at 1 1 1\n}\n.section .debug_str {\n.b8 97, 0, 98, 0\n}",
  ],
  [
    "inlining into another function",
    '-.func f() {\n-.loc 1 1 1\n-}\n.entry k() {\n-.loc 1 2 1, function_name B, inlined_at 1 1 1\nret;\n}\n-.file 1 "a"\n-.section .debug_str { B: .b8 0 }',
  ],
])("cuts out: %s", (_name, marked) => {
  const lines = `.version 8.0\n.target sm_90\n${marked}\n`.split("\n");
  const text = lines.map((line) => line.replace(/^-/, "")).join("\n");
  const cut = cutOutFunction(parse(text), text.indexOf(".entry k"));
  expect(cut.text).toBe(lines.filter((line) => !line.startsWith("-")).join("\n"));
  expect(cut.place(text.indexOf(".entry k"))).toBe(cut.text.indexOf(".entry k"));
});

test("the target stops promising debug sections", () => {
  const text = ".target sm_90, debug, texmode_independent\n.entry k() {}\n.section .debug_info { .b8 0 }";
  expect(cutOutFunction(parse(text), 45).text).toBe(".target sm_90, texmode_independent\n.entry k() {}");
  expect(cutOutFunction(parse(text), 0)).toBeUndefined();
});
