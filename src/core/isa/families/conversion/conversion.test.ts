import { expect, test } from "vitest";
import { formatted, formOf, verdictOn } from "../../../testing.ts";

test.each([
  ["cvt.u64.u32 %rd1, %r1;", "cvt integerToInteger"],
  ["cvt.rzi.s32.f32 %r1, %f1;", "cvt floatToInteger"],
  ["cvt.rmi.f32.f32 %f1, %f2;", "cvt roundToIntegral"],
  ["cvt.rn.relu.f16.f32 %h1, %f1;", "cvt floatToFloat"],
  ["cvt.rs.bf16x2.f32 %r1, %f1, %f2, %r2;", "cvt toHalfPair"],
  ["cvt.rn.satfinite.e2m1x2.f16x2 %rc1, %r1;", "cvt toNarrowPair"],
  ["cvt.pack.sat.u4.s32.b32 %r1, %r2, %r3, 0;", "cvt.pack shiftIn"],
])("%s is %s", (statement, form) => {
  expect(formOf(statement)).toBe(form);
  expect(verdictOn(statement)).toBe("ok");
});

test.each([
  ["cvt.s32.f32.sat.ftz.rni %r1, %f1;", "cvt.rni.ftz.sat.s32.f32 %r1, %f1;"],
  ["cvt.satfinite.relu.rn.f16x2.f32 %r1, %f1, %f2;", "cvt.rn.relu.satfinite.f16x2.f32 %r1, %f1, %f2;"],
  ["cvt.relu.satfinite.rn.e4m3x2.f32 %rs1, %f1, %f2;", "cvt.rn.satfinite.relu.e4m3x2.f32 %rs1, %f1, %f2;"],
])("%s is printed as %s", (statement, canonical) => {
  expect(formatted(statement)).toBe(canonical);
});

test.each([
  ["cvt.sat.u64.s32 %rd1, %r1;", true],
  ["cvt.sat.s64.u32 %rd1, %r1;", false],
  ["cvt.f32.f64 %f1, %fd1;", false],
  ["cvt.rn.f64.f32 %fd1, %f1;", false],
  ["cvt.rn.f32.bf16 %f1, %rs1;", true],
  ["cvt.rni.f64.f32 %fd1, %f1;", false],
  ["cvt.rn.ftz.f64.s32 %fd1, %r1;", false],
  ["cvt.rn.sat.bf16.f32 %rs1, %f1;", false],
  ["cvt.rm.relu.f16.f32 %h1, %f1;", false],
  ["cvt.rn.ftz.satfinite.f16.f32 %h1, %f1;", false],
  ["cvt.rna.relu.tf32.f32 %r1, %f1;", false],
  ["cvt.rn.e4m3x2.f32 %rs1, %f1, %f2;", false],
  ["cvt.rn.f16.f32 %r1, %f1;", true],
  ["cvt.rn.bf16.f32 %r1, %f1;", false],
  ["cvt.u16.u32 %rs1, %tid.x;", true],
  ["cvt.rn.f32.u32 %f1, %tid.x;", false],
  ["cvt.rn.scaled::n2::ue8m0.bf16x2.e4m3x2 %r1, %rs1;", false],
])("%s is valid: %s", (statement, isValid) => {
  expect(verdictOn(statement) === "ok").toBe(isValid);
});

test.each([
  ["cvt.f32.bf16 %f1, %rs1;", "sm_80", "7.0", "7.1"],
  ["cvt.rn.f16x2.e4m3x2 %r1, %rs1;", "sm_89", "8.0", "8.1"],
  ["cvt.rn.satfinite.f16.f32 %h1, %f1;", "sm_70", "8.0", "8.1"],
  ["cvt.rn.satfinite.e2m3x2.f16x2 %rs1, %r1;", "sm_100f", "9.0", "9.1"],
])("%s on %s is refused in ISA %s and passes in %s", (statement, target, before, version) => {
  expect(verdictOn(statement, { version: before, target })).toMatch(/version/);
  expect(verdictOn(statement, { version, target })).toBe("ok");
});
