import type { Meanings } from "./meaning.ts";

export const TEXTURE_MEANINGS: Meanings<"texture"> = {};
