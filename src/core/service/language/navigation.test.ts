import { expect, test } from "vitest";
import { applied, inKernel, opened } from "./testing.ts";

const SIGNS = { declaration: "D", read: "R", write: "W", readWrite: "RW" };

test.each([
  ["add.s32 ¦%r1, %r1, %r2;", "D W R"],
  ["st.global.u32 [%rd1¦], %r1; ld.param.u64 %rd1, [out];", "D R W"],
  ["setp.eq.s32 %p0|¦%p1, %r1, 0; @%p1 ret;", "D W R"],
  ["ld.global.v2.b32 {%r0, ¦%r1}, [table]; { .reg .b32 %r1; mov.b32 %r1, 0; }", "D W"],
  ["st.shared.f32 [¦tile], %f1; ld.shared.f32 %f1, [tile];", "D W R"],
  ["mov.u32 %r1, ¦%tid.x; mov.u32 %r1, %tid.y;", "R R"],
  ["future.op ¦%r1;", "D ?"],
])("highlights: %s", (statements, expected) => {
  const { service, offset } = opened(inKernel(statements));
  expect(
    service
      .language("highlights", offset)
      .map(({ use }) => SIGNS[use] ?? "?")
      .join(" "),
  ).toBe(expected);
});

test.each([
  [".func f();\n.entry k() { call ¦f; }\n.func »f() {}"],
  [".entry k() { .reg .b32 a; { .reg .b32 »a; mov.b32 ¦a, 0; } }"],
  [".entry k() { .reg .b32 »%r<9>; mov.b32 ¦%r7, 0; }"],
  [".entry j() { L: }\n.entry k() { bra ¦L; »L: }"],
  ["bra ¦L;\n»L:\n"],
  [".entry k() { »L: }\n.section .debug_info { .b64 ¦L }"],
  [".entry k() { .loc 1 1 1, function_name ¦S, inlined_at 1 1 1\n}\n.section .debug_str { »S: .b8 0 }"],
])("definition: %j", (marked) => {
  const { service, offset } = opened(marked.replace("»", ""));
  expect(service.language("definition", offset).start).toBe(marked.replace("¦", "").indexOf("»"));
});

function renamed(marked, name) {
  const { service, offset, text } = opened(marked);
  const renaming = service.language("rename", offset, name);
  return renaming.refusal ?? applied(text, renaming.edits);
}

const body = (statements) => `.entry k() { ${statements} }`;

test.each([
  [
    ".reg .b32 a; { .reg .b32 a; not.b32 a, a; } not.b32 ¦a, a; // a\n",
    "b",
    ".reg .b32 b; { .reg .b32 a; not.b32 a, a; } not.b32 b, b; // a\n",
  ],
  [".reg .b32 %r<4>; not.b32 ¦%r3, %r1;", "%x3", ".reg .b32 %x<4>; not.b32 %x3, %x1;"],
  [".reg .b32 ¦%r<4>; not.b32 %r3, %r1;", "v", ".reg .b32 v<4>; not.b32 v3, v1;"],
  [".reg .b32 %r<4>, z; not.b32 ¦%r3, %r1;", "sum", ".reg .b32 %r<4>, sum, z; not.b32 sum, %r1;"],
  [".reg .b32 ¦a; { .reg .b32 b; }", "b", ".reg .b32 b; { .reg .b32 b; }"],
  ["bra ¦L; T: .branchtargets L; L:", "M", "bra M; T: .branchtargets M; M:"],
  [".reg .b64 ¦a; ld.u32 [a], a+1;", "b", ".reg .b64 b; ld.u32 [b], b+1;"],
])("rename: %s to %s", (statements, name, expected) => expect(renamed(body(statements), name)).toBe(body(expected)));

test.each([
  [
    ".func f();\n.entry k() { call ¦f; }\n.func f() { .reg .b32 f; }",
    "g",
    ".func g();\n.entry k() { call g; }\n.func g() { .reg .b32 f; }",
  ],
  [
    ".func f() { .reg .b32 ¦a; }\n.func g() { .reg .b32 a; }",
    "b",
    ".func f() { .reg .b32 b; }\n.func g() { .reg .b32 a; }",
  ],
  [".func f() { ¦L: }\n.section .debug_info { .b64 L }", "M", ".func f() { M: }\n.section .debug_info { .b64 M }"],
  [".global .u32 ¦generic;\n.global .u64 p = generic(generic);", "g", ".global .u32 g;\n.global .u64 p = generic(g);"],
  ["add.s32 ¦%r1, %r2, 1;\nneg.s32 %r12, %r1;", "x", "add.s32 x, %r2, 1;\nneg.s32 %r12, x;"],
])("rename in a module: %j", (marked, name, expected) => expect(renamed(marked, name)).toBe(expected));

test.each([
  [".reg .b32 ¦a, b;", "b", "`b` is already declared on line 1."],
  [".reg .b32 ¦a, %r<4>;", "%r2", "already declared"],
  [".reg .b32 ¦%r<4>, %x1;", "%x", "already declared"],
  [".reg .b32 ¦a; { .reg .b32 b;\nnot.b32 a, b; }", "b", "On line 2, another `b` would hide the renamed one."],
  [
    ".reg .b32 b; { .reg .b32 ¦a;\nnot.b32 a, b; }",
    "b",
    "`b` on line 2 means something else, which the new name would hide.",
  ],
  [".reg .b32 ¦a;", "1a", "is not a name"],
  [".reg .b32 ¦a;", "a.b", "is not a name"],
  [".reg .b32 ¦a;", "_", "is not a name"],
  [".reg .b32 ¦a;", "%tid", "special register"],
  [".reg .b32 ¦a;", "inlined_at", "reserved"],
  [".reg .b32 ¦%r<4>;", "%x1", "cannot end in a digit"],
  ["mov.u32 a, ¦%tid.x;", "t", "special register"],
  ["¦ret;", "t", "Only a register"],
  [".reg .b32 ¦a;\nnot.b32 a,, a;", "b", "Line 2 names `a` but does not parse."],
  [".reg .b32 a; T: .branchtargets L<1>; ¦L0:", "M", "there is no such label"],
])("refused: %j to %s", (statements, name, expected) => expect(renamed(body(statements), name)).toContain(expected));

test("a function cannot take the name of another's prototype", () => {
  expect(renamed(".func g();\n.func ¦f() {}", "g")).toBe("`g` is already declared on line 1.");
});

test("the outline lists variables, functions and their labels", () => {
  const names = (items) => items.flatMap(({ name, children }) => [name, ...names(children)]);
  expect(names(opened(inKernel("")).service.language("outline"))).toEqual([
    "table",
    "tile",
    "_Z4halff",
    "kernel",
    "DONE",
  ]);
});

test("functions, blocks and comments fold", () => {
  const folds = opened("// a\n// b\n.version 8.0\n.entry k(\n)\n{\n{\nret;\n}\n}\n").service.language("folds");
  expect(folds.map(({ first, last }) => `${first}-${last}`)).toEqual(["1-2", "4-9", "7-8"]);
});

test.each([
  [".entry k() {\nret ;\n¦add.f32.rn a,b,c;¦\nret ;\n}", ".entry k() {\nret ;\n    add.rn.f32 a, b, c;\nret ;\n}"],
  [".entry k() {\n{\n\t¦L: ret¦ ;\n}\n}", ".entry k() {\n{\n    L:\n        ret;\n}\n}"],
  ["¦exit ;\n\n\nret ;¦\nret ;", "exit;\n\nret;\nret ;"],
  ["¦not.b32¦ a, // why\nb; ret;", "not.b32 a, b; // why\n ret;"],
])("format a selection: %j", (marked, expected) => {
  const { service, offset, end, text } = opened(marked);
  expect(applied(text, [service.language("format", { start: offset, end })])).toBe(expected);
});
