import { expect, test } from "vitest";
import { editModule } from "../syntax/edit.ts";
import { parse } from "../syntax/module.ts";
import { functionsOf, summarize } from "./summarize.ts";

const kernelOf = (text) => summarize(parse(text)).kernels[0];
const running = (body) => kernelOf(`.entry k() { ${body} }`);
const use = (names) => [...names].map((name) => `st.volatile.shared.u8 [${name}], 1;`).join(" ");
const [A1, B16, C3] = [".shared .b8 a[1];", ".shared .align 16 .b8 b[16];", ".shared .b8 c[3];"];
const HOLDER = `.func f() { ${B16} ${use("b")} }`;

// Each figure is what `ptxas -v` 13.2 reports for sm_80.
test.each([
  ["padding", `.entry k() { ${A1} ${B16} ${C3} ${use("cba")} }`, 35],
  ["an unused variable goes last", `.entry k() { ${A1} ${B16} ${C3} ${use("ac")} }`, 32],
  ["a callee's unused one after the kernel's", `.func f() { ${C3} } .entry k() { ${B16} call f; }`, 19],
  ["module level", `${B16} .entry k() { ${C3} ${use("cb")} }`, 19],
  ["order of declaration", `${C3} ${B16} .entry k() { ${use("bc")} }`, 32],
  ["a visible one goes first", `${C3} .visible ${B16} .entry k() { ${use("bc")} }`, 19],
  ["unreached", `${B16} ${C3} .entry k() { ${use("c")} }`, 3],
  ["hidden by the kernel's own", `.shared .b8 c[64]; .entry k() { ${C3} ${use("c")} }`, 3],
  ["a callee's", `${HOLDER} .entry k() { ${C3} ${use("c")} call f; }`, 19],
  ["recursion", `${HOLDER} .func g() { call g; call f; } .entry k() { call g; call f; }`, 16],
  ["an alias", `${HOLDER} .func g(); .alias g, f; .entry k() { call g; }`, 16],
  ["a pointer", `${HOLDER} .global .u64 t = f; .entry k() { .reg .u64 r; p: .callprototype _ (); call r, p; }`, 16],
  ["before dynamic", `.extern .shared .align 4 .b8 d[]; .entry k() { ${C3} ${use("cd")} }`, 16],
  ["dynamic elsewhere", `.extern .shared .align 128 .b8 d[]; .entry k() { ${C3} ${use("c")} }`, 128],
  ["vectors and dimensions", `.entry k() { .shared .v4 .f32 a[2][3]; ${use("a")} }`, 96],
])("shared bytes: %s", (_name, text, bytes) => {
  expect(kernelOf(text).sharedBytes).toBe(bytes);
});

test("a module, worked through", () => {
  const { kernels, functions } = summarize(
    parse(`.const .u32 table[] = {1, 2, 3};
.const .u32 other[9];
.extern .shared .b8 tile[];
.extern .func outside();
.func helper() { .local .align 8 .b8 depot[24]; .reg .u32 %r<2>; ld.const.u32 %r1, [table]; st.local.u32 [depot], %r1; }
.entry k(.param .u32 n, .param .u64 .ptr .align 16 p, .param .align 4 .b8 s[12]) .maxntid 64, 2 .minnctapersm 4
{ .local .b8 own[4]; st.local.u8 [own], 0; st.shared.u8 [tile], 0; { call helper; } call outside; ret; }`),
  );
  expect(functions).toMatchObject([{ name: "helper", isKernel: false, line: 5, localBytes: 24, sharedBytes: 0 }]);
  expect(kernels).toMatchObject([
    {
      parameters: [{ type: "u32" }, { type: "u64" }, { name: "s", type: "b8[12]", bytes: 12 }],
      parameterBytes: 28,
      launchBounds: { maxntid: [64, 2], minnctapersm: [4] },
      instructions: 5,
      mix: { memory: 2, control: 3 },
      callees: ["helper", "outside"],
      localBytes: 28,
      constantBytes: 12,
      usesDynamicShared: true,
    },
  ]);
});

test.each([
  ["ld.global.nc.v4.f32 {a, b, c, d}, [p];", "global load 128"],
  ["st.u8 [p], a;", "generic store 8"],
  ["ld.shared::cta.v2.u16 {a, b}, [p];", "shared load 32"],
  ["ld.param::entry.u64 a, [p];", "param load 64"],
  ["red.shared::cluster.add.u64 [p], a;", "shared::cluster update 64"],
  ["cp.async.ca.shared.global [p], [q], 8;", "global load 64, shared store 64"],
  ["cp.async.bulk.global.shared::cta.bulk_group [p], [q], n;", "global store, shared load"],
  ["cp.async.bulk.tensor.1d.global.shared::cta.bulk_group [m, {x}], [q];", "global store, shared load"],
  ["mbarrier.init.shared.b64 [p], 1;", "shared mbarrier 64"],
  ["ldmatrix.sync.aligned.m8n8.x2.shared.b16 {a, b}, [p];", "shared load 64"],
  ["wmma.load.a.sync.aligned.row.m16n16k16.global.s8 {a, b}, [p];", "global load 64"],
  ["tex.1d.v4.f32.s32 {a, b, c, d}, [t, {x}];", "global load 128"],
  ["prefetch.global.L2 [p]; cvta.to.global.u64 a, p;", ""],
])("accesses: %s", (body, expected) => {
  const words = running(body).accesses.map(({ space, kind, bits = "" }) => `${space} ${kind} ${bits}`.trim());
  expect(words.join(", ")).toBe(expected);
});

test.each([
  ["ld.local.u32 a, [p]; alloca.u64 p, 8;", { localMemory: 2 }],
  ["fma.rn.f64 a, b, c, d; cvt.f64.f32 a, b; setp.lt.f64 p, a, b; atom.add.f64 a, [p], b;", { f64: 4 }],
  ["ld.f64 a, [p]; mov.f64 a, b; selp.f64 a, b, c, p; add.u64 a, b, c;", {}],
  ["div.s32 a, b, c; rem.u64 a, b, c; div.rn.f32 a, b, c;", { integerDivision: 2 }],
  ["call.uni (a), f, (b); bra L;", { call: 1 }],
])("concerns: %s", (body, concerns) => {
  expect(running(body).concerns).toEqual(concerns);
});

test("a wrong modifier keeps its category, and an unknown opcode has none", () => {
  expect(running("add.s33 a, b, c; future.op a;").mix).toEqual({ arithmetic: 1, unknown: 1 });
});

test("an edit recounts only its function, and reaches the callers' sizes", () => {
  const text = `${HOLDER}\n\n.entry j() { ret; }\n\n.entry k() { call f; }\n`;
  const before = parse(text);
  const start = text.indexOf("16]");
  const after = editModule(before, { start, end: start + 2, text: "48" });
  expect(functionsOf(after)[2].own).toBe(functionsOf(before)[2].own);
  expect([before, after].map((module) => summarize(module).kernels[1].sharedBytes)).toEqual([16, 48]);
});
