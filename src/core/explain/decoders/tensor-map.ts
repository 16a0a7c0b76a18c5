/** What each value of a field of `tensormap.replace` means, from 0 up. */
export const TENSOR_MAP_CODES = {
  rank: ["1 dimension", "2 dimensions", "3 dimensions", "4 dimensions", "5 dimensions"],
  // The driver's CUtensorMapDataType numbers these differently.
  elemtype: [
    ...["u8", "u16", "u32", "s32", "u64", "s64", "f16", "f32", "f32.ftz", "f64", "bf16", "tf32", "tf32.ftz"],
    ...["b4x16", "b4x16_p64", "b6x16_p32 or b6p2x16"],
  ],
  interleave_layout: ["no interleave", "16-byte interleave", "32-byte interleave"],
  swizzle_mode: ["no swizzle", "32-byte swizzle", "64-byte swizzle", "128-byte swizzle", "96-byte swizzle"],
  swizzle_atomicity: ["16 bytes", "32 bytes", "32 bytes with 8-byte flip", "64 bytes"],
  fill_mode: ["zero fill", "NaN fill"],
};

export type TensorMapField = keyof typeof TENSOR_MAP_CODES;
