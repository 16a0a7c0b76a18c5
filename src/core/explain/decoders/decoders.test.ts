import { expect, test } from "vitest";
import { exactly, parseInteger, UNKNOWN } from "./bits.ts";
import { decodeFloats, packingOf, parseFloatBits } from "./floats.ts";
import { decodeInstructionDescriptor } from "./instruction-descriptor.ts";
import { decodeShuffle, listLanes, membersOf } from "./lanes.ts";
import { decodeLop3 } from "./lop3.ts";
import { decodeTcgen05Descriptor, decodeWgmmaDescriptor, decodeZeroColumnDescriptor } from "./matrix-descriptors.ts";
import { decodePrmt, routedByte, sourceBytes } from "./prmt.ts";

test.each([
  ["f32", 32, 0x3f800000n, "1"],
  ["f32", 32, 0x3dcccccdn, "0.1"],
  ["f32", 32, 0x80000000n, "-0"],
  ["f32", 32, 0x00000001n, "1e-45 subnormal"],
  ["f32", 32, 0x7f7fffffn, "3.4028235e+38"],
  ["f32", 32, 0x4b400000n, "12582912"],
  ["f32", 32, 0xff800000n, "-Infinity"],
  ["f32", 32, 0x7fc00001n, "NaN"],
  ["f32", 32, 0x3fb8aa3bn, "1.442695 ≈ log₂ e"],
  ["f64", 64, 0xc00921fb54442d18n, "-3.141592653589793 ≈ −π"],
  ["f64", 64, 0x7fefffffffffffffn, "1.7976931348623157e+308"],
  ["f64", 64, 1n, "5e-324 subnormal"],
  ["f16", 32, 0xc0003c00n, "1, -2"],
  ["f16", 32, 0x7bff6400n, "1024, 65504"],
  ["f16", 32, 0x7c000001n, "5.9605e-8 subnormal, Infinity"],
  ["bf16", 32, 0x43003f80n, "1, 128"],
  ["e4m3", 32, 0x7f7e7801n, "0.001953125 subnormal, 256, 448, NaN"],
  ["e5m2", 32, 0x7d7c7b3cn, "1, 57344, Infinity, NaN"],
  ["e2m3", 16, 0x3f1fn, "7.5, -7.5"],
  ["e3m2", 16, 0x011fn, "28, 0.0625 subnormal"],
  ["e2m1", 16, 0xf721n, "0.5 subnormal, 1, 6, -6"],
  ["ue8m0", 32, 0xff807f00n, "5.8775e-39, 1, 2, NaN"],
])("%s in %i bits: %s", (format, width, bits, expected) => {
  const elements = decodeFloats(packingOf(format), bits, width);
  expect(elements.map(({ text, remark }) => (remark ? `${text} ${remark}` : text)).join(", ")).toBe(expected);
});

test("a float has its fields and its exact digits", () => {
  const [{ fields, exact }] = decodeFloats(packingOf("f32"), 0xbdcccccdn, 32);
  expect(fields.map(({ name, low, meaning }) => `${name}@${low} ${meaning}`)).toEqual([
    "sign@31 −",
    "exponent@23 2⁻⁴",
    "fraction@0 1.60000002",
  ]);
  expect(exact).toBe("-0.100000001490116119384765625");
});

test.each([
  ["0x1f", 31n],
  [" 0X1F'FFull ", 0x1fffn],
  ["010", 8n],
  ["0b11", 3n],
  ["-1", 0xffffffffn],
  ["4294967296", undefined],
  ["-2147483649", undefined],
  ["0x", undefined],
  ["09", undefined],
])("typed integer %j", (text, expected) => expect(parseInteger(text, 32)).toBe(expected));

test.each([
  ["f32", "0f3F800000", 0x3f800000n],
  ["f32", "-1.5", 0xbfc00000n],
  ["f32", "1e0", 0x3f800000n],
  ["f16", "1.5", undefined],
])("typed %s %j", (format, text, expected) => expect(parseFloatBits(text, packingOf(format), 32)).toBe(expected));

test.each([
  [0xea, "(a & b) | c"],
  [0x80, "a & b & c"],
  [0xfe, "a | b | c"],
  [0x96, "a ^ b ^ c"],
  [0x40, "a & b & ~c"],
  [0x01, "~(a | b | c)"],
  [0x6a, "(a & b) ^ c"],
  [0xcc, "b"],
  [0x00, "0"],
  [0xff, "~0"],
])("lop3 %i is %s", (table, formula) => expect(decodeLop3(table).formula).toBe(formula));

test("every lop3 formula gives its table, and none is shorter", () => {
  const sizes = Array.from({ length: 256 }, (_, table) => {
    const { formula } = decodeLop3(table);
    expect(new Function("a", "b", "c", `return (${formula}) & 255`)(0xf0, 0xcc, 0xaa)).toBe(table);
    return formula.replace(/[ ()]/g, "").length;
  });
  // By induction over formulas: no operator makes anything shorter out of these.
  const tables = [...sizes.keys()];
  const improves = (x, y) => [x & y, x | y, x ^ y].some((table) => sizes[x] + sizes[y] + 1 < sizes[table]);
  expect(tables.filter((x) => sizes[x] + 1 < sizes[x ^ 255] || tables.some((y) => improves(x, y)))).toEqual([]);
});

test("lop3 names a select", () => expect(decodeLop3(0xca).name).toContain("a ? b : c"));

// Source bytes from the result's highest down, for each selector.
test.each([
  ["f4e", "3210 4321 5432 6543"],
  ["b4e", "5670 6701 7012 0123"],
  ["rc8", "0000 1111 2222 3333"],
  ["ecl", "3210 3211 3222 3333"],
  ["ecr", "0000 1110 2210 3210"],
  ["rc16", "1010 3232 1010 3232"],
])("prmt.%s", (mode, expected) => {
  const sourcesFor = (selector) => decodePrmt(mode, selector).reduce((text, { source }) => source + text, "");
  expect([0xfffffffc, 1, 2, 3].map(sourcesFor).join(" ")).toBe(expected);
});

test("prmt fills a byte with a sign", () => {
  const sources = sourceBytes(exactly(0x1122807fn, 32), UNKNOWN);
  expect(decodePrmt(undefined, 0x4983).map((route) => routedByte(route, sources))).toEqual([0x11, 0, 0xff, undefined]);
});

// The first ten lanes. A dot is out of range.
test.each([
  ["down", 2, 0x1f, "2 3 4 5 6 7 8 9 10 11"],
  ["down", 2, 0x181f, "2 3 4 5 6 7 . . 10 11"],
  ["down", 34, 0x05, "2 3 4 5 . . . . . ."],
  ["up", 1, 0, ". 0 1 2 3 4 5 6 7 8"],
  ["up", 2, 0x1c00, ". . 0 1 . . 4 5 . ."],
  ["up", 1, 0x1f, ". . . . . . . . . ."],
  ["bfly", 1, 0x1f, "1 0 3 2 5 4 7 6 9 8"],
  ["bfly", 4, 0x1c1f, ". . . . 0 1 2 3 . ."],
  ["idx", 5, 0x1f, "5 5 5 5 5 5 5 5 5 5"],
  ["idx", 5, 0x1c1f, "1 1 1 1 5 5 5 5 9 9"],
  ["idx", 5, 0x03, ". . . . . . . . . ."],
])("shfl.%s by %i within %i", (mode, lane, bounds, expected) => {
  const { routes } = decodeShuffle(mode, lane, bounds, 0xffffffff);
  const shown = routes.slice(0, 10).map(({ source, outcome }) => (outcome === "reads" ? source : "."));
  expect(shown.join(" ")).toBe(expected);
});

test("a shuffle minds its members", () => {
  const outcomes = decodeShuffle("down", 1, 0x1f, 0b11).routes.map(({ outcome }) => outcome);
  expect(outcomes.slice(0, 3)).toEqual(["reads", "undefined", "absent"]);
});

test.each([
  [0xffffffff, "all 32 lanes"],
  [0, "no lane"],
  [0x80000000, "lane 31"],
  [0x10f, "lanes 0–3, 8"],
])("mask %i is %s", (mask, expected) => expect(listLanes(membersOf(mask))).toBe(expected));

const said = (fields) =>
  fields.flatMap(({ name, meaning, state }) => (state === "reserved" ? [] : `${name}: ${meaning}`)).join(", ");

// biome-ignore format: a case is a line
test.each([
  [decodeWgmmaDescriptor, 0x4000004000010040n, "swizzle: 128-byte, base offset: 0, stride byte offset: 1024 bytes, leading byte offset: 16 bytes, start address: 0x400"],
  [decodeWgmmaDescriptor, 0xc00a400000000000n, "swizzle: 32-byte, base offset: 5, reserved: not 0"],
  [decodeTcgen05Descriptor, 0x4000404000010040n, "swizzle: 128-byte, leading mode: offset, base offset: 0, version: 1, stride byte offset: 1024 bytes"],
  [decodeTcgen05Descriptor, 0x6010000000400000n, "swizzle: invalid, leading mode: address, base offset: 0, version: invalid, stride byte offset: 0 bytes, leading address: 0x400"],
  [decodeZeroColumnDescriptor, 0x0203028301020100n, "shift: 2, use span: 4 columns, skip span: 3 columns, mask: on, first 3: use, first 2: use, first 1: skip, first 0: skip, start 3: 1, start 2: 2"],
])("descriptor %#", (decode, value, expected) => expect(said(decode(exactly(value, 64)))).toContain(expected));

test.each([
  ["f16", {}, 0x08040010n, "m128n16k16 · f32 = f16 × f16"],
  ["f16", { isPair: true }, 0x10400490n, "m256n256k16 · f32 = bf16 × bf16"],
  ["tf32", { isSparse: true }, 0x04020914n, "m64n8k16 · f32 = tf32 × tf32"],
  ["i8", {}, 0x080600a8n, "m128n24k32 · s32 = s8 × u8"],
  ["f8f6f4", { isStationary: true }, 0x42101480n, "m32n64k32 · f16 = e5m2 × e2m1"],
  ["mxf8f6f4", {}, 0x08a00c00n, "m128n128k32 · f32 = e4m3 × e2m3"],
  ["mxf4nvf4", { isPair: true }, 0x90400480n, "m256n256k96 · f32 = e2m1 × e2m1"],
  ["mxf4", {}, 0x08400480n, "scale type"],
  ["tf32", {}, 0x08040010n, "B type, A type"],
  ["f16", {}, 0x10040014n, "M, sparsity"],
  ["f16", { isPair: true }, 0x08020480n, "N, D type"],
  ["f16", {}, 0x08040058n, "reserved, saturate"],
])("instruction descriptor of %s %j: %s", (kind, modifiers, value, expected) => {
  const product = { kind, isPair: false, isSparse: false, isStationary: false, ...modifiers };
  const { fields, summary } = decodeInstructionDescriptor(product, exactly(value, 32));
  const invalid = fields.filter(({ state }) => state === "invalid").map(({ name }) => name);
  expect(summary ?? invalid.join(", ")).toBe(expected);
  expect(fields.reduce((sum, { width }) => sum + width, 0)).toBe(32);
});
