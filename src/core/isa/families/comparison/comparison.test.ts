import { expect, test } from "vitest";
import { formatted, formOf, verdictOn } from "../../../testing.ts";

test.each([
  ["setp.lt.s32 %p1, %r1, 0;", "setp integer"],
  ["setp.lt.f16x2 %p1|%p2, %r1, %r2;", "setp packedHalf"],
  ["set.lt.u32.f32 %r1, %f1, %f2;", "set scalar"],
  ["set.lt.f16.u32 %h1, %r1, %r2;", "set toHalf"],
  ["set.lt.u32.f16 %r1, %h1, %h2;", "set fromHalf"],
])("%s is %s", (statement, form) => expect(formOf(statement)).toBe(form));

test.each([
  ["setp.f32.ftz.and.ltu p, a, b, !c;", "setp.ltu.and.ftz.f32 p, a, b, !c;"],
  ["slct.u32.f32.ftz d, a, b, c;", "slct.ftz.u32.f32 d, a, b, c;"],
])("%s prints as %s", (written, canonical) => expect(formatted(written)).toBe(canonical));

test.each([
  ["setp.eq.b32 _|%p1, %r1, %r2;", "ok"],
  ["setp.lt.b32 %p1, %r1, %r2;", "conflicting-modifiers"],
  ["setp.lo.u32 %p1, %r1, %r2;", "ok"],
  ["setp.lo.s32 %p1, %r1, %r2;", "conflicting-modifiers"],
  ["setp.eq.ftz.f64 %p1, %fd1, %fd2;", "conflicting-modifiers"],
  ["setp.eq.and.s32 %p1, %r1, %r2;", "operand-count"],
  ["setp.eq.f16 %p1|%p2, %h1, %h2;", "operand-kind"],
  ["setp.eq.or.f16 %p1, %h1, %h2, 0;", "ok"],
  ["setp.eq.or.bf16 %p1, %rs1, %rs2, 0;", "operand-kind"],
  ["set.ltu.u32.s32 %r1, %r2, %r3;", "conflicting-modifiers"],
  ["set.eq.bf16.bf16 %rs1, %rs2, %rs3;", "warning:undocumented"],
  ["set.eq.f16.bf16 %rs1, %rs2, %rs3;", "conflicting-modifiers"],
  ["set.eq.f16x2.bf16x2 %r1, %r2, %r3;", "conflicting-modifiers"],
  ["set.eq.ftz.bf16.f32 %rs1, %f1, %f2;", "conflicting-modifiers"],
  ["slct.ftz.f32.s32 %f1, %f2, %f3, %r1;", "conflicting-modifiers"],
])("%s is %s", (statement, verdict) => expect(verdictOn(statement)).toBe(verdict));
