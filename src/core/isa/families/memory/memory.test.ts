import { expect, test } from "vitest";
import { formatted, formOf, verdictOn } from "../../../testing.ts";

test.each([
  ["ld.global.u8 %r1, [%rd1+4];", "ld weak"],
  ["ld.volatile.shared.f32 %f1, [in_shared];", "ld volatile"],
  ["ld.acquire.gpu.L2::cache_hint.b32 %r1, [%rd1], %rd2;", "ld ordered"],
  ["ld.global.nc.v2.f32 {%f1, _}, [%rd1];", "ld.global.nc nonCoherent"],
  ["st.mmio.relaxed.sys.u32 [%rd1], 1;", "st mmio"],
  ["st.global.L2::evict_last.v4.b64 [%rd1], {%rd2, %rd3, %rd4, %rd5};", "st weak"],
  ["st.async.mbarrier::complete_tx::bytes.b32 [%rd1], %r1, [%rd2];", "st.async cluster"],
  ["st.async.release.gpu.u8 [%rd1], %rc1;", "st.async global"],
  ["multimem.ld_reduce.add.acc::f16.e4m3x4 %f1, [%rd1];", "multimem.ld_reduce float"],
  ["prefetch.param.tensormap [in_param];", "prefetch tensorMap"],
  ["mapa.shared::cluster.u32 %r1, in_shared+4, 1;", "mapa map"],
])("%s is %s", (statement, form) => {
  expect(formOf(statement)).toBe(form);
  expect(verdictOn(statement)).toBe("ok");
});

test.each([
  ["ld.shared.v4.b64 {%rd1, %rd2, %rd3, %rd4}, [%r1];", "conflicting-modifiers"],
  ["ld.v2.b128 {%rq1, %rq2}, [%rd1];", "conflicting-modifiers"],
  ["ld.L2::evict_last.b32 %r1, [%rd1];", "conflicting-modifiers"],
  ["ld.ca.L1::evict_last.b32 %r1, [%rd1];", "conflicting-modifiers"],
  ["ld.local.L2::64B.b32 %r1, [%rd1];", "conflicting-modifiers"],
  ["ld.L2::cache_hint.b32 %r1, [%rd1];", "operand-count"],
  ["st.async.weak.cluster.mbarrier::complete_tx::bytes.b32 [%rd1], %r1, [%rd2];", "conflicting-modifiers"],
  ["st.async.mmio.release.gpu.b32 [%rd1], %r1;", "conflicting-modifiers"],
  ["st.async.gpu.b32 [%rd1], %r1;", "warning:undocumented"],
  ["st.v4.b64 [%rd1], {%rd2, _, _, %rd3};", "ok"],
  ["st.v2.b64 [%rd1], {%rd2, _};", "operand-kind"],
  ["st.bulk [%rd1], 12, 0;", "operand-value"],
  ["multimem.st.relaxed.b32 [%rd1], %r1;", "conflicting-modifiers"],
  ["multimem.st.f16 [%rd1], %h1;", "conflicting-modifiers"],
  ["multimem.ld_reduce.min.acc::f32.f16x2 %r1, [%rd1];", "conflicting-modifiers"],
  ["multimem.red.add.u32 [%r1], 1;", "operand-type"],
  ["prefetchu.L1 [in_shared];", "state-space"],
  ["getctarank.s32 %r1, %r2;", "warning:undocumented"],
])("%s gives %s", (statement, verdict) => {
  expect(verdictOn(statement)).toBe(verdict);
});

test.each([
  ["ld.shared::cta.b32 %r1, [%r2];", "7.8", "sm_20", "ok"],
  ["st.volatile.local.b32 [%rd1], 1;", "9.0", "sm_90", "needs-version"],
  ["ld.relaxed.sys.b128 %rq1, [%rd1];", "8.3", "sm_90", "needs-version"],
  ["ld.v4.b64 {%rd1, %rd2, %rd3, %rd4}, [%rd5];", "9.2", "sm_90", "needs-target"],
  ["st.bulk [%rd1], %r1, 0;", "8.8", "sm_100", "needs-version"],
  ["ld.const[2].b32 %r1, [%rd1];", "3.1", "sm_20", "removed"],
])("%s on %s %s gives %s", (statement, version, target, verdict) => {
  expect(verdictOn(statement, { version, target })).toBe(verdict);
});

test.each([
  ["ld.nc.f32.cg.global %f1, [%rd1];", "ld.global.cg.nc.f32 %f1, [%rd1];"],
  ["st.global.sys.release.u32 [%rd1], 1;", "st.release.sys.global.u32 [%rd1], 1;"],
])("%s is printed as %s", (written, canonical) => {
  expect(formatted(written)).toBe(canonical);
});
