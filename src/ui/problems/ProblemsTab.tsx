import { CircleX, Info, TriangleAlert } from "lucide-react";
import { useCallback, useState } from "react";
import { formatNumber } from "../components/format.ts";
import { FIRST_WINDOW, VirtualList } from "../components/VirtualList.tsx";
import { ask, type Service } from "../service/connection.ts";
import { useQuery } from "../service/query.ts";
import { source } from "../source/document.ts";
import { select, usePlayground } from "../store.ts";
import { Message } from "./Message.tsx";
import "./problems.css";

const ICONS = { error: CircleX, warning: TriangleAlert, info: Info };

export function ProblemsTab() {
  const [wanted, setWanted] = useState(FIRST_WINDOW);
  const [active, setActive] = useState({ index: -1 });
  const reply = useQuery(
    [],
    useCallback((service: Service) => service.problems(wanted.first, wanted.count), [wanted]),
  );
  if (!reply) return null;
  const { total, first, rows } = reply;
  if (total === 0) return <p className="empty">No problems found.</p>;

  async function goTo(index: number) {
    setActive({ index });
    const [problem] = (await ask((service) => service.problems(index, 1))).rows;
    if (problem) select({ start: problem.start, end: problem.end });
  }

  return (
    <VirtualList
      role="listbox"
      aria-label="Problem list"
      aria-activedescendant={rows[active.index - first] && `problem-${active.index}`}
      {...{ total, first, rows }}
      reveal={active}
      onWindow={setWanted}
      onMove={(by) => goTo(Math.max(0, Math.min(active.index + by, total - 1)))}
      onKeyDown={(event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        source.monaco.focus();
      }}
      renderRow={({ severity, message, code, line, column }, index) => {
        const Icon = ICONS[severity];
        return (
          // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list holds the focus and takes the keys
          <div
            key={index}
            id={`problem-${index}`}
            role="option"
            className="list-row problem"
            title={message}
            aria-selected={index === active.index}
            aria-posinset={index + 1}
            aria-setsize={total}
            onClick={() => goTo(index)}
          >
            <Icon color={`var(--${severity})`} role="img" aria-label={severity} />
            <code className="place muted">
              {line}:{column}
            </code>
            <span className="ellipsis">
              <Message text={message} />
            </span>
            <span className="code muted">{code}</span>
          </div>
        );
      }}
    />
  );
}

export function ProblemCount() {
  const problems = usePlayground((state) => state.summary?.problems);
  const hasErrors = usePlayground((state) => Boolean(state.summary?.errors));
  if (!problems) return null;
  return <span className={hasErrors ? "badge error" : "badge"}>{formatNumber(problems)}</span>;
}
