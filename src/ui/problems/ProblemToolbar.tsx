import type { Severity, Summary } from "../../core/service/index.ts";
import { counted } from "../components/format.ts";
import { Segmented } from "../components/Segmented.tsx";
import { toggleSeverity, useProblemFilter } from "./filter.ts";
import { SeverityIcon } from "./SeverityIcon.tsx";

const ORDERS = [
  { id: "kind", title: "By kind" },
  { id: "line", title: "By line" },
] as const;

export function ProblemToolbar({ problems, errors, warnings }: Summary) {
  const { isGrouped, hidden } = useProblemFilter();
  const counts: [Severity, number, string][] = [
    ["error", errors, "error"],
    ["warning", warnings, "warning"],
    ["info", problems - errors - warnings, "note"],
  ];
  return (
    <div className="problem-toolbar">
      <Segmented
        label="Order of problems"
        value={isGrouped ? "kind" : "line"}
        options={ORDERS}
        onChange={(order) => useProblemFilter.setState({ isGrouped: order === "kind" })}
      />
      {counts.map(
        ([severity, count, noun]) =>
          count > 0 && (
            <button
              key={severity}
              type="button"
              className="severity-toggle"
              aria-label={`Show ${counted(count, noun)}`}
              aria-pressed={!hidden.includes(severity)}
              onClick={() => toggleSeverity(severity)}
            >
              <SeverityIcon severity={severity} isNamed={false} />
              {counted(count, noun)}
            </button>
          ),
      )}
    </div>
  );
}
