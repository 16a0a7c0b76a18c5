import type { Meanings } from "./meaning.ts";

export const TCGEN05_MEANINGS: Meanings<"tcgen05"> = {};
