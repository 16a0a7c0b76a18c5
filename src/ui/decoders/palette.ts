import type { CSSProperties } from "react";

const HUES = ["opcode", "modifier", "type", "number", "string", "directive"];

/** Tells neighbours apart with the editor's colours, which read well in both themes. */
export const hue = (index: number) => ({ "--hue": `var(--token-${HUES[index % HUES.length]})` }) as CSSProperties;
