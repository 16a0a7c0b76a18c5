import type { Code } from "../check/codes.ts";
import type { Problem, Severity } from "../check/findings.ts";
import type { Report } from "../check/report.ts";
import { lastIndexWhere } from "./locate.ts";
import { memoize, runningTotals } from "./memo.ts";
import { PROBLEM_KINDS } from "./problem-kinds.ts";
import type { Window } from "./types.ts";

export interface ProblemFilter {
  isGrouped: boolean;
  hidden: readonly Severity[];
  collapsed: readonly Code[];
}

export interface GroupRow {
  kind: "group";
  code: Code;
  title: string;
  severity: Severity;
  count: number;
  isOpen: boolean;
}

export interface ProblemRow extends Problem {
  kind: "problem";
  /** In the report. */
  index: number;
  /** Among the problems of its group, from 0, and how many those are. */
  position: number;
  siblings: number;
}

export type ProblemListRow = GroupRow | ProblemRow;

/** A flat list is one section without a heading. */
interface Section {
  heading?: GroupRow;
  /** The findings that it shows. */
  indexes: number[];
}

const CODES = Object.keys(PROBLEM_KINDS);
const SEVERITIES: readonly Severity[] = ["error", "warning", "info"];

function sectionsOf({ findings }: Report, { isGrouped, hidden, collapsed }: ProblemFilter): Section[] {
  const shown = [...findings.keys()].filter((index) => !hidden.includes(findings[index].severity));
  if (!isGrouped) return [{ indexes: shown }];
  const byCode = new Map<Code, number[]>();
  for (const index of shown) {
    const { code } = findings[index];
    if (!byCode.get(code)?.push(index)) byCode.set(code, [index]);
  }
  const groups = [...byCode].map(([code, indexes]) => {
    const severity = SEVERITIES.find((each) => indexes.some((index) => findings[index].severity === each)) as Severity;
    const isOpen = !collapsed.includes(code);
    const title = PROBLEM_KINDS[code];
    const heading: GroupRow = { kind: "group", code, title, severity, count: indexes.length, isOpen };
    return { heading, indexes: isOpen ? indexes : [] };
  });
  const rank = ({ severity, code }: GroupRow) => SEVERITIES.indexOf(severity) * CODES.length + CODES.indexOf(code);
  return groups.sort((a, b) => rank(a.heading) - rank(b.heading));
}

const headingRows = ({ heading }: Section): number => (heading ? 1 : 0);

/** The rows of the Problems tab. Only those that are asked for are worded. */
class ProblemList {
  private readonly sections: Section[];
  private readonly firstRows: Int32Array;

  constructor(
    private readonly report: Report,
    filter: ProblemFilter,
  ) {
    this.sections = sectionsOf(report, filter);
    this.firstRows = runningTotals(this.sections, (section) => headingRows(section) + section.indexes.length);
  }

  get length(): number {
    return this.firstRows[this.sections.length];
  }

  at(row: number): ProblemListRow | undefined {
    if (row < 0 || row >= this.length) return undefined;
    const at = lastIndexWhere(this.sections.length, (each) => this.firstRows[each] <= row);
    const section = this.sections[at];
    const position = row - this.firstRows[at] - headingRows(section);
    if (position < 0) return section.heading;
    const index = section.indexes[position];
    return { kind: "problem", ...this.report.problem(index), index, position, siblings: section.indexes.length };
  }

  window(wantedFirst: number, count: number): Window<ProblemListRow> {
    const total = this.length;
    const first = Math.max(0, Math.min(wantedFirst, total - count));
    const rows = Array.from({ length: Math.min(count, total) }, (_, i) => this.at(first + i) as ProblemListRow);
    return { total, first, rows };
  }

  /** Undefined for a finding that is filtered out or in a closed group. */
  rowOf(index: number): number | undefined {
    for (const [at, section] of this.sections.entries()) {
      const position = section.indexes.indexOf(index);
      if (position >= 0) return this.firstRows[at] + headingRows(section) + position;
    }
    return undefined;
  }
}

const lastLists = memoize((_: Report): { key?: string; list?: ProblemList } => ({}));

export function problemList(report: Report, filter: ProblemFilter): ProblemList {
  const last = lastLists(report);
  const key = JSON.stringify(filter);
  if (!last.list || last.key !== key) last.list = new ProblemList(report, filter);
  last.key = key;
  return last.list;
}
