import { expect, test } from "vitest";
import { formatted, formOf, verdictOn } from "../../../testing.ts";
import { withVectors } from "./testing.ts";

const isValid = (statement, header) => /^(ok|warning:\S+)$/.test(verdictOn(withVectors(`${statement};`), header));

const MMA = "mma.sync.aligned.row.col";
const SCALED = "{%f*4}, {%r*4}, {%r*2}, {%f*4}, %r1, {0, 0}, %r2, {0, 0}";
const WGMMA = "wgmma.mma_async.sync.aligned";

// biome-ignore format: a case is a line
test.each([
  [true, "sm_80", "wmma.load.a.sync.aligned.row.m8n32k16.f16 {%r*8}, [%rd1]"],
  [true, "sm_80", "wmma.load.a.sync.aligned.row.m8n32k16.bf16 {%r*2}, [%rd1], 32"],
  [true, "sm_80", "wmma.load.b.sync.aligned.row.m8n32k16.s8 {%r*4}, [%rd1]"],
  [false, "sm_80", "wmma.load.b.sync.aligned.row.m8n8k32.s4 {%r1}, [%rd1]"],
  [false, "sm_80", "wmma.load.a.sync.aligned.row.m16n16k8.f16 {%r*8}, [%rd1]"],
  [true, "sm_80", "wmma.store.d.sync.aligned.col.m8n8k4.f64 [%rd1], {%fd*2}"],
  [false, "sm_80", "wmma.mma.sync.aligned.row.col.m16n16k16.s32.s8.u8.s32 {%r*8}, {%r*2}, {%r*2}, {%r*8}"],
  [true, "sm_70", `${MMA}.m8n8k4.f32.f16.f16.f16 {%f*8}, {%r*2}, {%r*2}, {%r*4}`],
  [false, "sm_70", `${MMA}.m8n8k4.f16.f16.f16.f32 {%r*4}, {%r*2}, {%r*2}, {%f*8}`],
  [false, "sm_80", `${MMA}.m16n8k16.f32.f16.f16.f16 {%f*4}, {%r*4}, {%r*2}, {%r*2}`],
  [false, "sm_75", `${MMA}.m16n8k16.f32.f16.f16.f32 {%f*4}, {%r*4}, {%r*2}, {%f*4}`],
  [true, "sm_90", `${MMA}.m16n8k16.f64.f64.f64.f64.rz {%fd*4}, {%fd*8}, {%fd*4}, {%fd*4}`],
  [false, "sm_80", `${MMA}.m8n8k128.s32.b1.b1.s32.popc.xor {%r*2}, {%r1}, {%r1}, {%r*2}`],
  [true, "sm_120a", `${MMA}.m16n8k32.kind::f8f6f4.f32.e2m1.e4m3.f32 {%f*4}, {%r*4}, {%r*2}, {%f*4}`],
  [false, "sm_120a", `${MMA}.m16n8k32.f32.e2m1.e4m3.f32 {%f*4}, {%r*4}, {%r*2}, {%f*4}`],
  [true, "sm_120a", `${MMA}.m16n8k64.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0 ${SCALED}`],
  [false, "sm_120a", `${MMA}.m16n8k64.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue4m3 ${SCALED}`],
  [false, "sm_120a", `${MMA}.m16n8k64.kind::mxf4nvf4.block_scale.f32.e2m1.e2m1.f32.ue8m0 ${SCALED}`],
  [false, "sm_120a", `${MMA}.m16n8k64.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0 ${SCALED.replace("{0, 0}", "{1, 0}")}`],
  [false, "sm_80", `${MMA}.m16n8k8.f32.bf16.bf16.f32 {%u*4}, {%r*2}, {%r1}, {%f*4}`],
  [true, "sm_80", `${MMA}.sp.m16n8k32.s32.s8.u8.s32 {%r*4}, {%r*2}, {%r*2}, {%r*4}, %r1, 1`],
  [false, "sm_80", `${MMA}.sp.m16n8k64.s32.s8.u8.s32 {%r*4}, {%r*4}, {%r*4}, {%r*4}, %r1, 1`],
  [false, "sm_120a", `${MMA}.sp.m16n8k64.f16.e4m3.e4m3.f16 {%r*2}, {%r*4}, {%r*4}, {%r*2}, %r1, 0`],
  [true, "sm_100a", "ldmatrix.sync.aligned.m16n16.x2.trans.b8 {%r*4}, [%rd1]"],
  [false, "sm_100a", "ldmatrix.sync.aligned.m8n16.x1.trans.b8x16.b4x16_p64 {%r1}, [%rd1]"],
  [false, "sm_90", "stmatrix.sync.aligned.m8n8.x1.b16 [%rd1], %r1"],
  [true, "sm_90a", `${WGMMA}.m64n40k16.f16.f16.f16 {%r*10}, %rd1, %rd2, %p1, 1, -1, 0, 1`],
  [false, "sm_90a", `${WGMMA}.m64n40k32.s32.s8.s8 {%r*20}, %rd1, %rd2, %p1`],
  [false, "sm_90a", `${WGMMA}.m64n8k8.f32.tf32.tf32 {%f*4}, %rd1, %rd2, 2, 1, 1`],
  [false, "sm_100a", "wgmma.fence.sync.aligned"],
])("valid is %s on %s: %s", (expected, target, statement) => {
  expect(isValid(statement, { target })).toBe(expected);
});

test.each([
  ["6.2", "", true],
  ["6.2", ".aligned", false],
  ["6.3", "", false],
  ["6.3", ".aligned", true],
])("wmma in ISA %s with '%s': valid is %s", (version, aligned, expected) => {
  const statement = `wmma.load.c.sync${aligned}.row.m16n16k16.f32 {%f*8}, [%rd1]`;
  expect(isValid(statement, { version, target: "sm_70" })).toBe(expected);
});

// biome-ignore format: a case is a line
test.each([
  [`${MMA}.m8n8k16.s32.s8.u8.s32.satfinite {%r*2}, {%r1}, {%r1}, {%r*2};`, "mma int8", "mma.sync.aligned.m8n8k16.row.col.satfinite.s32.s8.u8.s32"],
  [`${MMA}.sp.m16n8k8.f32.tf32.tf32.f32 {%f*4}, {%r*2}, {%r*2}, {%f*4}, %r1, 0;`, "mma.sp tensorFloat", "mma.sp.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32"],
  ["ldmatrix.sync.aligned.x1.m8n8.shared.trans.b16 {%r1}, [%r2];", "ldmatrix halves", "ldmatrix.sync.aligned.m8n8.x1.trans.shared.b16"],
  [`${WGMMA}.m64n8k32.s32.s8.s8.satfinite {%r*4}, %rd1, %rd2, 1;`, "wgmma.mma_async int8", `${WGMMA}.m64n8k32.satfinite.s32.s8.s8`],
  [`${WGMMA}.m64n8k32.s32.s8.s8 {%r*4}, {%r*4}, %rd2, 1;`, "wgmma.mma_async int8FromRegisters", `${WGMMA}.m64n8k32.s32.s8.s8`],
])("%s is %s", (statement, form, mnemonic) => {
  expect(formOf(withVectors(statement))).toBe(form);
  expect(formatted(withVectors(statement)).trim().split(/\s/)[0]).toBe(mnemonic);
});
