// Two listings side by side.
import { align, UNMATCHED } from "./align.ts";
import { isCode, type Line, type Listing, typeDeclaredBy } from "./listing.ts";
import type { Renaming } from "./renaming.ts";
import { bestRenaming } from "./slide.ts";

export interface Row {
  readonly before?: Line;
  readonly after?: Line;
  readonly differs: boolean;
}

export interface SideBySide {
  readonly rows: readonly Row[];
  /** The first and last row of each change. */
  readonly runs: readonly { first: number; last: number }[];
  readonly renaming: Renaming;
}

export function sideBySide(before: Listing, after: Listing): SideBySide {
  const renaming = bestRenaming(before, after);
  const retyped = changedDeclarations(before, after, renaming);
  const rows: Row[] = [];
  let [i, j] = [0, 0];
  const addGap = (iEnd: number, jEnd: number) => {
    if (i < iEnd || j < jEnd) layOutGap(before.lines.slice(i, iEnd), after.lines.slice(j, jEnd), retyped, rows);
    [i, j] = [iEnd + 1, jEnd + 1];
  };
  for (const [index, match] of renaming.matches.entries()) {
    if (match === UNMATCHED) continue;
    const row = { before: before.code[index], after: after.code[match], differs: !renaming.holdsAt(index) };
    addGap(before.lines.indexOf(row.before, i), after.lines.indexOf(row.after, j));
    rows.push(row);
  }
  addGap(before.lines.length, after.lines.length);
  return { rows, runs: runsOf(rows), renaming };
}

/** A `.reg` counts when a register has another type than its counterpart, or when nothing else would show it. */
function changedDeclarations(before: Listing, after: Listing, renaming: Renaming): Set<Line | undefined> {
  const changed = new Set<Line | undefined>();
  for (const name of renaming.retyped()) {
    for (const { type, line } of [before.names[name], after.names[renaming.forward[name]]]) if (type) changed.add(line);
  }
  const declarationsIn = ({ lines }: Listing) => lines.filter(({ role }) => role === "registers");
  for (const [own, other] of [
    [before, after],
    [after, before],
  ]) {
    const used = new Set(own.names.map(({ line }) => line));
    const types = new Set(declarationsIn(other).map(typeDeclaredBy));
    for (const line of declarationsIn(own)) if (!used.has(line) && !types.has(typeDeclaredBy(line))) changed.add(line);
  }
  return changed;
}

/** Puts lines with the same opcode beside each other, and the rest in order. */
function layOutGap(before: Line[], after: Line[], retyped: ReadonlySet<Line | undefined>, rows: Row[]): void {
  const counts = (line: Line | undefined) => line !== undefined && (isCode(line) || retyped.has(line));
  const keyOf = (line: Line) =>
    counts(line) ? (/[a-z]\w*/.exec(line.shape)?.[0] ?? "") : line.role + typeDeclaredBy(line);
  const add = (left?: Line, right?: Line) =>
    rows.push({ before: left, after: right, differs: counts(left) || counts(right) });
  let [i, j] = [0, 0];
  const addUpTo = (iEnd: number, jEnd: number) => {
    while (i < iEnd || j < jEnd) {
      if (i < iEnd && !counts(before[i])) add(before[i++]);
      else if (j < jEnd && !counts(after[j])) add(undefined, after[j++]);
      else add(i < iEnd ? before[i++] : undefined, j < jEnd ? after[j++] : undefined);
    }
  };
  for (const [index, match] of align(before.map(keyOf), after.map(keyOf)).entries()) {
    if (match === UNMATCHED) continue;
    addUpTo(index, match);
    add(before[i++], after[j++]);
  }
  addUpTo(before.length, after.length);
}

/** Only equal code ends a run. */
function runsOf(rows: readonly Row[]): SideBySide["runs"] {
  const runs: { first: number; last: number }[] = [];
  let isOpen = false;
  for (const [index, { before, differs }] of rows.entries()) {
    if (differs && isOpen) runs[runs.length - 1].last = index;
    else if (differs) runs.push({ first: index, last: index });
    isOpen = differs || (isOpen && !(before && isCode(before)));
  }
  return runs;
}
