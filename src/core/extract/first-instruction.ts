/** Enough for any header, and little enough to search while the user waits. */
export const SEARCHED_LENGTH = 30_000;

/** Where the cursor starts in a text that has just arrived: on the first line that looks like an instruction, or at 0. */
export function firstInstruction(text: string): number {
  const lines = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))|^[ \t]*(?=(@|[a-z]\w*\b(?!\s*[:(,])))/gm;
  for (const { 0: indent, 1: word, index } of text.slice(0, SEARCHED_LENGTH).matchAll(lines)) {
    if (word) return index + indent.length;
  }
  return 0;
}
