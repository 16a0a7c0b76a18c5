import type { Meanings } from "./meaning.ts";

export const VIDEO_MEANINGS: Meanings<"video"> = {};
