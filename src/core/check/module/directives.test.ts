import { expect, test } from "vitest";
import { check, parse } from "../../index.ts";
import { moduleWith, verdictOnModule } from "../../testing.ts";

// Whether a case is an error is the verdict of ptxas 13.2, except where only some toolkits refuse it.
const verdict = (items, header?) => verdictOnModule(moduleWith(items, header));

test.each([
  [".version 9.2 .target sm_80 .target sm_90 .address_size 0x40", "ok"],
  ['# 1 "a.ptx"\n.version 9.2 .target compute_90a', "ok"],
  [".version 1.4 .target sm_10, map_f64_to_f32 .tex .u64 t;", "ok"],
  [".version 1.3 .target sm_13 .entry k { .param .u32 a; .reg .u32 r; mov.u32 r, a; }", "ok"],
  ["", "missing-header"],
  [".version 9.2", "missing-header"],
  [".target sm_90", "missing-header"],
  [".version 9\n.target sm_90", "syntax"],
  [".target sm_90 .version 9.2", "header-order"],
  [".version 9.2 .address_size 64 .target sm_90", "header-order"],
  [".version 9.2 .target sm_90 .global .u32 x; .version 9.2 .target sm_90 .address_size 64", "header-order"],
  [".version 9.2 .target texmode_unified, sm_90", "header-order"],
  [".version 7.9 .target sm_80", "unknown-version"],
  [".version 9.3 .target sm_130", "warning:unknown-version warning:unknown-target"],
  [".version 9.2 .target sm_90f", "unknown-target"],
  [".version 7.5 .target sm_89 .entry k() {}", "needs-version"],
  [".version 9.2 .target sm_13, map_f64_to_f32", "target-option"],
  [".version 9.2 .target sm_90, texmode_unified, texmode_independent", "target-option"],
  [".version 9.2 .target sm_90, debug", "target-option"],
  [".version 9.2 .target sm_90, debug .section .debug_info {}", "ok"],
  [".version 9.2 .target sm_80 .address_size 32", "warning:address-size"],
  [".version 9.2 .target sm_80 .address_size 48", "address-size"],
  [".version 2.2 .target sm_20 .address_size 64", "needs-version"],
  [".version 2.1 .target sm_20 .extern .const[2] .u32 x[];", "ok"],
  [".version 2.1 .target sm_20 .const[2] .u32 x;", "bad-declaration"],
  [".version 2.0 .target sm_20\n@@DWARF .byte 1", "removed"],
])("header: %j", (text, expected) => expect(verdictOnModule(text)).toBe(expected));

test.each([
  ['.entry k() .maxntid 1, 2, 3 .maxntid 64 .pragma "nounroll"; .minnctapersm 1 {}', "ok"],
  [".entry k() .maxntid 1, 2, 3, 4 {}", "bad-directive"],
  [".entry k() .maxnreg 0 {}", "bad-directive"],
  [".entry k() .maxntid 32 .reqntid 32 {}", "conflicting-directives"],
  [".entry k() .maxclusterrank 2 .reqnctapercluster 2 {}", "conflicting-directives"],
  [".entry k() .blocksareclusters .reqntid 32 {}", "bad-directive"],
  [".entry k() .maxnctapersm 1 {}", "removed"],
  [".entry k() .noreturn {}", "misplaced"],
  [".entry k() { .maxntid 32 }", "misplaced"],
  [".func f() .noreturn .abi_preserve 0 { trap; }", "ok"],
  [".func f() .abi_preserve 2 .noreturn {}", "misplaced"],
  [".func f() .maxnreg 32 {}", "misplaced"],
  [".func (.param .u32 r) f() .noreturn {}", "conflicting-directives"],

  ['.entry k() { .pragma "anything"; }', "ok"],
  ['.pragma "anything";', "warning:bad-directive"],
  [".entry k()", "missing-brace"],
  [".section .b8 {}", "reserved-name"],
  [".entry k() { .loc 1 2 3 .loc 1 1 1, function_name s, inlined_at 1 2 3 }", "bad-debug-info"],
  ['.pragma "frequency 10";', "misplaced"],
  ['.entry k() { .pragma "frequency 0"; }', "bad-directive"],
  ['.func f() { .pragma "enable_smem_spilling"; }', "misplaced"],
  ["#define N 4", "warning:needs-preprocessor"],
  ['#line 3 "a.ptx"', "ok"],

  [".func f(); .func g(); .alias g, f; .func f() {}", "ok"],
  [".weak .func f() {} .func g(); .alias g, f;", "bad-alias"],
  [".func f() {} .func g() {} .alias g, f;", "bad-alias"],
  [".func f() {} .func g(.param .u32 a); .alias g, f;", "bad-alias"],
  [".func f() {} .func g(); .alias g, f; .alias g, f;", "bad-alias"],
  [".entry k() {} .func g(); .alias g, k;", "bad-alias"],

  [".entry k() { T: .branchtargets L<2>, M; L0: L1: M: ret; }", "ok"],
  [".entry k() { T: .branchtargets L<3>; L0: L1: ret; }", "undeclared"],
  [".entry k() { T: .branchtargets L; { L: ret; } }", "undeclared"],
  [".entry k() { T: .branchtargets k; }", "bad-directive"],
  [".entry k() { .callprototype _ (); }", "bad-directive"],
  [".entry k() { T: .calltargets f; }", "undeclared"],

  [".loc 1 1 1", "outside-function"],
  ['.entry k() { .file 1 "a" }', "misplaced"],
  ['.file 1 "a" .file 1 "b"', "bad-debug-info"],
  [
    '.file 1 "a"\n.func f() { .loc 1 2 3 }\n.func g() { .loc 1 1 1, function_name s+1, inlined_at 1 2 3 }\n.section .debug_str { s: .b8 0, 0 }',
    "ok",
  ],
  ['.file 1 "a" .entry k() { .loc 1 2 4 .loc 1 1 1, function_name .debug_str, inlined_at 1 2 3 }', "bad-debug-info"],
  [".global .u32 g; .section .debug_info { g: .b8 255, -128 .b32 a-b .b64 far+4 .b32 .debug_abbrev }", "ok"],
  [".section .debug_info { .b8 256 }", "bad-debug-info"],
  [".section .debug_info { .u32 1 }", "bad-debug-info"],
  [".section .debug_info { .b16 a }", "bad-debug-info"],
  [".section .debug_info { .b32 1, a }", "bad-debug-info"],
  [".section .debug_info { .b8 1+1 }", "bad-debug-info"],
  [".section .debug_info { a: a: }", "duplicate-name"],
  [".section .debug_info { ret; }", "misplaced"],
])("%j", (items, expected) => expect(verdict(items)).toBe(expected));

test.each([
  ".reg .b32 %r<4>;\n.param .b64 param0;\n.local .b8 depot[8];\n.loc 1 2 3",
  ".func f();\n.global .u64 table[] = {g, generic(h)};",
  "P:\n.callprototype _ (.param .b32 _);\ncall %rd1, (param0), P;",
  "call.uni (retval0), vprintf, (param0, param1);",
  ".entry k(.param .u64 p) .maxntid 256",
  '.pragma "used_bytes_mask 0xf";',
])("a fragment may be %j", (text) => expect(check(parse(text), { fragment: true })).toEqual([]));
