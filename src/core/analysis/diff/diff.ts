import { Module } from "../../syntax/module.ts";
import type { Row } from "./rows.ts";
import { compareModules, locatorOf } from "./units.ts";

export interface ChangedStatement {
  /** In canonical form. */
  text: string;
  /** Where it is written. Lines count from 1. */
  start: number;
  end: number;
  line: number;
}

/** One run of differing statements. */
export interface Change {
  kind: "added" | "removed" | "changed";
  /** As `after` names it, if it has it. Absent outside functions. */
  function?: string;
  before: ChangedStatement[];
  after: ChangedStatement[];
}

/** What differs beyond layout, comments, debug data, modifier order and the names of registers and labels. */
export function diff(before: Module, after: Module): Change[] {
  if (!(before instanceof Module && after instanceof Module)) {
    throw new TypeError("Expected two modules, as `parse` gives them.");
  }
  const locate = { before: locatorOf(before), after: locatorOf(after) };
  const statementsIn = (rows: readonly Row[], side: "before" | "after") =>
    rows.flatMap(({ [side]: line }) => (line ? [{ text: line.text, ...locate[side](line) }] : []));

  return compareModules(before, after).flatMap((pair) => {
    const name = (pair.after ?? pair.before)?.name;
    const { rows = [], runs = [] } = pair.difference ?? {};
    return runs.map(({ first, last }): Change => {
      const run = rows.slice(first, last + 1).filter((row) => row.differs || !row.before || !row.after);
      const sides = { before: statementsIn(run, "before"), after: statementsIn(run, "after") };
      const kind = sides.before.length === 0 ? "added" : sides.after.length === 0 ? "removed" : "changed";
      return { kind, ...(name !== undefined && { function: name }), ...sides };
    });
  });
}
