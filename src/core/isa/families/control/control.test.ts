import { expect, test } from "vitest";
import { formatted, formOf, verdictOn } from "../../../testing.ts";

test.each([
  ["L: bra.uni L;", "ok"],
  ["bra %r1;", "operand-kind"],
  ["L: T: .branchtargets L; brx.idx 0, T;", "ok"],
  ["L: brx.idx %r1, L;", "operand-kind"],
  ["exit.uni;", "illegal-modifier"],
  ["stackrestore.u32 4;", "operand-kind"],
  ["alloca.u64 %rd1, 64, 8388608;", "ok"],
  ["alloca.u64 %rd1, 64, 16777216;", "operand-value"],
  ["alloca.u64 %rd1, 64, 0;", "operand-value"],
  ["pmevent 16;", "operand-value"],
  ["pmevent.mask 0xffff;", "ok"],
  ["setmaxnreg.inc.sync.aligned.u32 100;", "operand-value"],
  ["setmaxnreg.dec.sync.aligned.s32 24;", "warning:undocumented"],
])("%s", (statement, verdict) => expect(verdictOn(statement)).toBe(verdict));

test.each([
  ["nanosleep.u32 1;", "6.2", "sm_70", "ok"],
  ["nanosleep.u32 1;", "6.1", "sm_70", "needs-version"],
  ["setmaxnreg.dec.sync.aligned.u32 24;", "9.2", "sm_90", "needs-target"],
  ["setmaxnreg.dec.sync.aligned.u32 24;", "9.2", "sm_121f", "ok"],
])("%s in %s for %s", (statement, version, target, verdict) => {
  expect(verdictOn(statement, { version, target })).toBe(verdict);
});

test.each([
  ["call f;", "call direct"],
  ["call (r), f, (a, b);", "call direct"],
  ["call %rd1, P;", "call indirect"],
  ["call (r), %rd1, P;", "call indirect"],
  ["call %rd1, (a), P;", "call indirect"],
  ["pmevent.mask 3;", "pmevent masked"],
])("the form of %s", (statement, form) => expect(formOf(statement)).toBe(form));

test("canonical order", () => {
  expect(formatted("setmaxnreg.inc.u32.aligned.sync 64;")).toBe("setmaxnreg.inc.sync.aligned.u32 64;");
});
