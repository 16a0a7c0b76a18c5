import type { Summary } from "../../core/service/index.ts";
import { counted } from "../components/format.ts";
import { useIsWorking } from "../service/connection.ts";
import { openTab, usePlayground } from "../store.ts";
import { CheckAsControl } from "./CheckAsControl.tsx";
import { Requirements } from "./Requirements.tsx";
import "./status.css";

export function StatusBar() {
  const summary = usePlayground((state) => state.summary);
  return (
    <footer className="status-bar">
      {summary && (
        <>
          <div className="status-group">
            <span className="ellipsis">{facts(summary).join(" · ")} ·&nbsp;</span>
            <Problems {...summary} />
          </div>
          <div className="status-group header-needs">
            {(summary.instructions > 0 || !summary.isFragment) && <Requirements />}
            <CheckAsControl {...summary} />
          </div>
        </>
      )}
      <span className="promise">Your PTX never leaves this browser</span>
      <Progress />
    </footer>
  );
}

function Progress() {
  return useIsWorking() && <div className="progress" role="progressbar" aria-label="Working" title="Working" />;
}

function facts({ isFragment, version, target, kernels, instructions }: Summary): string[] {
  return [
    isFragment ? "Fragment" : `ISA ${version ?? "unknown"}`,
    target ?? "",
    kernels > 0 ? counted(kernels, "kernel") : "",
    counted(instructions, "instruction"),
  ].filter(Boolean);
}

function Problems({ problems, errors, warnings }: Summary) {
  const counts = Object.entries({ error: errors, warning: warnings, note: problems - errors - warnings });
  const text = counts.flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : [])).join(", ");
  const tone = errors > 0 ? "error" : warnings > 0 ? "warning" : "muted";
  return (
    <button type="button" style={{ color: `var(--${tone})` }} onClick={() => openTab("problems")}>
      {text || "no problems"}
    </button>
  );
}
