import { expect, test } from "vitest";
import { formatted, formOf, verdictOn } from "../../../testing.ts";

test.each([
  ["bar.sync 16;", "operand-value"],
  ["bar.sync 0x100000001;", "warning:undocumented"],
  ["bar.sync 0, 48;", "operand-value"],
  ["bar.sync 0, 0;", "ok"],
  ["bar.arrive 0, 0;", "operand-value"],
  ["bar.sync %r1, 32;", "ok", { target: "sm_13" }],
  ["bar.arrive 0, 32;", "needs-target", { target: "sm_13" }],
  ["bar.sync.cta 0;", "modifier-order"],
  ["bar.sync.aligned 0;", "illegal-modifier"],
  ["barrier.red.or.pred %p1, 0, !%p2;", "ok"],
  ["barrier.cluster.wait.relaxed;", "illegal-modifier"],
  ["membar.gpu;", "illegal-modifier"],
  ["fence.acquire.gpu;", "needs-version", { version: "8.5", target: "sm_90" }],
  ["fence.mbarrier_init.release.cluster;", "ok", { version: "8.0", target: "sm_90" }],
  ["fence.acquire.sync_restrict::shared::cta.cluster;", "conflicting-modifiers"],
  ["fence.proxy.tensormap::generic.acquire.gpu [%rd1], 64;", "operand-value"],
  ["fence.proxy.tensormap::generic.release.gpu.global;", "warning:undocumented"],
  ["mbarrier.init.shared.b64 [%r1], 1048576;", "operand-value"],
  ["mbarrier.init.b64 [in_global], 1;", "state-space"],
  ["mbarrier.init.shared.b64 [%laneid], 1;", "operand-kind"],
  ["mbarrier.expect_tx.b64 [%rd1], 1048576;", "warning:undocumented"],
  ["mbarrier.expect_tx.relaxed.b64 [%rd1], 16;", "conflicting-modifiers"],
  ["mbarrier.arrive.b64 _, [%rd1];", "needs-version", { version: "7.0", target: "sm_80" }],
  ["mbarrier.arrive_drop.b64 _, [%rd1];", "ok", { version: "7.0", target: "sm_80" }],
  ["mbarrier.arrive.b64 %rd1, [%rd2], 2;", "needs-target", { target: "sm_80" }],
  ["mbarrier.arrive.b64 %fd1, [%rd2];", "operand-type"],
  ["mbarrier.arrive.b64 _, [%rd1], 0;", "operand-value"],
  ["mbarrier.arrive.shared::cluster.b64 %rd1, [%r1];", "operand-kind"],
  ["mbarrier.try_wait.parity.b64 %p1, [%rd1], 1, 1000;", "ok"],
  ["mbarrier.test_wait.parity.b64 %p1, [%rd1], 2;", "operand-value"],
  ["clusterlaunchcontrol.query_cancel.get_first_ctaid.v4.b32.b128 {%r1, _, _, _}, %rq1;", "ok"],
])("%s is %s", (statement, verdict, header = {}) => expect(verdictOn(statement, header)).toBe(verdict));

test.each([
  ["barrier.cta.red.u32.aligned.popc %r1, 0, %p1;", "barrier.cta.red.popc.aligned.u32", "barrier count"],
  ["barrier.cluster.arrive.aligned.relaxed;", "barrier.cluster.arrive.relaxed.aligned", "barrier.cluster arrive"],
  ["fence.gpu.sc;", "fence.sc.gpu", "fence thread"],
  ["fence.proxy.global.async;", "fence.proxy.async.global", "fence asyncProxy"],
  ["mbarrier.arrive.b64.noComplete _, [%rd1], 1;", "mbarrier.arrive.noComplete.b64", "mbarrier.arrive noComplete"],
])("%s is spelt %s", (statement, mnemonic, form) => {
  expect([formatted(statement).trim().split(/[ ;]/)[0], formOf(statement)]).toEqual([mnemonic, form]);
});
