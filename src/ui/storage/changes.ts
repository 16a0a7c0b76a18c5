import type { Change } from "./database.ts";

/** The text after all the changes. It is held in pieces meanwhile, so that an edit does not copy megabytes. */
export function applyChanges(changes: readonly Change[]): string {
  let pieces: string[] = [];
  for (const change of changes) {
    if (typeof change === "string") {
      pieces = [change];
      continue;
    }
    const next: string[] = [];
    let [index, base, from] = [0, 0, 0];
    const copyUpTo = (bound: number) => {
      for (; index < pieces.length; base += pieces[index++].length) {
        const piece = pieces[index].slice(Math.max(from - base, 0), bound - base);
        if (piece) next.push(piece);
        if (base + pieces[index].length >= bound) break;
      }
    };
    for (const { start, end, text } of change.toReversed()) {
      copyUpTo(start);
      next.push(text);
      from = end;
    }
    copyUpTo(Number.POSITIVE_INFINITY);
    pieces = next;
  }
  return pieces.join("");
}
