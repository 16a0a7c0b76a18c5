/** A preview is made from this much of the start of a text. */
export const PREVIEWED_LENGTH = 30_000;
const MAX_LENGTH = 1000;

/** What tells a text from others in a list: its first kernel or function, or else its first line of substance. */
export function previewOf(head: string): string {
  const found =
    /\.entry\s+([\w$%]+)/.exec(head) ??
    /\.func\s+(?:\([^()]*\)\s*)?([\w$%]+)/.exec(head) ??
    /^[ \t]*(?!\/\/|\.version|\.target|\.address_size|[{}]\s*$)(\S.*)/m.exec(head) ??
    /(\S.*)/.exec(head);
  return found?.[1].slice(0, MAX_LENGTH).replace(/\s+/g, " ") ?? "";
}
