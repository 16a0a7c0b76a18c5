import type { Meanings } from "./meaning.ts";

export const CONVERSION_MEANINGS: Meanings<"conversion"> = {};
