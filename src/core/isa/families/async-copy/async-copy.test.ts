import { expect, test } from "vitest";
import { formatted, formOf, verdictOn } from "../../../testing.ts";

const ON_BARRIER = "mbarrier::complete_tx::bytes";
const STORE = "global.shared::cta.bulk_group";
const gather = (space) =>
  `cp.async.bulk.tensor.2d.${space}.global.tile::gather4.${ON_BARRIER} [%r1], [%rd1, {%r2, 0, 1, 2, 3}], [%r3];`;

test.each([
  ["cp.async.cg.shared.global [%r1], [%rd1], 8;", "operand-value"],
  ["cp.async.ca.shared.global [%r1], [%rd1], 4, 5;", "operand-rule"],
  ["cp.async.ca.shared.global.L2::cache_hint [%r1], [%rd1], 4, 5;", "ok"],
  ["cp.async.ca.shared.global [%r1], [%rd1], 4, !%p1;", "ok"],
  ["cp.async.ca.shared.global [%r1], [%rd1], 4, %p1;", "needs-version", { version: "7.4", target: "sm_80" }],
  ["cp.async.ca.shared::cta.global [%r1], [%rd1], 4;", "ok", { version: "7.0", target: "sm_80" }],
  [`cp.async.bulk.${STORE} [%rd1], [%r1], 24;`, "operand-value"],
  [`cp.async.bulk.${STORE}.L2::cache_hint.cp_mask [%rd1], [%r1], 16, %rd2, %rs1;`, "ok"],
  [`cp.async.bulk.shared::cta.global.${ON_BARRIER} [%r1], [%rd1], 16, %rd2;`, "warning:undocumented"],
  [`cp.async.bulk.shared::cta.global.${ON_BARRIER} [%r1], [%rd1], 16, in_shared;`, "warning:undocumented operand-rule"],
  [`cp.async.bulk.${STORE}.gpu [%rd1], [%r1], 16;`, "warning:undocumented"],
  [`cp.reduce.async.bulk.${STORE}.add.f16 [%rd1], [%r1], 16;`, "conflicting-modifiers"],
  [`cp.reduce.async.bulk.${STORE}.min.noftz.f16 [%rd1], [%r1], 16;`, "conflicting-modifiers"],
  [`cp.reduce.async.bulk.${STORE}.min.u64 [%rd1], [%r1], 16;`, "ok"],
  [
    `cp.reduce.async.bulk.shared::cluster.shared::cta.${ON_BARRIER}.min.u64 [%r1], [%r2], 16, [%r3];`,
    "conflicting-modifiers",
  ],
  [gather("shared::cta"), "ok", { target: "sm_120" }],
  [gather("shared::cluster"), "needs-target", { target: "sm_120" }],
  [`cp.async.bulk.tensor.2d.${STORE} [%rd1, {%r1}], [%r2];`, "vector-length"],
  [`cp.async.bulk.tensor.2d.${STORE}.im2col_no_offs [%rd1, {%r1, %r2}], [%r3];`, "conflicting-modifiers"],
  [`cp.async.bulk.tensor.1d.${STORE} [%rd1, {%r1}], %r2;`, "warning:undocumented"],
  ["cp.async.bulk.prefetch.tensor.3d.L2.global.im2col [%rd1, {%r1, %r2, %r3}], {%rs1};", "ok"],
  ["cp.async.bulk.prefetch.tensor.3d.L2.global.im2col::w [%rd1, {%r1, %r2, %r3}], {%rs1};", "vector-length"],
  ["tensormap.replace.tile.global_stride.b1024.b32 [%rd1], 0, %r1;", "conflicting-modifiers"],
  ["tensormap.replace.tile.box_dim.b1024.b32 [%rd1], 0, %f1;", "operand-type"],
  ["tensormap.replace.tile.swizzle_mode.b1024.b32 [%rd1], 4;", "needs-target"],
])("%s is %s", (statement, verdict, header = {}) => expect(verdictOn(statement, header)).toBe(verdict));

test.each([
  ["cp.async.shared.L2::64B.global.cg [%r1], [%rd1], 16;", "cp.async.cg.shared.global.L2::64B", "cp.async copy"],
  [
    "cp.async.bulk.bulk_group.global.shared::cta [%rd1], [%r1], 16;",
    `cp.async.bulk.${STORE}`,
    "cp.async.bulk blockToGlobal",
  ],
  [
    `cp.async.bulk.${ON_BARRIER}.shared::cta.global [%r1], [%rd1], 16, [%r2];`,
    `cp.async.bulk.shared::cta.global.${ON_BARRIER}`,
    "cp.async.bulk globalToBlock",
  ],
])("%s is spelt %s", (statement, mnemonic, form) => {
  expect([formatted(statement).trim().split(" ")[0], formOf(statement)]).toEqual([mnemonic, form]);
});
