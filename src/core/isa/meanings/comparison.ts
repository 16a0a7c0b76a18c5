import type { Meanings } from "./meaning.ts";

export const COMPARISON_MEANINGS: Meanings<"comparison"> = {};
