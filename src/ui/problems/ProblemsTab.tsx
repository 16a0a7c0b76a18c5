import { type KeyboardEvent, useCallback, useRef, useState } from "react";
import type { Fix, ProblemListRow, Span, Summary } from "../../core/service/index.ts";
import { formatNumber } from "../components/format.ts";
import { FIRST_WINDOW, VirtualList } from "../components/VirtualList.tsx";
import type { Service } from "../service/connection.ts";
import { useQuery } from "../service/query.ts";
import { describeCheckAs } from "../status/checkAs.ts";
import { select, usePlayground } from "../store.ts";
import { applyFix } from "./applyFix.ts";
import { toggleGroup, useProblemFilter } from "./filter.ts";
import { focusSource } from "./focusSource.ts";
import { ProblemDetail } from "./ProblemDetail.tsx";
import { ProblemListItem } from "./ProblemListItem.tsx";
import { ProblemToolbar } from "./ProblemToolbar.tsx";
import { useActiveRow } from "./useActiveRow.ts";
import "./problems.css";

export function ProblemsTab() {
  const summary = usePlayground((state) => state.summary);
  const checkedAs = usePlayground((state) => describeCheckAs(state.checkAs));
  if (!summary) return null;
  if (summary.problems > 0) return <Problems summary={summary} />;
  return <p className="empty">No problems found{checkedAs && ` when checked as ${checkedAs}`}.</p>;
}

function editAt({ start, end }: Span): void {
  focusSource();
  select({ start, end });
}

function Problems({ summary }: { summary: Summary }) {
  const filter = useProblemFilter();
  const [wanted, setWanted] = useState(FIRST_WINDOW);
  const { active, detail, goTo } = useActiveRow(filter);
  const host = useRef<HTMLDivElement>(null);
  const reply = useQuery(
    [],
    useCallback((service: Service) => service.problemRows(filter, wanted.first, wanted.count), [filter, wanted]),
  );
  if (!reply) return null;
  const { total, first, rows } = reply;
  const index = Math.min(active.index, total - 1);
  const activeRow: ProblemListRow | undefined = rows[index - first];

  function fix(chosen: Fix | undefined) {
    // Until the detail catches up with a move, its fixes are another row's.
    if (!chosen || detail?.index !== active.index) return;
    applyFix(chosen, detail.version);
    // The list goes with the last problem, and must not take the focus with it.
    if (summary.problems === 1) focusSource();
    else host.current?.querySelector<HTMLElement>("[role=tree]")?.focus();
  }

  function handleKey(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (!activeRow || ctrlKey || metaKey || altKey) return;
    if (activeRow.kind === "group") {
      if (["Enter", " ", activeRow.isOpen ? "ArrowLeft" : "ArrowRight"].includes(key)) toggleGroup(activeRow.code);
      else if (key === "ArrowRight") goTo(index + 1);
      else return;
    } else if (key === "Enter") editAt(activeRow);
    else if (key === "ArrowLeft" && filter.isGrouped) goTo(index - activeRow.position - 1);
    else if (/^[1-9]$/.test(key)) fix(detail?.fixes[Number(key) - 1]);
    else return;
    event.preventDefault();
  }

  return (
    <div className="problems" ref={host}>
      <div className="problem-list">
        <ProblemToolbar {...summary} />
        {total === 0 ? (
          <p className="empty">The filter hides every problem.</p>
        ) : (
          <VirtualList
            role="tree"
            aria-label="Problem list"
            aria-activedescendant={activeRow && `problem-${index}`}
            {...{ total, first, rows }}
            reveal={active}
            onWindow={setWanted}
            onMove={(by) => goTo(Math.max(0, Math.min(index + by, total - 1)))}
            onKeyDown={handleKey}
            renderRow={(row, at) => (
              <ProblemListItem
                key={at}
                id={`problem-${at}`}
                row={row}
                isGrouped={filter.isGrouped}
                isActive={at === index}
                onClick={() => {
                  goTo(at);
                  if (row.kind === "group") toggleGroup(row.code);
                }}
                onDoubleClick={() => row.kind === "problem" && editAt(row)}
              />
            )}
          />
        )}
      </div>
      {detail && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long message scrolls, also by keyboard
        <section className="problem-detail" aria-label="Message and fixes" tabIndex={0}>
          <ProblemDetail row={detail.row} fixes={detail.fixes} onFix={fix} />
        </section>
      )}
    </div>
  );
}

export function ProblemCount() {
  const problems = usePlayground((state) => state.summary?.problems);
  const hasErrors = usePlayground((state) => Boolean(state.summary?.errors));
  if (!problems) return null;
  return <span className={hasErrors ? "badge error" : "badge"}>{formatNumber(problems)}</span>;
}
