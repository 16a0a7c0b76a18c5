import { evaluate } from "../../semantics/constants.ts";
import { Kind } from "../../syntax/kinds.ts";
import type { Site } from "./site.ts";
import type { Explanation } from "./types.ts";

/** A number in the other ways that it can be written. */
export function explainLiteral({ tree, node, parent, parentKind }: Site): Explanation | undefined {
  const whole = parentKind === Kind.Unary ? parent : node;
  const constant = evaluate(tree, whole);
  if (constant.kind === "fault") return undefined;
  const readings =
    constant.kind === "integer" ? integerReadings(constant.value) : floatReadings(constant.value, constant.bits);
  const verbatim = readings.map(([name, text]) => name.padEnd(9) + text).join("\n");
  const what = constant.kind === "integer" ? "An integer constant." : `A ${constant.bits}-bit floating-point constant.`;
  return { verbatim, paragraphs: [tree.textOf(node) === "WARP_SZ" ? "The number of threads in a warp." : what] };
}

type Reading = [name: string, text: string];

function integerReadings(value: bigint): Reading[] {
  const width = value >= -(2n ** 31n) && value < 2n ** 32n ? 32 : 64;
  const bits = BigInt.asUintN(width, value);
  const signed = BigInt.asIntN(width, value);
  const binary = bits.toString(2);
  const nibbles = binary.padStart(Math.ceil(binary.length / 4) * 4, "0").replace(/.{4}(?!$)/g, "$& ");
  const readings: Reading[] = [["decimal", value.toLocaleString("en")]];
  if (signed !== value) readings.push([`as .s${width}`, signed.toLocaleString("en")]);
  return [...readings, ["hex", `0x${bits.toString(16).toUpperCase()}`], ["binary", nibbles]];
}

function floatReadings(value: number, width: 32 | 64): Reading[] {
  const readings: Reading[] = [["decimal", shortestDecimal(value, width)]];
  // A NaN's payload does not survive being a JavaScript number.
  if (Number.isNaN(value)) return readings;
  const view = new DataView(new ArrayBuffer(12));
  view.setFloat32(0, value);
  view.setFloat64(4, value);
  const hex = (bits: number | bigint, digits: number) => bits.toString(16).toUpperCase().padStart(digits, "0");
  return [
    ...readings,
    ["as .f32", `0f${hex(view.getUint32(0), 8)}`],
    ["as .f64", `0d${hex(view.getBigUint64(4), 16)}`],
  ];
}

function shortestDecimal(value: number, width: 32 | 64): string {
  if (Object.is(value, -0)) return "-0";
  for (let digits = 1; width === 32 && digits <= 9; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return String(rounded);
  }
  return String(value);
}
