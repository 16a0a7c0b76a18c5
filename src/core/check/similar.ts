import { distance } from "fastest-levenshtein";

const sorted = (text: string): string => [...text].sort().join("");
/** Mangled names run to thousands of characters, and nobody mistypes those in the middle. */
const LONGEST = 200;

/** How many slips turn `written` into `meant`. A wrong case or two swapped letters count for less than a wrong letter. */
export function slips(written: string, meant: string): number {
  if (written === meant) return 0;
  const [a, b] = [written.toLowerCase(), meant.toLowerCase()].map((text) => text.slice(-LONGEST));
  if (a === b) return 0.5;
  const edits = distance(a, b);
  return edits === 2 && sorted(a) === sorted(b) ? 0.9 : edits;
}

export function isNear(written: string, meant: string): boolean {
  const allowed = Math.min(Math.max(1, Math.floor(Math.max(written.length, meant.length) / 3)), 4);
  return Math.abs(written.length - meant.length) <= allowed && slips(written, meant) <= allowed;
}

/** The names that `written` could be a slip for, the likeliest first. */
export function nearNames(written: string, names: Iterable<string>): string[] {
  const near = [...new Set(names)].filter((name) => name !== written && isNear(written, name));
  return near.sort((a, b) => slips(written, a) - slips(written, b));
}
