import { expect, test } from "vitest";
import { check, parse } from "../index.ts";
import { kernelWith, verdictOn } from "../testing.ts";

test.each([
  ["add.s32 %r1, %f1, 1;", "operand-type"],
  ["add.f32 %f1, %r1, 1.5;", "ok"],
  ["add.f32 %f1, %f1, 1;", "operand-type"],
  ["add.f64 %fd1, %fd1, 0f3F800000;", "warning:operand-type"],
  ["mov.f32 %f1, -0f3F800000;", "bad-constant"],
  ["mov.u32 %r1, (1 << 4) / (2 - 2);", "bad-constant"],
  ["ld.u8 %rd1, [%rd2];", "ok"],
  ["ld.global.u32 %r1, [%r2];", "warning:operand-type"],
  ["cvta.global.u32 %r1, %r2;", "warning:address-size"],
  ["ld.shared.u32 %r1, [in_global];", "state-space"],
  ["ld.u32 %r1, [%rd1+%rd2];", "bad-constant"],
  ["ld.v2.u32 {%laneid, %r2}, [%rd1];", "warning:undocumented"],
  ["ld.v2.u32 {%r1, %rd2}, [%rd1];", "operand-type"],
  ["{ .reg .b64 %r<2>; mov.u32 %r5, 1; mov.u64 %r1, 1; }", "ok"],
  [".reg .b32 x<5>; .reg .b32 x3;", "duplicate-name"],
  [".reg .b32 x3; .reg .b32 x<5>;", "duplicate-name"],
  [".reg .b32 x<5>; .reg .b32 x<2>; mov.b32 x4, 1;", "duplicate-name"],
  [".reg .b32 %x7; .reg .b64 %x<5>; mov.b32 %x7, 1; mov.b64 %x4, 1;", "ok"],
  [".reg .b32 %x<2000000000>; mov.b32 %x1999999999, 1;", "ok"],
  ["{ inner: } bra inner;", "undeclared"],
  [".global .b8 my.table[4]; ld.u8 %r1, [my.table];", "syntax"],
])("%s", (statements, expected) => {
  expect(verdictOn(statements)).toBe(expected);
});

test("a diagnostic's fixes are copied and serialised with it", () => {
  const [diagnostic] = check(parse(kernelWith("ret")));
  for (const copy of [{ ...diagnostic }, structuredClone(diagnostic), JSON.parse(JSON.stringify(diagnostic))]) {
    expect(copy).toMatchObject({ code: "missing-semicolon", fixes: [{ title: "Add the `;`" }] });
  }
});
