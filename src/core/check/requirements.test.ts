import { expect, test } from "vitest";
import { parse, requirements } from "../index.ts";
import { summarizeTargets } from "../isa/support.ts";
import { findTarget } from "../isa/targets.ts";
import { kernelWith } from "../testing.ts";

function summary(text) {
  const { version, cuda, targets } = requirements(parse(text));
  return `${version}, CUDA ${cuda}, ${summarizeTargets(targets.map((name) => findTarget(name))).join(" ") || "none"}`;
}

test.each([
  ["add.s32 a, b, c", "1.0, CUDA 1.0, all targets"],
  ["redux.sync.add.s32 a, b, -1;", "7.0, CUDA 11.0, sm_80 and later"],
  ["redux.sync.min.f32 a, b, -1;", "8.6, CUDA 12.7, sm_100f sm_103f"],
  ["wgmma.fence.sync.aligned;", "8.0, CUDA 12.0, sm_90a"],
  ["mov.u32 a, %cluster_ctarank;", "7.8, CUDA 11.8, sm_90 and later"],
  ["mbarrier.arrive.b64 a, [b], 2;", "7.8, CUDA 11.8, sm_90 and later"],
  ["wgmma.fence.sync.aligned; tcgen05.fence::before_thread_sync;", "8.6, CUDA 12.7, none"],
  [kernelWith("redux.sync.add.s32 %r1, %r2, -1;", { target: "sm_89" }), "7.8, CUDA 11.8, sm_80 and later"],
  [kernelWith("elect.sync _|%p1, -1;", { target: "sm_75" }), "8.0, CUDA 12.0, sm_90 and later"],
])("%s", (text, expected) => {
  expect(summary(text)).toBe(expected);
});

test("the reasons are the statements that force the version and the targets", () => {
  const text = kernelWith("redux.sync.add.s32 %r1, %r2, -1;\nelect.sync _|%p1, -1;\nelect.sync _|%p2, -1;", {
    target: "sm_90",
  });
  expect(requirements(parse(text)).reasons).toMatchObject([
    { kind: "version", line: 8, column: 1, message: "`elect.sync` needs PTX ISA 8.0." },
    { kind: "target", line: 8, column: 1, message: "`elect.sync` needs `sm_90` or later." },
  ]);
});

test("the target itself can be the reason", () => {
  expect(requirements(parse(kernelWith("ret;", { target: "sm_89" }))).reasons).toMatchObject([
    { kind: "version", line: 2, message: "The target `sm_89` needs PTX ISA 7.8." },
  ]);
});
