import type { Meanings } from "./meaning.ts";

export const ATOMIC_MEANINGS: Meanings<"atomic"> = {};
