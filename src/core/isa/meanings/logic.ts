import type { Meanings } from "./meaning.ts";

export const LOGIC_MEANINGS: Meanings<"logic"> = {};
