// Finds problems by their place in the text, and the fixes for them.
import type { Fix, Problem } from "../check/findings.ts";
import type { Report } from "../check/report.ts";
import { headerArgument } from "../check/requirements.ts";
import { Fixer } from "../fixes/fixer.ts";
import { lastIndexWhere } from "./locate.ts";
import { memoize } from "./memo.ts";
import type { Span } from "./types.ts";

/** A selection may cover thousands of faults, and a menu of fixes is for a few. */
const MOST_PROBLEMS_FIXED = 4;

function countBefore(report: Report, offset: number): number {
  return lastIndexWhere(report.length, (index) => report.startOf(index) < offset) + 1;
}

/** The nearest problem that starts after the offset, or before it, going round at the ends of the text. */
export function stepToProblem(report: Report, offset: number, step: 1 | -1): Problem | undefined {
  if (report.length === 0) return undefined;
  const index = step > 0 ? countBefore(report, offset + 1) : countBefore(report, offset) - 1;
  return report.problem((index + report.length) % report.length);
}

/** The findings that touch the span or, if none does, the others that start on its lines. */
export function findingsNear(report: Report, { start, end }: Span): number[] {
  const { module, findings } = report;
  const first = countBefore(report, start - module.position(start).column + 1);
  const touching = [];
  for (let index = first; index < report.length && report.startOf(index) <= end; index++) {
    const touches = report.startOf(index) + findings[index].end - findings[index].start >= start;
    if (touches && touching.push(index) === MOST_PROBLEMS_FIXED) break;
  }
  if (touching.length > 0) return touching;
  const { line } = module.position(end);
  return Array.from({ length: MOST_PROBLEMS_FIXED }, (_, i) => first + i).filter(
    (index) => index < report.length && module.position(report.startOf(index)).line <= line,
  );
}

const fixerOf = memoize((report: Report) => new Fixer(report));

/** Under "Check as" the header is not what was checked, so an edit of it would not remove the fault. */
export function fixesFor(report: Report, index: number): Fix[] {
  const fixes = fixerOf(report).fixesFor(index);
  if (report.inspector.environment.overridden.length === 0) return fixes;
  const header = (["version", "target"] as const).map((name) => headerArgument(report.module, name)?.start);
  return fixes.filter(({ edits }) => !edits.some(({ start }) => header.includes(start)));
}

/** Best first for each problem. A fix that mends several comes once. */
export function fixesNear(report: Report, span: Span): Fix[] {
  const fixes = findingsNear(report, span).flatMap((index) => fixesFor(report, index));
  return [...new Map(fixes.map((fix) => [JSON.stringify(fix.edits), fix])).values()];
}
