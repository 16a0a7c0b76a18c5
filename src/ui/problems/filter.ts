import { create } from "zustand";
import type { Code, ProblemFilter, Severity } from "../../core/service/index.ts";

/** Outlives the tab, which is mounted only while it is open. */
export const useProblemFilter = create<ProblemFilter>(() => ({ isGrouped: true, hidden: [], collapsed: [] }));

const toggled = <T>(list: readonly T[], item: T): T[] =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

export function toggleSeverity(severity: Severity): void {
  useProblemFilter.setState(({ hidden }) => ({ hidden: toggled(hidden, severity) }));
}

export function toggleGroup(code: Code): void {
  useProblemFilter.setState(({ collapsed }) => ({ collapsed: toggled(collapsed, code) }));
}
