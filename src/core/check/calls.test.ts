import { expect, test } from "vitest";
import { check, parse } from "../index.ts";
import { moduleWith, verdictOnModule } from "../testing.ts";

// Whether a case is an error is the verdict of ptxas 13.2.
const caller = (statements) =>
  moduleWith(`.extern .func none();
.extern .func (.param .b32 r) bits(.param .b32 a);
.extern .func unsigned(.reg .u32 a);
.extern .func struct(.param .align 4 .b8 a[8]);
.extern .func variadic(.param .b32 a, .param .b8 rest[]);
.global .u64 table[] = {unsigned}, empty[2];
.entry kernel() {}
.func caller(.param .b32 own) {
.reg .s32 s; .reg .f32 f; .reg .b64 d; .reg .v2 .b16 v; .param .b32 p; .param .b32 words[2];
.param .align 8 .b8 wide[8]; .param .align 4 .b8 long[12];
P: .callprototype _ (.param .b32 _);
T: .calltargets unsigned, none;
${statements}
}`);

test.each([
  ["call none; call (), none, ();", "ok"],
  ["call (f), bits, (1.0); call (_), bits, (p); call (p), bits, (v);", "ok"],
  ["call unsigned, (s); call unsigned, (p); call unsigned, (1 << 4);", "ok"],
  ["call struct, (words);", "ok"],
  ["call variadic, (1);", "ok"],
  ["call d, (f), P; call d, (s), table;", "ok"],
  ["call none, (s);", "call-arity"],
  ["call bits, (s);", "call-arity"],
  ["call variadic;", "call-arity"],
  ["call d, P;", "call-arity"],
  ["call d, (s), T;", "call-arity"],
  ["call d, table;", "call-arity"],
  ["call unsigned, (f);", "call-argument"],
  ["call unsigned, (d);", "call-argument"],
  ["call unsigned, (1.0);", "call-argument"],
  ["call unsigned, (own);", "call-argument"],
  ["call unsigned, (table);", "call-argument"],
  ["call unsigned, (%clock);", "call-argument"],
  ["call unsigned, (v.x);", "call-argument"],
  ["call unsigned, (_);", "call-argument"],
  ["call struct, (d);", "call-argument"],
  ["call struct, (wide);", "call-argument"],
  ["call struct, (long);", "call-argument"],
  ["call kernel;", "call-target"],
  ["call d, (s);", "call-target"],
  ["call d, empty;", "call-target"],
  ["call d, Q; Q: .callprototype _ ();", "call-target"],
  ["call later, (missing);", "undeclared undeclared"],
  ["call (s), _optix_get_launch_index_x, ();", "warning:undeclared"],
])("%s", (statements, expected) => expect(verdictOnModule(caller(statements))).toBe(expected));

test("a wrong argument is underlined, with what would fit", () => {
  const text = caller("call struct, (long);");
  const [{ start, end, message }] = check(parse(text));
  expect(text.slice(start, end)).toBe("long");
  expect(message).toBe("`long` is `.b8[12]` (declared on line 13), but argument 1 of `struct` is `.b8[8]`.");
});
