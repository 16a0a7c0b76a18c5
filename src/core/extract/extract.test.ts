import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { extract } from "../index.ts";
import { describeForeign } from "./foreign.ts";

const BODY = "mov.u32 %r1, %tid.x;\n@%p1 add.s32 %r2, %r1, 1;\n";
const moduleFor = (target) =>
  `.version 8.0\n.target ${target}\n.entry k()\n{\n\t.reg .b32 %r<3>;\n\tmov.u32 %r1, 1;\n\tret;\n}\n`;
const MODULE = moduleFor("sm_80");
const OTHER = moduleFor("sm_90");
const ESCAPED = JSON.stringify(MODULE).slice(1, -1);
const eachLine = (text, map) => `${text.trimEnd().split("\n").map(map).join("\n")}\n`;
const banner = (kind) => `\nFatbin ${kind} code:\n================\narch = sm_80\ncode version = [8,0]\ncompressed\n\n`;
const SASS = '\tcode for sm_80\n\t.headerflags @"EF_CUDA_SM80"\n\t/*0000*/ MOV R1, c[0x0][0x28] ;\n';
const textsIn = (text) => extract(text).map((piece) => piece.text);

test.each([
  ["cuobjdump", banner("elf") + banner("ptx") + MODULE + banner("ptx") + OTHER, [MODULE, OTHER]],
  ["cuobjdump with SASS", banner("ptx") + MODULE + banner("elf") + SASS, [MODULE]],
  [
    "cuobjdump of an archive",
    `member a.a:b.o:\n${banner("ptx")}${MODULE}\nmember a.a:c.o:\n${banner("elf")}`,
    [MODULE],
  ],
  ["cuobjdump from its first module on", MODULE + banner("ptx") + OTHER, [MODULE, OTHER]],
  ["cuobjdump with CRLF", (banner("ptx") + MODULE).replaceAll("\n", "\r\n"), [MODULE]],
  ["prose", `Here's what I get:\n\n// top\n${MODULE}\nAny ideas?`, [`// top\n${MODULE}`]],
  ["fences", `See:\n\`\`\`ptx\n${MODULE}\`\`\`\n\`\`\`sh\nnvcc -ptx a.cu\n\`\`\`\n~~~\n${BODY}~~~\n`, [MODULE, BODY]],
  ["a fence in a list", `1. Try\n${eachLine(`\`\`\`asm\n${BODY}\`\`\``, (line) => `   ${line}`)}`, [BODY]],
  ["a fence under a heading", `# Title\n\`\`\`\n${MODULE}\`\`\``, [MODULE]],
  ["a quoted fence", eachLine(`Look:\n\`\`\`\n${BODY}\`\`\``, (line) => `> ${line}`), [BODY]],
  ["a fence that is cut off", `\`\`\`\n${BODY}`, [BODY]],
  ["a web page's spaces", `~~~\n${BODY.replaceAll(" ", "\u00a0")}~~~`, [BODY]],
  ["a code span", "Is `add.s32 %r1, %r2, 1;` right?", ["add.s32 %r1, %r2, 1;\n"]],
  ["C literals", `char *p =\n${eachLine(MODULE, (line) => `  "${line}\\n" // it's one`)};`, [MODULE]],
  ["a continued literal", `char p[] = "\\\n${eachLine(MODULE, (line) => `${line}\\n\\`)}";`, [MODULE]],
  ["raw strings", `#include <a>\nauto a = R"(\n${MODULE})";\nauto b = R"ptx(${OTHER})ptx";`, [MODULE, OTHER]],
  ["a Rust raw string", `const P: &str = r#"\n${MODULE}"#;`, [MODULE]],
  ["triple quotes", `def f():\n    p = '''\n${eachLine(MODULE, (line) => `    ${line}`)}    '''`, [MODULE]],
  ["an f-string", `p = f"""${MODULE.replace(/[{}]/g, "$&$&")}"""`, [MODULE]],
  ["a bytes repr", `b'${ESCAPED}\\x00'`, [MODULE]],
  ["a debugger's output", `$1 = 0x55d0 "${ESCAPED}"`, [MODULE]],
  ["a string without its quotes", ESCAPED, [MODULE]],
  [
    "JSON fields",
    JSON.stringify({ name: "k", a: MODULE, b: OTHER, ir: "define void @k() {\n}" }, null, 1),
    [MODULE, OTHER],
  ],
  ["a JSON list of lines", JSON.stringify({ ptx: MODULE.trimEnd().split("\n") }), [MODULE]],
  ["cat -n", eachLine(BODY, (line, i) => `${String(99 + i).padStart(6)}\t${line}`), [BODY]],
  ["grep -n", eachLine(BODY, (line, i) => `a.ptx${"-:"[i]}${9 + i}${"-:"[i]}${line}`), [BODY]],
  ["a gutter", eachLine(MODULE, (line, i) => `${String(i + 5).padStart(3)} | ${line}`), [MODULE]],
  ["timestamps", eachLine(MODULE, (line, i) => `2026-01-02T10:00:0${i}.${i * 37}Z ${line}`), [MODULE]],
  [
    "log levels",
    eachLine(`Compiling\n${BODY}Done`, (line, i) => `[10:0${i}] ${i % 2 ? "INFO" : "DEBUG"} jit.py:12 - ${line}`),
    [BODY],
  ],
  ["a prefix like a label", eachLine(MODULE, (line) => `stdout: ${line}`), [MODULE]],
  ["colours", eachLine(MODULE, (line) => `\x1b[36m(Worker pid=71)\x1b[0m ${line}`), [MODULE]],
  [
    "interleaved ranks",
    eachLine(MODULE, (line, i) => `[rank0]: ${line}\n[rank1]: ${OTHER.split("\n")[i]}`),
    [MODULE, OTHER],
  ],
  ["a prefix on the first line alone", `INFO ptx: ${MODULE}INFO done`, [MODULE]],
  ["marked lines", "-mov.u32 %r1, 1;\n+mov.u32 %r1, 2;\n ret;", ["mov.u32 %r1, 1;\nret;\n", "mov.u32 %r1, 2;\nret;\n"]],
])("finds PTX in %s", (_name, text, expected) => {
  expect(textsIn(text)).toEqual(expected);
});

const EXAMPLES = new URL("../../../examples/", import.meta.url);
const examples = readdirSync(EXAMPLES).filter((name) => name.endsWith(".ptx"));
const WRAPPERS = `\`\`\`ptx\n${BODY}\`\`\`\n${banner("ptx")}${OTHER}@@ -1 +1 @@\nasm("ret;");\nf(int)_param_0\nptxas a, line 1; error : x\n`;

test.each([
  ...examples.map((name) => [name, readFileSync(new URL(name, EXAMPLES), "utf8")]),
  ["nothing", ""],
  ["a fragment", BODY],
  ["labelled lines", "L1: add.s32 %r1, %r1, 1;\nL2: add.s32 %r1, %r1, 1;\n"],
  ["a trailing NUL", `${MODULE}\0`],
  ["two modules", MODULE + OTHER],
  ["a misspelt header", MODULE.slice(1)],
  ["a misspelt end", `${MODULE}visible entry`],
  ["macros", `#include "a.h"\n#define R "ret;"\n#define D(r) \\\n  add.f32 r, r, r\n${MODULE}`],
  ["wrappers in block comments", `/*\n${WRAPPERS}*/\n${MODULE}/*\n${WRAPPERS}*/`],
  ["wrappers in line comments", eachLine(WRAPPERS, (line) => `// ${line}`) + BODY],
  ["an instruction in a string", `.pragma "add.s32 %r1, %r2, 1;";\n${BODY}`],
  ["escapes in a comment", "// a\\n.version 8.0\\n.target sm_80\\nret;"],
])("leaves plain PTX alone: %s", (_name, text) => {
  expect(extract(text)).toEqual([]);
  expect(describeForeign(text)).toBeUndefined();
});

test("labels tell pieces apart", () => {
  const labels = (text) => extract(text).map(({ label }) => label);
  expect(labels(JSON.stringify({ a: MODULE, b: OTHER }))).toEqual(["a · sm_80 · k", "b · sm_90 · k"]);
  expect(labels('asm("bar.sync 0;"); asm("bar.sync 1;");')).toEqual(["bar.sync (1)", "bar.sync (2)"]);
});

test("a diff gives its sides, without the remains of a cut parameter list", () => {
  const diff =
    "diff --git a/k b/k\n--- a/k\n+++ b/k\n@@ -3,3 +3,3 @@\n )\n-mov.u32 %r1, 1;\n+mov.u32 %r1, 2;\n@@ -9 +9 @@ k\n ret;\n";
  expect(extract(diff)).toMatchObject([
    { side: "old", label: "Old · k", text: "// )\nmov.u32 %r1, 1;\n// ...\nret;\n" },
    { side: "new", label: "New · k", text: "// )\nmov.u32 %r1, 2;\n// ...\nret;\n" },
  ]);
});

const ERROR = "ptxas k.ptx, line 6; error   : Bad thing\n";
test.each([
  ["after the module", MODULE + ERROR],
  ["before the module", `${ERROR}Repro:\n${MODULE}`],
  ["under a prefix", eachLine(MODULE + ERROR, (line) => `[rank0]: ${line}`)],
  ["without the prefix", eachLine(MODULE, (line, i) => `${i + 1}: ${line}`) + ERROR],
])("ptxas's error %s", (_name, text) => {
  expect(extract(text)).toMatchObject([
    { text: MODULE, messages: [{ line: 6, severity: "error", message: "Bad thing" }] },
  ]);
});

test.each([
  [".entry f(float*, int)(\n.param .u64 f(float*, int)_param_0,", ".entry f(\n.param .u64 f_param_0,"],
  [".entry f()()\n{", ".entry f()\n{"],
  ["ld.param.u32 %r1, [void a::f<b<int, 2>, 4>(int (*) [3])_param_1+4];", "ld.param.u32 %r1, [a_f_param_1+4];"],
  [
    "ld.param.u32 %r1, [f(int)_param_0];\nld.param.u32 %r1, [f(long)_param_0];",
    "ld.param.u32 %r1, [f_param_0];\nld.param.u32 %r1, [f$2_param_0];",
  ],
  [
    ".func (.param .b32 r) S::get() const(\n.param .b64 S::get() const_param_0",
    ".func (.param .b32 r) S_get(\n.param .b64 S_get_param_0",
  ],
  [
    "mov.u32 %r1, k(int)::tile; // k(int)\ncall.uni (retval0),\ng(float),\n(param0);",
    "mov.u32 %r1, k_tile; // k(int)\ncall.uni (retval0),\ng,\n(param0);",
  ],
  [".shared .align 4 .b8 k(int)::t[64];\n.reg .b32 %r<4>;", ".shared .align 4 .b8 k_t[64];\n.reg .b32 %r<4>;"],
  [".func S::~S()\n(\n.param .b64 S::~S()_param_0", ".func S_destroy_S\n(\n.param .b64 S_destroy_S_param_0"],
  [
    ".global .attribute(.managed) .u32 k()::n;\nfence.proxy::a;",
    ".global .attribute(.managed) .u32 k_n;\nfence.proxy::a;",
  ],
  [".entry (anonymous namespace)::k(int)(", ".entry k("],
])("demangled names: %s", (text, expected) => {
  expect(textsIn(text)).toEqual([expected]);
});

test.each([
  [
    'asm("add.s32 %0, %1, %2;" : "=r"(a) : "r"(f(b, c)), "n"(4));',
    "add.s32 %0, %1, %2;",
    "%0 b32 a|%1 b32 f(b, c)|%2 immediate 4",
  ],
  ['asm("neg.f64 %[o], %[i];" : [o] "=d"(x) : [i] "0"(p ? y : z));', "neg.f64 %0, %1;", "%0 f64 x|%1 f64 p ? y : z"],
  ['asm("ld.u32 %0, [%1];" : "=r"(v) : PTR(p));', "ld.u32 %0, [%1];", "%0 b32 v|%1 undefined p"],
  ['__asm__ __volatile__("L%=: bra L%=;" ::: "memory");', "L0: bra L0;", ""],
  ['asm("st.u16 [%0], %1;" :: "l"(ns::p), "h"(v));', "st.u16 [%0], %1;", "%0 b64 ns::p|%1 b16 v"],
  ['#define M(x) asm("mov.u32 %0, " \\\n "%%smid;" : "+r"(x))', "mov.u32 %0, %smid;", "%0 b32 x"],
  ['asm(R"(cp.async.wait_group %0;)" :: "n"(N - 1));', "cp.async.wait_group %0;", "%0 immediate N - 1"],
  ['asm("add%1.f32 %0, %0, %0;" : "+f"(a) : "C"(".rn"));', "add.rn.f32 %0, %0, %0;", '%0 f32 a|%1 undefined ".rn"'],
  ['y = tl.inline_asm_elementwise("neg.f32 $0, $1;", "=f,f", [x], dtype=t)', "neg.f32 $0, $1;", "$0 f32 y|$1 f32 x"],
  [
    'A = "not.b32 $0, $1;"\ntl.inline_asm_elementwise(asm=A, constraints=("=r," "r"), args=[x])',
    "not.b32 $0, $1;",
    "$0 b32 result|$1 b32 x",
  ],
])("inline asm: %s", (source, text, bindings) => {
  const found = extract(source).map((piece) => [
    piece.text.trimEnd(),
    piece.bindings.map(({ name, type, expression }) => `${name} ${type} ${expression}`).join("|"),
  ]);
  expect(found).toEqual([[text, bindings]]);
});

test.each([
  ["__global__ void k(float *a) {\n  a[threadIdx.x] = 1;\n}", "nvcc -ptx"],
  [SASS, "SASS"],
  ["MOV R1, c[0x0][0x28]\nS2R R0, SR_TID.X", "SASS"],
  ['target triple = "nvptx64-nvidia-cuda"\ndefine void @k() {\n  ret void\n}', "llc"],
  ["import triton\n@triton.jit\ndef k(x):\n    pass", "Triton"],
  ["\x7fELF\x02\x01\x01\0\0", "cubin"],
  [`P\ufffdU\ufffd\x01\0\x10\0\0\0${MODULE}`, "fatbin"],
  [[...MODULE].join("\0"), "UTF-16"],
  [banner("elf"), "holds no PTX"],
  ["some words\n".repeat(5), "does not look like PTX"],
])("says what other text is: %j", (text, expected) => {
  expect(extract(text)).toEqual([]);
  expect(describeForeign(text)).toContain(expected);
});
