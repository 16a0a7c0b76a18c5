import { expect, test } from "vitest";
import { formatted, formOf, verdictOn } from "../../../testing.ts";

test.each([
  ["shfl.sync.bfly.b32 %f1|%p1, %f2, 1, 31, -1;", "ok"],
  ["shfl.bfly.b32 %r1, %r2, 1, 31;", "removed"],
  ["shfl.bfly.b32 %r1, %r2, 1, 31;", "ok", { target: "sm_60" }],
  ["vote.any.pred %p1, !%p2;", "ok", { version: "6.3", target: "sm_75" }],
  ["vote.ballot.b32 %r1, %p1;", "needs-target", { target: "sm_13" }],
  ["vote.sync.ballot.pred %p1, %p2, -1;", "illegal-modifier"],
  ["match.all.sync.b64 _|%p1, %rd1, -1;", "ok"],
  ["match.any.sync.b64 %r1|%p1, %rd1, -1;", "operand-kind"],
  ["match.any.sync.b64 %rd1, %rd2, -1;", "operand-type"],
  ["redux.sync.and.b32 %r1, %f1, -1;", "operand-type"],
  ["redux.sync.min.f32 %f1, %f2, -1;", "needs-target", { target: "sm_120a" }],
  ["elect.sync _|%p1, -1;", "ok"],
  ["elect.sync %r1, -1;", "operand-kind"],
])("%s is %s", (statement, verdict, header = {}) => expect(verdictOn(statement, header)).toBe(verdict));

test.each([
  ["shfl.b32.up.sync %r1, %r2, 1, 0, -1;", "shfl.sync.up.b32", "shfl.sync shuffle"],
  ["vote.b32.ballot %r1, %p1;", "vote.ballot.b32", "vote ballot"],
  ["match.sync.b32.all %r1, %r2, -1;", "match.all.sync.b32", "match.sync all"],
])("%s is spelt %s", (statement, mnemonic, form) => {
  expect([formatted(statement).trim().split(" ")[0], formOf(statement)]).toEqual([mnemonic, form]);
});
