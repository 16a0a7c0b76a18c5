import { DECLARABLE_TYPES } from "../syntax/keywords.ts";

/**
 * `float` has register types of its own. `encoded` (bf16, tf32, fp8, packed integers) has none and
 * travels in `.bN` registers.
 */
export type TypeClass = "predicate" | "bits" | "integer" | "float" | "encoded" | "opaque";

export interface DataType {
  readonly class: TypeClass;
  /** The width of the register that holds one value, or one packed group. */
  readonly bits: number;
}

function sized<const Name extends string>(typeClass: TypeClass, widths: Record<Name, number>): Record<Name, DataType> {
  const entries = Object.entries<number>(widths).map(([name, bits]) => [name, { class: typeClass, bits }]);
  return Object.fromEntries(entries);
}

export const DATA_TYPES = {
  ...sized("predicate", { pred: 1 }),
  ...sized("bits", { b8: 8, b16: 16, b32: 32, b64: 64, b128: 128 }),
  ...sized("integer", { u8: 8, u16: 16, u32: 32, u64: 64, s8: 8, s16: 16, s32: 32, s64: 64 }),
  ...sized("float", { f16: 16, f16x2: 32, f32: 32, f64: 64 }),
  ...sized("encoded", { bf16: 16, bf16x2: 32, tf32: 32, f32x2: 64, u16x2: 32, s16x2: 32, u8x4: 32, s8x4: 32 }),
  ...sized("encoded", { e4m3: 8, e5m2: 8, e2m1x2: 8, e4m3x2: 16, e5m2x2: 16, e2m3x2: 16, e3m2x2: 16 }),
  ...sized("encoded", { ue8m0x2: 16, s2f6x2: 16, e2m1x4: 16, e4m3x4: 32, e5m2x4: 32, e2m3x4: 32, e3m2x4: 32 }),
  ...sized("opaque", { texref: 64, samplerref: 64, surfref: 64 }),
};

/** A type that an operand can have. */
export type TypeName = keyof typeof DATA_TYPES;
export type RegisterType = (typeof DECLARABLE_TYPES)[number];

/** A set of register types, one bit each, so that the usual operand check is a single `&`. */
export type TypeSet = number;

export function typeSetOf(...types: readonly RegisterType[]): TypeSet {
  return types.reduce((set, type) => set | (1 << DECLARABLE_TYPES.indexOf(type)), 0);
}

export function typesIn(set: TypeSet): RegisterType[] {
  return DECLARABLE_TYPES.filter((_, index) => set & (1 << index));
}

/** The registers that can hold a value of the type. `allowWider` is the relaxed rule of `ld`, `st` and `cvt`. */
export function registersFor(type: TypeName, allowWider: boolean): TypeSet {
  const wanted = DATA_TYPES[type];
  const fits = (register: RegisterType): boolean => {
    const held = DATA_TYPES[register];
    if (register === type) return held.class !== "opaque";
    if (held.class === "opaque" || held.class === "predicate" || wanted.class === "predicate") return false;
    const isWideEnough = held.bits === wanted.bits || (allowWider && held.bits > wanted.bits);
    const isSameKind = held.class === "integer" && wanted.class === "integer";
    return isWideEnough && (isSameKind || held.class === "bits" || wanted.class === "bits");
  };
  return typeSetOf(...DECLARABLE_TYPES.filter(fits));
}
