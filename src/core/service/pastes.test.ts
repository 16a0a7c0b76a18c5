import { expect, test } from "vitest";
import { check, extract, parse } from "../index.ts";
import { kernelWith, verdictOnModule } from "../testing.ts";
import { Document } from "./document.ts";
import { adviceOn, piecesOf } from "./pastes.ts";

const said = (problems) => problems.map(({ severity, message }) => `${severity}: ${message}`).join("\n") || "ok";

test.each([
  ['"add.s32 %0, %1, %2;" : "=r"(a) : "r"(b), "n"(N)', /^ok$/],
  ['"ld.u32 %0, [%1 + %2];" : "=r"(a) : "l"(p), "n"(8)', /^ok$/],
  ['"lop3.b32 %0, %0, %0, %0, %1;" : "+r"(a) : "n"(LUT)', /^ok$/],
  ['"cp.async.cg.shared.global [%0], [%1], %2;" :: "r"(s), "l"(g), "n"(BYTES)', /^ok$/],
  ['"add.s32 %0, %1, 1;" : "=r"(a) : "l"(wide)', /^error: `%1` is a 64-bit.* `%1` is `"l"\(wide\)`\.$/],
  ['"add.s32 %0, %0, 1;" : "+f"(sum)', /^error.*"\+f"\(sum\)/],
  ['"ld.v2.f32 {%0, %1}, [%2];" : "=f"(a), "=d"(b) : "l"(p)', /^error.*"=d"\(b\)/],
  ['"cp.async.wait_group %0;" :: "r"(n)', /^error.*"r"\(n\)/],
  ['"ld.u32 %0, [%1 + %2];" : "=r"(a) : "l"(p), "r"(i)', /^error.*"r"\(i\)/],
  ['"mov.u32 %0, 1;" :: "n"(3)', /^error.*cannot be a constant.*"n"\(3\)/],
  ['"add.f32 %0, %0, %1;" : "+f"(a) : "n"(1)', /^error.*not an integer constant/],
  ['"cp.async.cg.shared.global [%0], [%1], %2;" :: "r"(s), "l"(g), "n"(4)', /^error.*must be 16.*"n"\(4\)/],
  ['"mov.u32 %0, 1;" :: "r"(x)', /^warning.*Make it an output.*"r"\(x\)/],
  ['"mov.u32 %0, %1;" : "=r"(x)', /^error: There is no `%1`: the asm statement has 1 operand\.$/],
])("asm(%s) in the library and in the page", (statement, expected) => {
  const source = `asm(${statement});`;
  const [{ text, bindings }] = extract(source);
  expect(said(check(parse(text), { fragment: true, bindings }))).toMatch(expected);
  expect(said(new Document(piecesOf(parse(source))[0].text).report.problems())).toMatch(expected);
});

test("editing a binding's comment checks the statements again", () => {
  const text = '// %0: "+l"(a)\nret;\nadd.s32 %0, %0, 1;\n';
  const document = new Document(text);
  expect(document.report.counts.error).toBe(2);
  document.edit([{ start: text.indexOf("l"), end: text.indexOf("l") + 1, text: "r" }]);
  expect(document.report.length).toBe(0);
});

const NOTE = "warning:needs-preprocessor";
test.each([
  ["#define N 4\n#define TWICE(r) \\\n add.s32 r, r, r", "mov.u32 %r1, N;\nTWICE(%r1);", NOTE],
  ['#include "a.h"', "mov.u32 %r1, TILE_M;\nSYNC();", NOTE],
  ["#define REGS .reg .b32 t<4>", "REGS;\nmov.u32 t1, 1;", NOTE],
  ["#pragma once", "#if A\n.reg .b32 t;\n#else\n.reg .b32 t;\n#endif", NOTE],
  ["#define N 4", "mov.u32 %r1, M;", `${NOTE} undeclared`],
  ['#include "a.h"', "addd.s32 %r1, %r1, 1;", `${NOTE} unknown-opcode`],
])("macros: %j, %j", (directives, statements, expected) => {
  expect(verdictOnModule(`${directives}\n${kernelWith(statements)}`)).toBe(expected);
});

test("another language gets one error", () => {
  const { report } = new Document("__global__ void k(int *a) { a[0] = 1; }\n".repeat(50));
  expect(report.problems()).toMatchObject([{ code: "not-ptx", line: 1 }]);
});

test.each([
  [".entry k() { ret; }", { version: "6.3", target: "sm_75" }],
  [".entry k() { wgmma.fence.sync.aligned; }", { version: "8.0", target: "sm_90a" }],
  ["ret;", undefined],
  [kernelWith("ret;"), undefined],
])("the header that %j needs", (text, header) => {
  expect(adviceOn(new Document(text).report).header).toEqual(header);
});
