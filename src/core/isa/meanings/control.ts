import type { Meanings } from "./meaning.ts";

export const CONTROL_MEANINGS: Meanings<"control"> = {};
