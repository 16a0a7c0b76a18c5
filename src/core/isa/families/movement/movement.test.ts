import { expect, test } from "vitest";
import { formatted, formOf, verdictOn } from "../../../testing.ts";

test.each([
  ["mov.b32 %r1, %r2;", "mov scalar"],
  ["mov.u64 %rd1, in_global+4;", "mov scalar"],
  ["mov.b64 %rd1, {%r1, 0};", "mov packHalves"],
  ["mov.b128 %rq1, {%r1, %r2, %r3, %r4};", "mov packQuarters"],
  ["mov.b64 {%r1, _}, %clock64;", "mov unpackHalves"],
  ["mov.b32 {%rc1, %rc2, %rc3, %rc4}, %f1;", "mov unpackQuarters"],
  ["mov.v4.u32 {%r1, %r2, %r3, %r4}, {1, 2, 3, 4};", "mov vector"],
  ["prmt.b32 %r1, %r2, %r3, 0x3210;", "prmt permute"],
])("%s is %s", (statement, form) => {
  expect(formOf(statement)).toBe(form);
  expect(verdictOn(statement)).toBe("ok");
});

test.each([
  ["mov.v4.u32 {%r1, %r2, %r3, %r4}, %tid;", "ok"],
  ["mov.b32 %r1, {%r2};", "ok"],
  ["mov.u32 %r1, {%rs1, %rs2};", "operand-kind"],
  ["mov.b64 %rd1, {%rd2, %rd3};", "operand-type"],
  ["mov.f32 %f1, in_global;", "operand-kind"],
  ["mov.v2.u32 {%r1, %r2}, 1;", "warning:undocumented"],
  ["mov.v4.b64 {%rd1, %rd2, %rd3, %rd4}, {1, 2, 3, 4};", "conflicting-modifiers"],
])("%s gives %s", (statement, verdict) => {
  expect(verdictOn(statement)).toBe(verdict);
});

test.each([
  ["mov.b64 %rd1, {%r1, %r2};", "3.1", "sm_20", "ok"],
  ["mov.u32 %r1, in_shared;", "3.1", "sm_20", "ok"],
])("%s on %s %s gives %s", (statement, version, target, verdict) => {
  expect(verdictOn(statement, { version, target })).toBe(verdict);
});

test.each([
  ["prmt.f4e.b32 %r1, %r2, %r3, %r4;", "prmt.b32.f4e %r1, %r2, %r3, %r4;"],
  ["mov.u32.v2 {%r1, %r2}, {1, 2};", "mov.v2.u32 {%r1, %r2}, {1, 2};"],
])("%s is printed as %s", (written, canonical) => {
  expect(formatted(written)).toBe(canonical);
});
