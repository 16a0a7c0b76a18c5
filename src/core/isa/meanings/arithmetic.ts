import type { Meanings } from "./meaning.ts";

export const ARITHMETIC_MEANINGS: Meanings<"arithmetic"> = {};
