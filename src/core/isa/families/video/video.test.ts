import { expect, test } from "vitest";
import { formatted, formOf, verdictOn } from "../../../testing.ts";

test.each([
  ["vadd.s32.u32.s32.sat %r1, %r2.b0, %r3.h1;", "vadd plain"],
  ["vshr.u32.s32.u32.wrap.max %r1, %r2, 3, %r4;", "vshr secondary"],
  ["vset.u32.u32.lt %r1.b2, %r2, %r3, %r4;", "vset merge"],
  ["vavrg2.u32.u32.u32.sat %r1.h0, %r2.h33, %r3, %r4;", "vavrg2 merge"],
  ["vabsdiff4.u32.u32.u32.add %r1.b310, %r2.b7041, %r3, %r4;", "vabsdiff4 accumulate"],
])("%s is %s", (statement, form) => {
  expect(formOf(statement)).toBe(form);
  expect(verdictOn(statement)).toBe("ok");
});

test.each([
  ["vshl.add.clamp.sat.s32.u32.u32 %r1, %r2, %r3, %r4;", "vshl.s32.u32.u32.sat.clamp.add %r1, %r2, %r3, %r4;"],
  ["vmad.shr7.sat.po.s32.u32.s32 %r1, %r2, %r3, %r4;", "vmad.s32.u32.s32.po.sat.shr7 %r1, %r2, %r3, %r4;"],
])("%s is printed as %s", (statement, canonical) => {
  expect(formatted(statement)).toBe(canonical);
});

test.each([
  ["vadd.u32.u32.u32 %r1, %r2, %r3, %r4;", "warning:undocumented"],
  ["vadd.u32.u32.u32 %r1.b0, %r2, %r3;", "selector"],
  ["vadd.u32.u32.u32.add %r1.b0, %r2, %r3, %r4;", "selector"],
  ["vadd2.u32.u32.u32 %r1.h01, %r2, %r3, %r4;", "selector"],
  ["vadd2.u32.u32.u32 %r1, %r2.h40, %r3, %r4;", "selector"],
  ["vadd4.u32.u32.u32 %r1, %r2.b10, %r3, %r4;", "selector"],
  ["vadd4.u32.u32.u32 %r1, %r2, %r3, 0;", "operand-kind"],
  ["vmad.s32.s32.s32 %r1, -%r2, -%r3, -%r4;", "ok"],
  ["vmad.s32.s32.s32 %r1, -%r2, %r3, -%r4;", "operand-rule"],
  ["vmad.s32.s32.s32.po %r1, %r2, -%r3.b0, %r4;", "operand-rule"],
])("%s: %s", (statement, verdict) => {
  expect(verdictOn(statement)).toBe(verdict);
});
