// The 64-bit descriptors of `wgmma` and `tcgen05`.
import { type Bits, hex, isExact, slice } from "./bits.ts";
import { type Field, field, readFields } from "./fields.ts";

/** Addresses and offsets are stored without their four low bits. */
const address = (code: number): string => hex(16 * code);
const bytes = (code: number): string => `${16 * code} bytes`;

const start = field("start address", 0, 14, address, "Where the matrix starts in shared memory, in units of 16 bytes.");
const leading = field(
  "leading byte offset",
  16,
  14,
  bytes,
  "The step along the leading dimension, in units of 16 bytes. Swizzled K-major layouts ignore it.",
);
const stride = field(
  "stride byte offset",
  32,
  14,
  bytes,
  "The step along the other dimension, in units of 16 bytes. In a K-major layout, from 8 rows to the next 8.",
);
const baseOffset = field(
  "base offset",
  49,
  3,
  String,
  "Bits 7 to 9 of the address where the swizzle pattern starts, if that is not a multiple of the pattern's size.",
);

export function decodeWgmmaDescriptor(bits: Bits): Field[] {
  const swizzle = field("swizzle", 62, 2, ["none", "128-byte", "64-byte", "32-byte"]);
  return readFields([start, leading, stride, baseOffset, swizzle], bits, 64);
}

const TCGEN05_SWIZZLES = { 0: "none", 1: "128-byte, 32-byte atoms", 2: "128-byte", 4: "64-byte", 6: "32-byte" };

export function decodeTcgen05Descriptor(bits: Bits): Field[] {
  const mode = slice(bits, 52, 1);
  const layouts = [
    start,
    isExact(mode, 1) && mode.value
      ? field("leading address", 16, 14, address, "Where the matrix's second part starts, in units of 16 bytes.")
      : leading,
    stride,
    field("version", 46, 3, { 1: "1" }, "Always 1. A descriptor made for wgmma has 0 here."),
    baseOffset,
    field("leading mode", 52, 1, ["offset", "address"], "Bits 16 to 29 can be an address on sm_103a only."),
    field("swizzle", 61, 3, TCGEN05_SWIZZLES),
  ];
  return readFields(layouts, bits, 64);
}

export function decodeZeroColumnDescriptor(bits: Bits): Field[] {
  const span = (code: number): string => `${code + 1} ${code ? "columns" : "column"}`;
  const layouts = [
    ...[0, 1, 2, 3].flatMap((part) => [
      field(`start ${part}`, 8 * part, 8, String, `How far into its pattern part ${part} of the mask starts.`),
      field(`first ${part}`, 32 + part, 1, ["use", "skip"], `The span with which part ${part} of the mask starts.`),
    ]),
    field("mask", 39, 1, ["off", "on"], "When it is off, every column of B is used."),
    // The manual's table swaps the two descriptions. Its examples and CuTe agree on these.
    field("skip span", 40, 8, span, "A run of columns of B that count as zero, less one."),
    field("use span", 48, 8, span, "A run of columns of B that are used, less one."),
    field("shift", 56, 6, (code) => (code <= 32 ? String(code) : undefined), "The first column of B that is read."),
  ];
  return readFields(layouts, bits, 64);
}
