import { expect, test } from "vitest";
import { formatted, formOf, verdictOn } from "../../../testing.ts";

test.each([
  ["and.pred %p1, %p2, !%p3;", "and predicate"],
  ["and.b32 %r1, %r2, 31;", "and bits"],
  ["lop3.or.b32 _|%p1, %r1, %r2, %r3, 0x80, %p2;", "lop3 withPredicate"],
])("%s is %s", (statement, form) => expect(formOf(statement)).toBe(form));

test.each([
  ["shf.l.b32.wrap d, a, b, c;", "shf.l.wrap.b32 d, a, b, c;"],
  ["bfind.u32.shiftamt d, a;", "bfind.shiftamt.u32 d, a;"],
])("%s prints as %s", (written, canonical) => expect(formatted(written)).toBe(canonical));

test.each([
  ["and.u32 %r1, %r2, %r3;", "illegal-modifier"],
  ["shl.b64 %rd1, %rd2, %r1;", "ok"],
  ["shl.b64 %rd1, %rd2, %rd3;", "operand-type"],
  ["shf.wrap.l.b32 %r1, %r2, %r3, %r4;", "modifier-order"],
  ["popc.b64 %r1, %rd1;", "ok"],
  ["popc.b64 %rd1, %rd2;", "operand-type"],
  ["lop3.b32 %r1, %r2, %r3, %r4, %r5;", "operand-kind"],
  ["lop3.or.b32 %r1, %r2, %r3, %r4, 0x80, %p1;", "operand-kind"],
  ["lop3.b32 %r1, %r2, %r3, %r4, 256;", "warning:undocumented"],
  ["bfe.u32 %r1, %r2, 255, %r3;", "ok"],
  ["bfi.b32 %r1, %r2, %r3, 0, 256;", "operand-value"],
  ["bmsk.clamp.b32 %r1, %f1, 4;", "operand-type"],
])("%s is %s", (statement, verdict) => expect(verdictOn(statement)).toBe(verdict));
