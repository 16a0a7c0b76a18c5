import { SCALAR_VIDEO } from "./scalar.ts";
import { SIMD_VIDEO } from "./simd.ts";

export const VIDEO = [...SCALAR_VIDEO, ...SIMD_VIDEO] as const;
