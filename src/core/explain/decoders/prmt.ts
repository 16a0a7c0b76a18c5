import type { Bits } from "./bits.ts";

/** The source byte of each result byte, by the selector's two low bits. */
const MODES = {
  f4e: (index: number, step: number) => step + index,
  b4e: (index: number, step: number) => (step - index) & 7,
  rc8: (_: number, step: number) => step,
  ecl: (index: number, step: number) => Math.max(index, step),
  ecr: (index: number, step: number) => Math.min(index, step),
  rc16: (index: number, step: number) => 2 * (step & 1) + (index & 1),
};

export type PermuteMode = keyof typeof MODES;

export interface ByteRoute {
  /** 0 to 3 are the bytes of `a`, and 4 to 7 those of `b`. */
  readonly source: number;
  /** The source's top bit fills the byte. */
  readonly isSign: boolean;
}

/** From the result's lowest byte up. */
export function decodePrmt(mode: PermuteMode | undefined, selector: number): ByteRoute[] {
  return [0, 1, 2, 3].map((index) => {
    if (mode) return { source: MODES[mode](index, selector & 3), isSign: false };
    const nibble = selector >> (4 * index);
    return { source: nibble & 7, isSign: (nibble & 8) !== 0 };
  });
}

/** The eight source bytes, where they are known. */
export function sourceBytes(a: Bits, b: Bits): (number | undefined)[] {
  const byteOf = (word: bigint, index: number) => Number((word >> BigInt(8 * index)) & 0xffn);
  return [a, b].flatMap(({ value, known }) =>
    [0, 1, 2, 3].map((index) => (byteOf(known, index) === 0xff ? byteOf(value, index) : undefined)),
  );
}

export function routedByte({ source, isSign }: ByteRoute, sources: (number | undefined)[]): number | undefined {
  const byte = sources[source];
  return byte !== undefined && isSign ? 0xff * (byte >> 7) : byte;
}
