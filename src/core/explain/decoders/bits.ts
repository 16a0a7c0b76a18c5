/** A value of which some bits may be settled only at run time. Those are zero in both members. */
export interface Bits {
  readonly value: bigint;
  readonly known: bigint;
}

export const UNKNOWN: Bits = { value: 0n, known: 0n };

export const ones = (width: number): bigint => (1n << BigInt(width)) - 1n;

export const exactly = (value: bigint, width: number): Bits => ({ value: value & ones(width), known: ones(width) });

export const isExact = ({ known }: Bits, width: number): boolean => known === ones(width);

export function slice({ value, known }: Bits, low: number, width: number): Bits {
  return { value: (value >> BigInt(low)) & ones(width), known: (known >> BigInt(low)) & ones(width) };
}

export function hex(value: bigint | number, width = 0): string {
  const digits = value.toString(16).toUpperCase();
  return `0x${digits.padStart(width / 4, "0")}`;
}

/** What people type for a value: a PTX integer, perhaps negative, that fits the width. */
export function parseInteger(text: string, width: number): bigint | undefined {
  const literal = /^(-?)(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)u?l*$/i.exec(text.replace(/[\s_']/g, ""));
  if (!literal) return undefined;
  const size = BigInt(literal[2].replace(/^0(?=\d)/, "0o"));
  const fits = literal[1] ? size <= 1n << BigInt(width - 1) : size <= ones(width);
  return fits ? BigInt.asUintN(width, literal[1] ? -size : size) : undefined;
}
