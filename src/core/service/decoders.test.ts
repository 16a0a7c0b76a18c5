import { expect, test } from "vitest";
import { DocumentService } from "./document-service.ts";

/** With the cursor at the `▸`. Each digit that is not wholly known is a `?`. */
function decoded(marked: string): string {
  const service = new DocumentService();
  service.open(marked.replace("▸", ""));
  const start = marked.indexOf("▸");
  const digitsOf = ({ bits: { value, known }, width }) => {
    const isKnown = known.toString(16).padStart(width / 4, "0");
    const digits = [...value.toString(16).padStart(width / 4, "0")];
    return digits.map((digit, i) => (isKnown[i] === "f" ? digit : "?")).join("");
  };
  return service
    .decodables({ start, end: start })
    .map(({ decoder, inputs }) => [decoder.packing?.format ?? decoder.kind, ...inputs.map(digitsOf)].join(" "))
    .join("; ");
}

const WGMMA = "wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {d0,d1}, {a0,a1,a2,a3}, x, 1, 1, 1, 0;";
const MMA = "mma.sync.aligned.m16n8k16.row.col.f32.e4m3.e5m2.f32 {d0,d1,d2,d3}, {x,x}, {y}, {z,z,z,z};";

// biome-ignore format: a case is a line
test.each([
  ["▸add.s32 a, b, 1;", ""],
  ["▸fma.rn.f32 a, b, 0f3F000000, 0f7FC00001;", "f32 3f000000; f32 7fc00001"],
  ["fma.rn.f32 a, b, 0f3F000000, ▸0f7FC00001;", "f32 7fc00001; f32 3f000000"],
  ["▸add.f32 a, b, 0d3FB999999999999A;", "f32 3dcccccd"],
  ["▸add.f64 a, b, 0f3F800000;", "f64 000000003f800000"],
  ["▸add.f64 a, b, -1.0;", "f64 bff0000000000000"],
  ["▸add.f32 a, b, 1;", ""],
  ["▸mov.b32 a, 0f3F800000;", "f32 3f800000"],
  [".global .f64 x[] = {▸0d3FF0000000000000};", "f64 3ff0000000000000"],
  ["mov.b32 x, 1065353216; ▸add.f32 a, b, x;", "f32 3f800000"],
  ["mov.b32 x, 0x3c003c00; ▸add.f16x2 a, b, x;", "f16 3c003c00"],
  ["mov.b16 h, 0x3f80; mov.b32 x, {h, h}; ▸fma.rn.bf16x2 a, b, x, c;", "bf16 3f803f80"],
  ["mov.b32 x, 0x40003c00; mov.b32 {l, h}, x; ▸add.f16 a, b, h;", "f16 4000"],
  ["mov.b16 x, 0x3838; ▸cvt.rn.f16x2.e4m3x2 a, x;", "e4m3 3838"],
  [`mov.b32 x, 1; mov.b32 y, 2; mov.b32 z, 0; ▸${MMA}`, "e4m3 00000001; e5m2 00000002; f32 00000000"],
  ["▸lop3.b32 d, a, b, c, (0xF0 & 0xCC) | 0xAA;", "lop3 000000ea"],
  ["▸prmt.b32.f4e d, a, b, c;", "prmt ????????"],
  ["▸shfl.sync.down.b32 d|p, a, 16, 31, -1;", "shuffle 00000010 0000001f ffffffff"],
  ["▸shfl.up.b32 d, a, 1, 0;", "shuffle 00000001 00000000"],
  ["▸bar.warp.sync 0xff;", "members 000000ff"],
  ["▸fns.b32 d, 0xff, 0, 1;", ""],
  ["▸tensormap.replace.tile.elemtype.b1024.b32 [m], 10;", "tensorMap 0000000a"],
  ["▸tensormap.replace.tile.box_dim.b1024.b32 [m], 0, 10;", ""],
  ["▸tcgen05.cp.cta_group::1.128x256b [t], 5;", "tcgen05Descriptor 0000000000000005"],
  ["▸tcgen05.mma.cta_group::1.kind::f16 [d], [a], 2, 1, p;", "instructionDescriptor 00000001; tcgen05Descriptor 0000000000000002"],
  [`▸${WGMMA}`, "wgmmaDescriptor ????????????????"],
  [`bfe.u32 r, s, 4, 12; cvt.u64.u32 w, r; or.b64 x, w, 0x4000004000000000; ▸${WGMMA}`, "wgmmaDescriptor 4000004000000???"],
  [`and.b32 r, s, 0x7ff0; shr.u32 t, r, 4; add.s32 l, t, 2; mov.b64 x, {l, 64}; ▸${WGMMA}`, "wgmmaDescriptor 0000004000000???"],
  [`shl.b32 r, s, 28; cvt.s64.s32 w, r; bfi.b64 x, 5, w, 4, 4; ▸${WGMMA}`, "wgmmaDescriptor ?????????0000050"],
  ["mov.b32 x, 0x7fffffff; add.sat.s32 m, x, 1; ▸bar.warp.sync m;", ""],
  ["mov.b32 x, 0x80000000; shr.s32 m, x, 3; ▸bar.warp.sync m;", "members f0000000"],
])("%s", (text, expected) => expect(decoded(text)).toBe(expected));

const USE = "▸bar.warp.sync %r1;";

test.each([
  ["one mov", `mov.u32 %r1, 7;\n${USE}`, true],
  ["other readers", `mov.u32 %r1, 7; st.u32 [%r1], %r1; add.u32 %r2, %r1, 1; ${USE}`, true],
  ["a longer name", `mov.u32 %r1, 7; mov.u32 %r11, 8; ${USE}`, true],
  ["a guard", `@p mov.u32 %r1, 7; ${USE}`, false],
  ["a mov after the use", `${USE} mov.u32 %r1, 7;`, false],
  ["a second mov", `mov.u32 %r1, 7; ${USE} mov.u32 %r1, 8;`, false],
  ["a loop", `add.u32 %r1, %r1, 1; ${USE}`, false],
  ["a special register", `mov.u32 %r1, %laneid; ${USE}`, false],
  ["a vector load", `mov.u32 %r1, 7; ld.v2.u32 {%r2, %r1}, [a]; ${USE}`, false],
  ["a pair", `mov.u32 %r1, 7; elect.sync %r1|p, -1; ${USE}`, false],
  ["a call's result", `mov.u32 %r1, 7; call (%r1), f, (); ${USE}`, false],
  ["a call's argument", `mov.u32 %r1, 7; call f, (%r1); ${USE}`, true],
  ["an unknown instruction", `mov.u32 %r1, 7; future.op %r1; ${USE}`, false],
  ["text that does not parse", `mov.u32 %r1, 7;\nadd.u32 %r1, , @;\n${USE}`, false],
  ["a write in a block", `mov.u32 %r1, 7; { mov.u32 %r1, 8; } ${USE}`, false],
  ["a block's own register", `mov.u32 %r1, 7; { .reg .b32 %r1; mov.u32 %r1, 8; } ${USE}`, true],
  ["a block's own range", `.reg .b32 %r<2>; mov.u32 %r1, 7; { .reg .b32 %r<2>; ${USE} }`, false],
  ["a block's shorter range", `.reg .b32 %r<2>; mov.u32 %r1, 7; { .reg .b32 %r<1>; ${USE} }`, true],
  ["sibling blocks", `{ .reg .b32 %r1; mov.u32 %r1, 8; }\n{ .reg .b32 %r1; mov.u32 %r1, 7; ${USE} }`, true],
  ["two functions", `.func f() { mov.u32 %r1, 8; } .func g() { mov.u32 %r1, 7; ${USE} }`, true],
  ["another function's mov", `.func f() { mov.u32 %r1, 7; }\n.func g() { ${USE} }`, false],
  ["a parameter", `.func f(.reg .b32 %r1) { @p bra L; mov.u32 %r1, 7; L: ${USE} }`, false],
])("a register's constant, given %s", (_name, text, isKnown) => {
  expect(decoded(text)).toBe(isKnown ? "members 00000007" : "");
});

test.each([
  ["▸mov.b32 x, 0x3c00; add.s32 a, x, x;", ""],
  ["▸mov.b32 x, 0x3c00; add.f16x2 a, x, x; mul.bf16x2 b, x, x;", "f16 00003c00; bf16 00003c00"],
  ["▸mov.b32 x, 0x3c00; add.f16x2 x, x, a; mul.bf16x2 b, x, x;", "f16 00003c00"],
  ["▸mov.b16 h, 0x3c00; mov.b32 x, {h, h}; add.f16x2 a, x, x;", "f16 3c00"],
  ["▸mov.f32 x, 0f3F800000; add.f32 a, x, x;", "f32 3f800000"],
  ["▸mov.b32 x, 0x5410; mov.b32 y, x; prmt.b32 d, a, b, y;", "prmt 00005410"],
  ["▸mov.b32 x, 0x5410; prmt.b32 d, x, b, c;", ""],
  ["▸mov.b32 x, 31; shfl.sync.bfly.b32 d, a, 1, x, -1;", "shuffle 00000001 0000001f ffffffff"],
  [`cvt.u64.u32 w, r; ▸or.b64 x, w, 0x4000000000; ${WGMMA}`, "wgmmaDescriptor 00000040????????"],
])("a constant means what its readers make of it: %s", (text, expected) => expect(decoded(text)).toBe(expected));

test("a definition's line follows an edit above its function", () => {
  const service = new DocumentService();
  const text = ".func f() {}\n.func g() {\nmov.u32 m, 1;\nbar.warp.sync m;\n}";
  const start = text.indexOf("bar");
  const definitionAt = (at) => service.decodables({ start: at, end: at })[0].inputs[0].definition;
  service.open(text);
  expect(definitionAt(start)).toEqual({ start: 25, end: 38, line: 3 });
  service.edit([{ start: 0, end: 0, text: "\n" }]);
  expect(definitionAt(start + 1)).toEqual({ start: 26, end: 39, line: 4 });
});
