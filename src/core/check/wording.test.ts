import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check, parse } from "../index.ts";
import { kernelWith } from "../testing.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}.ptx`, import.meta.url), "utf8");

function firstError(text) {
  const error = check(parse(text)).find(({ severity }) => severity === "error");
  return error && { ...error, token: text.slice(error.start, error.end) };
}

// Each fixture is a case that people ask about. Its verdict is that of ptxas 13.2.
test.each([
  "braced-scalar-operand",
  "indirect-call-and-branch",
  "loc-inlined-at",
  "modifiers-after-types",
  "non-ascii-comment",
  "noreturn-extern",
  "param-ptr-align",
  "statements-share-a-line",
  "vector-with-literals",
])("%s has no error", (name) => {
  expect(firstError(fixture(name))).toBeUndefined();
});

test.each([
  ["bf16-on-sm75", 12, ".bf16", "`.bf16` on `cvt` needs `sm_80` or later, but the module's `.target` is `sm_75`."],
  [
    "cache-op-with-eviction",
    10,
    ".L1::evict_first",
    "`.cs` and `.L1::evict_first` both say how to cache the data: keep one.",
  ],
  ["call-argument-count", 15, "(only)", "`note` takes 2 arguments, but the call has 1."],
  [
    "cp-async-cg-size",
    12,
    "8",
    "Operand `size` of `cp.async.cg.shared.global` must be 16 with `.cg` (4 and 8 need `.ca`), not `8`.",
  ],
  ["cvt-widening-rounded", 12, ".rn", "Converting from `.f32` to `.f64` is exact, so it takes no `.rn`."],
  ["dot-in-identifier", 5, "lookup.table", "A name cannot contain a dot: only letters, digits, `_` and `$`."],
  [
    "immediate-for-packed-operand",
    11,
    "0",
    "Operand `b` of `max.bf16x2` takes a 32-bit register, not the constant `0`.",
  ],
  [
    "integer-literal-for-float",
    10,
    "0",
    "`0` is an integer, but operand `source` of `mov.f64` takes a floating-point constant, such as `1.0`; an integer is not converted.",
  ],
  [
    "ldmatrix-x1-no-braces",
    12,
    "%frag",
    "`%frag` is a `.b32` register (declared on line 7), but operand `result` of `ldmatrix.sync.aligned.m8n8.x1.shared.b16` takes a vector in braces, even for one element.",
  ],
  ["missing-semicolon", 12, "", "This statement needs a `;` at its end."],
  [
    "params-too-large",
    5,
    "big_args",
    "A kernel with over 4352 bytes of parameters (this one has 6000) needs PTX ISA 8.1 or later, but the module's `.version` is 8.0.",
  ],
  [
    "shfl-without-sync",
    11,
    "shfl.bfly.b32",
    "`shfl.bfly.b32` was removed for `sm_70` and later in PTX ISA 6.4. Write `shfl.sync`, with a mask of lanes as its last operand.",
  ],
  [
    "undeclared-param-name",
    8,
    "_arg0",
    "`_arg0` is not declared before this point. The parameter's full name is `store_one_arg0`.",
  ],
  [
    "version-older-than-target",
    2,
    "sm_89",
    "The target `sm_89` needs PTX ISA 7.8 or later, but the module's `.version` is 7.5.",
  ],
  [
    "wgmma-on-newer-target",
    7,
    "wgmma.fence.sync.aligned",
    "`wgmma.fence` runs on `sm_90a` only; a newer target such as `sm_120` does not include it.",
  ],
])("%s names its cause", (name, line, token, message) => {
  expect(firstError(fixture(name))).toMatchObject({ line, token, message });
});

test.each([
  [
    "add.s32 %r1, %rd2, %r3;",
    "sm_100a",
    "%rd2",
    "`%rd2` is a 64-bit register (declared on line 6), but operand `a` of `add.s32` takes 32 bits.",
  ],
  [
    "mbarrier.arrive.release.shared.b64 %rd1, [%r1];",
    "sm_100a",
    ".release",
    "`.release` needs a scope on `mbarrier.arrive`: add `.cta` or `.cluster`.",
  ],
  [
    "wgmma.fence.sync.aligned;",
    "sm_120",
    "wgmma.fence.sync.aligned",
    "`wgmma.fence` runs on `sm_90a` only; a newer target such as `sm_120` does not include it.",
  ],
  [
    "wgmma.fence.sync.aligned;",
    "sm_90",
    "wgmma.fence.sync.aligned",
    "`wgmma.fence` runs on `sm_90a` only; the module's `.target` is `sm_90`, which lacks the extra features of `sm_90a`.",
  ],
  [
    "tcgen05.fence::before_thread_sync;",
    "sm_90a",
    "tcgen05.fence::before_thread_sync",
    "`tcgen05.fence` runs on the `sm_100f` or `sm_110f` family only; the module's `.target` is `sm_90a`.",
  ],
  [
    "cvt.rn.f16x2.e5m2x2 %r1, %rs1;",
    "sm_80",
    ".e5m2x2",
    "`.e5m2x2` on `cvt` needs `sm_89` or later, but the module's `.target` is `sm_80`.",
  ],
  ["add.cc %r1, %r2, %r3;", "sm_100a", "add.cc", "`add.cc` needs a type: add `.u32`, `.s32`, `.u64` or `.s64`."],
  [
    "cvt.pack.sat.s8.s32 %r1, %r2, %r3, 0;",
    "sm_100a",
    "cvt.pack.sat.s8.s32",
    "`cvt.pack.sat.s8.s32` needs a fill type: add `.b32`.",
  ],
  ["activemask %r1;", "sm_100a", "activemask", "`activemask` needs a type: add `.b32`."],
  ["dp2a.lo.u32 %r1, %r2, %r3, %r4;", "sm_100a", "dp2a.lo.u32", "`dp2a.lo.u32` needs a B type: add `.u32` or `.s32`."],
  [
    "abs.flush.f32 %f1, %f2;",
    "sm_100a",
    ".flush",
    "`.flush` is not a modifier of `abs`. This form can also take `.ftz`.",
  ],
  ["st.globl.u32 [%rd1], %r1;", "sm_100a", ".globl", "`.globl` is not a modifier of `st`. Did you mean `.global`?"],
  [
    "txq.hannel_order.b32 %r1, [%rd1];",
    "sm_100a",
    ".hannel_order",
    "`.hannel_order` cannot be the query of `txq`. Did you mean `.channel_order`?",
  ],
  [
    "mma.sync.aligned.m8n8k4.col.col.f64.f64.f64.f64 {%fd1, %fd2}, {%fd3}, {%fd4}, {%fd5, %fd6};",
    "sm_100a",
    ".col",
    "`.col` cannot be the A layout of this `mma`; it takes `.row`.",
  ],
  ["popc.fast.b32 %r1, %r2;", "sm_100a", ".fast", "`.fast` is not a modifier of `popc`. Drop it."],
  ["bar.warp.snc -1;", "sm_100a", ".snc", "`.snc` is not a modifier of `bar.warp`, which needs `.sync` here."],
  [
    "barrier.cluster.aligned.wait;",
    "sm_100a",
    ".wait",
    "`.wait` is part of the instruction's name, so it must come right after `barrier.cluster`.",
  ],
  [
    "tcgen05.frob;",
    "sm_100a",
    ".frob",
    "`tcgen05` must be followed by `.alloc`, `.dealloc`, `.relinquish_alloc_permit`, `.ld`, `.st`, `.wait::ld` or one of 7 more, not `.frob`.",
  ],
  [
    "mad.cc.hi.s32 %r1, %r2, %r3, %r4;",
    "sm_100a",
    ".hi",
    "`.hi` is part of the instruction's name, so no space or other modifier may come before it: write `mad.hi.cc.s32`.",
  ],
  ["add.u64.u32 %r1, %r2, %r3;", "sm_100a", ".u32", "`.u64` and `.u32` both set the type of `add`; keep one."],
  [
    "testp.finite.f32 %r1, %f1;",
    "sm_100a",
    "%r1",
    "`%r1` is a `.b32` register (declared on line 6), but operand `result` of `testp.finite.f32` takes a predicate register.",
  ],
  [
    "neg.s32 %r1, _;",
    "sm_100a",
    "_",
    "Operand `a` of `neg.s32` takes a 32-bit register or an integer constant, not the sink `_`.",
  ],
  [
    "cp.async.bulk.prefetch.tensor.1d.L2.global.tile.L2::cache_hint [%rd1, {%r1}], %r2;",
    "sm_100a",
    "%r2",
    "`%r2` is a 32-bit register (declared on line 6), but operand `cachePolicy` of this `cp.async.bulk.prefetch.tensor` takes 64 bits.",
  ],
])("%s on %s", (statement, target, token, message) => {
  expect(firstError(kernelWith(statement, { target }))).toMatchObject({ token, message });
});
