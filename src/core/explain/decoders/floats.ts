import { ones, parseInteger } from "./bits.ts";
import type { Field } from "./fields.ts";

interface Format {
  readonly sign: 0 | 1;
  readonly exponent: number;
  readonly fraction: number;
  /** `ieee`: the top exponent is for infinity and NaN. `nan`: only all ones is NaN. */
  readonly specials: "ieee" | "nan" | "none";
}

const FORMATS = {
  f64: { sign: 1, exponent: 11, fraction: 52, specials: "ieee" },
  f32: { sign: 1, exponent: 8, fraction: 23, specials: "ieee" },
  f16: { sign: 1, exponent: 5, fraction: 10, specials: "ieee" },
  bf16: { sign: 1, exponent: 8, fraction: 7, specials: "ieee" },
  e5m2: { sign: 1, exponent: 5, fraction: 2, specials: "ieee" },
  e4m3: { sign: 1, exponent: 4, fraction: 3, specials: "nan" },
  e3m2: { sign: 1, exponent: 3, fraction: 2, specials: "none" },
  e2m3: { sign: 1, exponent: 2, fraction: 3, specials: "none" },
  e2m1: { sign: 1, exponent: 2, fraction: 1, specials: "none" },
  ue8m0: { sign: 0, exponent: 8, fraction: 0, specials: "nan" },
} as const satisfies Record<string, Format>;

export type FloatFormat = keyof typeof FORMATS;

export const isFloatFormat = (name: unknown): name is FloatFormat => Object.hasOwn(FORMATS, String(name));

/** How numbers lie in a register: one in every `stride` bits, above `padding` bits. */
export interface Packing {
  readonly format: FloatFormat;
  readonly stride: number;
  readonly padding: number;
}

/** The 6-bit formats take a byte each. */
export function packingOf(format: FloatFormat): Packing {
  const { sign, exponent, fraction } = FORMATS[format];
  return { format, stride: 4 * Math.ceil((sign + exponent + fraction) / 4), padding: 0 };
}

export interface FloatElement {
  /** Short, but enough to tell the number from its neighbours in the format. */
  readonly text: string;
  /** All the digits, where `text` leaves some out and they fit on a line. */
  readonly exact?: string;
  /** Its class, unless that is normal, or the famous constant that it is nearest to. */
  readonly remark?: string;
  readonly fields: Field[];
}

/** From the lowest bits up. */
export function decodeFloats(packing: Packing, value: bigint, width: number): FloatElement[] {
  return Array.from({ length: width / packing.stride }, (_, index) => decodeFloat(packing, value, index));
}

function decodeFloat({ format, stride, padding }: Packing, packed: bigint, index: number): FloatElement {
  const layout: Format = FORMATS[format];
  const fields: Field[] = [];
  let low = index * stride;
  const peek = (offset: number, width: number) => (packed >> BigInt(index * stride + padding + offset)) & ones(width);
  function add(name: string, width: number, meaning?: string): void {
    if (width > 0) fields.unshift({ name, low, width, meaning, state: meaning ? "valid" : "reserved" });
    low += width;
  }

  const fraction = peek(0, layout.fraction);
  const exponent = Number(peek(layout.fraction, layout.exponent));
  const isNegative = peek(layout.fraction + layout.exponent, layout.sign) === 1n;
  const isTop = exponent === 2 ** layout.exponent - 1;
  const isSpecial =
    isTop && (layout.specials === "ieee" || (layout.specials === "nan" && fraction === ones(layout.fraction)));
  // Without a fraction there is no zero: the lowest exponent is a power of two like the others.
  const isTiny = exponent === 0 && layout.fraction > 0;
  const power = (isTiny ? 1 : exponent) - (2 ** (layout.exponent - 1) - 1);
  const significand = isTiny ? fraction : fraction + (1n << BigInt(layout.fraction));
  const scale = Number(significand) / 2 ** layout.fraction;

  add("padding", padding);
  add("fraction", layout.fraction, isSpecial ? (fraction ? "NaN" : "∞") : String(Number(scale.toPrecision(9))));
  add("exponent", layout.exponent, isSpecial ? "all ones" : `2${superscript(power)}`);
  add("sign", layout.sign, isNegative ? "−" : "+");
  add("padding", (index + 1) * stride - low);

  const sign = isNegative ? "-" : "";
  if (isSpecial) return { text: layout.specials === "ieee" && !fraction ? `${sign}Infinity` : "NaN", fields };
  const size = scale * 2 ** power;
  const digits = exactDecimal(significand, power - layout.fraction);
  const text = shortDecimal(size, digits, format);
  const exact = !isShort(digits) && digits !== text && digits.length <= MAX_EXACT_LENGTH ? sign + digits : undefined;
  const famous = famousConstant(size, format);
  const remark = isTiny && fraction ? "subnormal" : famous && `≈ ${isNegative ? "−" : ""}${famous}`;
  return { text: sign + text, exact, remark, fields };
}

const MAX_EXACT_LENGTH = 60;

const isShort = (digits: string): boolean => digits.length <= 12;

function superscript(power: number): string {
  return String(power).replace(/./g, (digit) => (digit === "-" ? "⁻" : "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]));
}

/** `integer × 2^power`, in full. */
function exactDecimal(integer: bigint, power: number): string {
  if (power >= 0) return String(integer << BigInt(power));
  const digits = String(integer * 5n ** BigInt(-power)).padStart(1 - power, "0");
  return `${digits.slice(0, power)}.${digits.slice(power)}`.replace(/\.?0*$/, "");
}

function shortDecimal(size: number, digits: string, format: FloatFormat): string {
  if (isShort(digits)) return digits;
  if (format === "f64") return String(size);
  const rounded = (precision: number) => Number(size.toPrecision(precision));
  let precision = format === "f32" ? 1 : 5;
  while (format === "f32" && Math.fround(rounded(precision)) !== size) precision++;
  return size >= 1e12 ? rounded(precision).toExponential() : String(rounded(precision));
}

/** What the expansions of `exp`, `log`, `sin` and activations multiply by. */
const FAMOUS = Object.entries({
  π: Math.PI,
  "2π": 2 * Math.PI,
  "π/2": Math.PI / 2,
  "π/4": Math.PI / 4,
  "1/π": 1 / Math.PI,
  "2/π": 2 / Math.PI,
  "1/(2π)": 0.5 / Math.PI,
  "√(2/π)": Math.sqrt(2 / Math.PI),
  e: Math.E,
  "ln 2": Math.LN2,
  "ln 10": Math.LN10,
  "log₂ e": Math.LOG2E,
  "log₁₀ e": Math.LOG10E,
  "log₂ 10": Math.log2(10),
  "log₁₀ 2": Math.log10(2),
  "√2": Math.SQRT2,
  "1/√2": Math.SQRT1_2,
});

function famousConstant(size: number, format: FloatFormat): string | undefined {
  return FAMOUS.find(([, value]) => size === (format === "f32" ? Math.fround(value) : value))?.[0];
}

/** The bits of the nearest `f32` or `f64`. */
export function floatBits(value: number, width: number): bigint {
  const view = new DataView(new ArrayBuffer(8));
  if (width === 32) view.setFloat32(4, value);
  else view.setFloat64(0, value);
  return view.getBigUint64(0);
}

/** What people type for floats: their bits, or a decimal with a point or an exponent for a lone `f32` or `f64`. */
export function parseFloatBits(text: string, { stride }: Packing, width: number): bigint | undefined {
  const isDecimal = /^\s*-?(\d+\.\d*|\.\d+|\d+(?=e))(e[-+]?\d+)?\s*$/i.test(text);
  if (isDecimal) return stride === width && width >= 32 ? floatBits(Number(text), width) : undefined;
  return parseInteger(text.replace(width === 64 ? /^\s*0d/i : /^\s*0f/i, "0x"), width);
}
