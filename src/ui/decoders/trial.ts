// What a decoder shows for an operand: its value in the source, or the one that has been typed over it.
import { type Bits, exactly, hex, isExact, parseInteger } from "../../core/explain/decoders/bits.ts";
import type { Decoder } from "../../core/explain/decoders/choose.ts";
import { parseFloatBits } from "../../core/explain/decoders/floats.ts";
import type { DecoderInput } from "../../core/service/decoders.ts";

export interface Trial {
  input: DecoderInput;
  /** What the box holds. */
  text: string;
  bits: Bits;
  /** What stands in for a run-time value, in a picture that cannot leave it open. */
  example?: string;
  isTried: boolean;
  isInvalid: boolean;
}

/** The text in a box, and the last value that it spelt, which stays in view while the next is half typed. */
export interface Typed {
  text: string;
  value?: bigint;
}

export function parseTyped(decoder: Decoder, { width }: DecoderInput, text: string): bigint | undefined {
  return decoder.kind === "float" ? parseFloatBits(text, decoder.packing, width) : parseInteger(text, width);
}

export function formatValue(decoder: Decoder, { role, width }: DecoderInput, value: bigint): string {
  if (decoder.kind === "tensorMap" || (decoder.kind === "shuffle" && role === "lane")) return String(value);
  if (decoder.kind === "prmt") return hex(value, decoder.mode ? 0 : 16);
  return hex(value, decoder.kind === "lop3" ? 8 : role === "bounds" ? 0 : width);
}

function exampleFor(decoder: Decoder, role: string): bigint | undefined {
  if (decoder.kind === "lop3") return 0n;
  if (decoder.kind === "prmt") return decoder.mode ? 1n : 0x3210n;
  if (decoder.kind !== "shuffle") return undefined;
  return { lane: 1n, bounds: decoder.mode === "up" ? 0n : 31n, mask: 0xffffffffn }[role];
}

export function trialOf(decoder: Decoder, input: DecoderInput, typed: Typed | undefined): Trial {
  const { bits, width, role } = input;
  const isKnown = isExact(bits, width);
  const example = isKnown ? undefined : exampleFor(decoder, role);
  const isBlank = !typed?.text.trim();
  const tried = isBlank ? undefined : typed?.value;
  const shown = tried ?? example;
  return {
    input,
    text: typed?.text ?? (isKnown ? formatValue(decoder, input, bits.value) : ""),
    bits: shown === undefined ? bits : exactly(shown, width),
    example: example === undefined ? undefined : formatValue(decoder, input, example),
    isTried: tried !== undefined && !(isKnown && tried === bits.value),
    isInvalid: !isBlank && parseTyped(decoder, input, typed?.text ?? "") === undefined,
  };
}
