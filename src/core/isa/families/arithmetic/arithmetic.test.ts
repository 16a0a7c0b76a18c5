import { expect, test } from "vitest";
import { formatted, formOf, verdictOn, verdictOnModule } from "../../../testing.ts";

test.each([
  ["add.s32 %r1, %r2, 1;", "add integer"],
  ["add.u32.cc %r1, %r2, 1;", "add.cc integer"],
  ["add.s16x2 %r1, %r2, %r3;", "add packedInteger"],
  ["add.f32.bf16 %f1, %rs1, %f2;", "add mixed"],
  ["mul.f32x2 %rd1, %rd2, %rd3;", "mul packedSingle"],
  ["mad.hi.cc.u32 %r1, %r2, %r3, %r4;", "mad.cc integer"],
  ["mad.f32 %f1, %f2, %f3, %f4;", "mad legacySingle"],
  ["div.full.f32 %f1, %f2, %f3;", "div fullRange"],
  ["max.f32 %f1, %f2, %f3, %f4;", "max single"],
  ["rcp.approx.ftz.f64 %fd1, %fd2;", "rcp approximateDouble"],
])("%s is %s", (statement, form) => expect(formOf(statement)).toBe(form));

test.each([
  ["add.f32.sat.ftz.rn a, b, c;", "add.rn.ftz.sat.f32 a, b, c;"],
  ["madc.lo.u32.cc a, b, c, d;", "madc.lo.cc.u32 a, b, c, d;"],
  ["min.abs.f16.xorsign.NaN a, b, c;", "min.NaN.xorsign.abs.f16 a, b, c;"],
  ["fma.relu.oob.rn.bf16 a, b, c, d;", "fma.rn.oob.relu.bf16 a, b, c, d;"],
])("%s prints as %s", (written, canonical) => expect(formatted(written)).toBe(canonical));

test.each([
  ["mul.wide.s32 %rd1, %r1, 4;", "ok"],
  ["mad.wide.u16 %r1, %rs1, %rs2, %rs3;", "operand-type"],
  ["mul.wide.u64 %rd1, %rd2, %rd3;", "conflicting-modifiers"],
  ["mul.u32.lo %r1, %r2, %r3;", "modifier-order"],
  ["div.f32.full %f1, %f2, %f3;", "modifier-order"],
  ["mad.hi.sat.s32 %r1, %r2, %r3, %r4;", "ok"],
  ["mad.lo.sat.s32 %r1, %r2, %r3, %r4;", "conflicting-modifiers"],
  ["sub.sat.u32 %r1, %r2, %r3;", "conflicting-modifiers"],
  ["addc.s16 %rs1, %rs2, %rs3;", "warning:undocumented"],
  ["addc.cc.s16 %rs1, %rs2, %rs3;", "conflicting-modifiers"],
  ["fma.rz.bf16 %rs1, %rs2, %rs3, %rs4;", "warning:undocumented"],
  ["fma.rn.sat.relu.f16 %h1, %h2, %h3, %h4;", "conflicting-modifiers"],
  ["fma.rn.ftz.oob.f16 %h1, %h2, %h3, %h4;", "conflicting-modifiers"],
  ["min.relu.s64 %rd1, %rd2, %rd3;", "conflicting-modifiers"],
  ["min.abs.f32 %f1, %f2, %f3, %f4;", "ok"],
  ["min.abs.f32 %f1, %f2, %f3;", "operand-count"],
  ["min.xorsign.abs.f32 %f1, %f2, %f3, %f4;", "operand-count"],
  ["min.abs.f16 %h1, %h2, %h3;", "conflicting-modifiers"],
  ["div.rn.f32 %f1, %f2, %f3+1;", "ok"],
  ["div.rz.f32 %f1, %f2, %f3+1;", "operand-kind"],
  ["testp.f32 %p1, %f1;", "warning:undocumented"],
])("%s is %s", (statement, verdict) => expect(verdictOn(statement)).toBe(verdict));

test.each([
  ["add.f64 %fd1, %fd2, %fd3;", "2.3", "sm_10", "ok"],
  ["add.rm.f64 %fd1, %fd2, %fd3;", "2.3", "sm_10, map_f64_to_f32", "needs-target"],
  ["mad.f32 %f1, %f2, %f3, %f4;", "9.2", "sm_13", "ok"],
  ["mad.f32 %f1, %f2, %f3, %f4;", "3.1", "sm_20", "ok"],
  ["mad.f32 %f1, %f2, %f3, %f4;", "3.2", "sm_20", "removed"],
  ["div.f32 %f1, %f2, %f3;", "9.2", "sm_75", "removed"],
  ["addc.u64 %rd1, %rd2, %rd3;", "4.2", "sm_50", "ok"],
  ["addc.cc.u64 %rd1, %rd2, %rd3;", "4.2", "sm_50", "needs-version"],
  ["add.sat.u32 %r1, %r2, %r3;", "9.2", "sm_120f", "ok"],
  ["add.sat.u32 %r1, %r2, %r3;", "9.2", "sm_120", "needs-target"],
  ["max.f32 %f1, %f2, %f3, %f4;", "8.7", "sm_100", "needs-version"],
])("%s in ISA %s for %s is %s", (statement, version, target, verdict) =>
  expect(verdictOn(statement, { version, target })).toBe(verdict),
);

test.each(["div.f32 a, a, a;", "sqrt.f32 a, a;", "sin.f32 a, a;"])("%s needs no precision in ISA 1.3", (statement) =>
  expect(verdictOnModule(`.version 1.3\n.target sm_10\n.entry k { .reg .f32 a; ${statement} }`)).toBe("ok"),
);
