import { expect, test } from "vitest";
import { formatted, formOf, verdictOn } from "../../../testing.ts";

test.each([
  ["atom.global.add.u32 _, [%rd1], 1;", "atom scalar"],
  ["atom.exch.b32 %r1, [%rd1], %r2;", "atom scalar"],
  ["atom.cas.b16 %rs1, [%rd1], %rs2, %rs3;", "atom compareAndSwap"],
  ["red.add.noftz.bf16 [%rd1], %rs1;", "red half"],
  ["red.add.v2.f32 [%rd1], {%f1, %f2};", "red floatVector"],
  ["atom.max.noftz.v2.f16 {%h1, %h2}, [%rd1], {%h3, %h4};", "atom halfVector"],
  ["red.async.release.sys.add.s64 [%rd1], %rd2;", "red.async global"],
])("%s is %s", (statement, form) => {
  expect(formOf(statement)).toBe(form);
  expect(verdictOn(statement)).toBe("ok");
});

test.each([
  ["atom.add.s64 %rd1, [%rd2], 1;", "conflicting-modifiers"],
  ["red.inc.s32 [%rd1], 1;", "conflicting-modifiers"],
  ["red.shared.add.L2::cache_hint.u32 [%r1], 1, %rd1;", "conflicting-modifiers"],
  ["atom.and.b32 %r1, [%rd1], %r2, %r3;", "warning:undocumented"],
  ["red.async.release.gpu.min.u32 [%rd1], 1;", "warning:undocumented"],
  ["red.async.relaxed.cluster.mbarrier::complete_tx::bytes.min.u64 [%rd1], 1, [%rd2];", "conflicting-modifiers"],
])("%s gives %s", (statement, verdict) => {
  expect(verdictOn(statement)).toBe(verdict);
});

test.each([
  ["atom.add.u64 %rd1, [%rd2], 1;", "3.1", "sm_20", "ok"],
  ["atom.min.u64 %rd1, [%rd2], 1;", "3.1", "sm_30", "needs-target"],
  ["red.add.f64 [%rd1], %fd1;", "5.0", "sm_50", "needs-target"],
  ["atom.sys.exch.b128 %rq1, [%rd1], %rq2;", "8.3", "sm_90", "needs-version"],
])("%s on %s %s gives %s", (statement, version, target, verdict) => {
  expect(verdictOn(statement, { version, target })).toBe(verdict);
});

test.each([
  ["atom.global.add.gpu.acquire.u32 %r1, [%rd1], 1;", "atom.acquire.gpu.global.add.u32 %r1, [%rd1], 1;"],
  ["red.v2.f16.noftz.add [%rd1], {%h1, %h2};", "red.add.noftz.v2.f16 [%rd1], {%h1, %h2};"],
])("%s is printed as %s", (written, canonical) => {
  expect(formatted(written)).toBe(canonical);
});
