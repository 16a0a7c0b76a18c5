import { type Bits, isExact, slice } from "./bits.ts";

/** A run of bits and what it says. */
export interface Field {
  readonly name: string;
  readonly low: number;
  readonly width: number;
  /** Missing where one of the bits is not known. */
  readonly meaning?: string;
  readonly state: "valid" | "invalid" | "reserved";
  readonly about?: string;
}

export interface FieldLayout {
  readonly name: string;
  readonly low: number;
  readonly width: number;
  /** Gives nothing for a code that has no meaning. */
  readonly read: (code: number) => string | undefined;
  readonly about?: string;
}

export type Codes = Readonly<Record<number, string>>;

export function field(name: string, low: number, width: number, codes: Codes | FieldLayout["read"], about?: string) {
  const read = typeof codes === "function" ? codes : (code: number) => codes[code];
  return { name, low, width, read, about } satisfies FieldLayout;
}

/** From the highest bit down. The bits that the layouts leave out are reserved, and must be zero. */
export function readFields(layouts: readonly FieldLayout[], bits: Bits, width: number): Field[] {
  const fields: Field[] = [];
  let top = width;
  function reserveDownTo(low: number): void {
    if (low === top) return;
    const isSet = slice(bits, low, top - low).value !== 0n;
    const meaning = isSet ? "not 0" : undefined;
    fields.push({ name: "reserved", low, width: top - low, meaning, state: isSet ? "invalid" : "reserved" });
  }
  for (const { read, ...layout } of layouts.toSorted((a, b) => b.low - a.low)) {
    reserveDownTo(layout.low + layout.width);
    const own = slice(bits, layout.low, layout.width);
    const isKnown = isExact(own, layout.width);
    const meaning = isKnown ? read(Number(own.value)) : undefined;
    fields.push(
      isKnown && meaning === undefined
        ? { ...layout, meaning: "invalid", state: "invalid" }
        : { ...layout, meaning, state: "valid" },
    );
    top = layout.low;
  }
  reserveDownTo(0);
  return fields;
}
