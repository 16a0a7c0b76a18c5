import { ChevronsLeftRight, ChevronsRightLeft } from "lucide-react";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { IconButton } from "../components/Button.tsx";
import { type PaneId, setCollapsed, usePlayground } from "../store.ts";
import { PANE_IDS, PANE_TITLES } from "./panes.ts";

/** The frame of one of the three panes: its landmark, title and tools. */
export function Pane({ id, tools, children }: { id: PaneId; tools?: ReactNode; children: ReactNode }) {
  const title = PANE_TITLES[id];
  const isLast = usePlayground(({ collapsed }) => PANE_IDS.every((other) => other === id || collapsed.includes(other)));
  return (
    <section className="pane" aria-label={title} data-area>
      <div className="pane-bar">
        <h2>{title}</h2>
        <div className="pane-tools">{tools}</div>
        <IconButton
          id={`toggle-${id}`}
          icon={ChevronsRightLeft}
          label={`Collapse ${title}`}
          disabled={isLast}
          onClick={() => toggle(id, true)}
        />
      </div>
      {children}
    </section>
  );
}

export function CollapsedPane({ id }: { id: PaneId }) {
  const label = `Expand ${PANE_TITLES[id]}`;
  return (
    <button type="button" id={`toggle-${id}`} className="rail" aria-label={label} onClick={() => toggle(id, false)}>
      <ChevronsLeftRight /> <span>{PANE_TITLES[id]}</span>
    </button>
  );
}

function toggle(id: PaneId, collapse: boolean): void {
  flushSync(() => setCollapsed(id, collapse));
  // The pressed button is gone, and its counterpart takes the focus.
  document.getElementById(`toggle-${id}`)?.focus();
}
