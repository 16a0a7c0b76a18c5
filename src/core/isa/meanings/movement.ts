import type { Meanings } from "./meaning.ts";

export const MOVEMENT_MEANINGS: Meanings<"movement"> = {};
