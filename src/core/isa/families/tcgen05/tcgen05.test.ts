import { expect, test } from "vitest";
import { formatted, formOf, verdictOn } from "../../../testing.ts";
import { withVectors } from "../matrix/testing.ts";

const MMA = "mma.cta_group::1";
const INPUTS = "[%r1], %rd1, %rd2, %r2";

// biome-ignore format: a case is a line
test.each([
  [true, "sm_100f", "alloc.cta_group::1.sync.aligned.shared::cta.b32 [in_shared], 64"],
  [false, "sm_100f", "alloc.cta_group::1.sync.aligned.b32 [%rd1], 96"],
  [false, "sm_120a", "wait::ld.sync.aligned"],
  [true, "sm_100a", "ld.sync.aligned.16x256b.x2.b32 {%r*8}, [%r1+16]"],
  [false, "sm_100a", "ld.sync.aligned.16x256b.x64.b32 {%r*256}, [%r1]"],
  [false, "sm_100a", "ld.sync.aligned.32x32b.x1.b32 {%r1}, [%rd1]"],
  [false, "sm_100a", "ld.sync.aligned.32x32b.x1.b32 {%r1}, [in_shared]"],
  [false, "sm_100a", "ld.sync.aligned.32x32b.x2.b32 {%r1, _}, [%r2]"],
  [true, "sm_100a", "st.sync.aligned.16x32bx2.x1.b32 [%r1], 8, {%r2}"],
  [false, "sm_100a", "st.sync.aligned.16x32bx2.x1.b32 [%r1], {%r2}"],
  [true, "sm_103f", "ld.red.sync.aligned.32x32b.x2.max.abs.f32 {%f*2}, %f3, [%r1]"],
  [false, "sm_100a", "ld.red.sync.aligned.32x32b.x2.max.f32 {%f*2}, %f3, [%r1]"],
  [true, "sm_100a", "cp.cta_group::2.32x128b.warpx4.b8x16.b6x16_p32 [%r1], %rd1"],
  [false, "sm_100a", "cp.cta_group::2.64x128b [%r1], %rd1"],
  [false, "sm_100f", "shift.cta_group::1.down [%r1]"],
  [true, "sm_100a", `mma.cta_group::2.kind::f16 ${INPUTS}, {%r*8}, %p1, 15`],
  [false, "sm_110a", `${MMA}.kind::f16 ${INPUTS}, %p1, 1`],
  [false, "sm_100a", `${MMA}.kind::f8f6f4 ${INPUTS}, %p1, 1`],
  [false, "sm_103a", `${MMA}.kind::i8 ${INPUTS}, %p1`],
  [false, "sm_100a", `${MMA}.kind::f16.ashift ${INPUTS}, %p1`],
  [false, "sm_100a", `${MMA}.kind::f16.ashift.collector::a::fill [%r1], [%r2], %rd1, %r3, %p1`],
  [true, "sm_100f", `${MMA}.kind::mxf4nvf4.block_scale.block16 ${INPUTS}, [%r3], [%r4], %p1`],
  [false, "sm_100f", `${MMA}.kind::mxf4nvf4.block_scale.scale_vec::4X ${INPUTS}, [%r3], [%r4], %p1`],
  [false, "sm_100a", `${MMA}.kind::mxf4.block_scale.block16 ${INPUTS}, [%r3], [%r4], %p1`],
  [false, "sm_100a", `mma.ws.cta_group::2.kind::f16 ${INPUTS}, %p1`],
  [false, "sm_100a", "commit.cta_group::1.mbarrier::arrive::one.multicast::cluster.b64 [%rd1], 3"],
])("valid is %s on %s: tcgen05.%s", (expected, target, statement) => {
  expect(verdictOn(withVectors(`tcgen05.${statement};`), { target }) === "ok").toBe(expected);
});

// biome-ignore format: a case is a line
test.each([
  [`mma.kind::f16.cta_group::1 ${INPUTS}, 1;`, "mma sharedA", `${MMA}.kind::f16`],
  [`${MMA}.kind::i8.sp [%r1], [%r2], %rd1, [%r3], %r4, 1;`, "mma.sp tensorA", "mma.sp.cta_group::1.kind::i8"],
  ["ld.sync.aligned.x1.32x32b.b32 {%r1}, [%r2];", "ld plain", "ld.sync.aligned.32x32b.x1.b32"],
])("tcgen05.%s is %s", (statement, form, mnemonic) => {
  expect(formOf(`tcgen05.${statement}`)).toBe(`tcgen05.${form}`);
  expect(formatted(`tcgen05.${statement}`).trim().split(/\s/)[0]).toBe(`tcgen05.${mnemonic}`);
});
