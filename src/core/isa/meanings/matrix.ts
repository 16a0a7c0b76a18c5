import type { Meanings } from "./meaning.ts";

export const MATRIX_MEANINGS: Meanings<"matrix"> = {};
