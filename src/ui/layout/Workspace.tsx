import { Tabs } from "radix-ui";
import { Fragment, useEffect } from "react";
import { Group, Panel, Separator, usePanelRef } from "react-resizable-panels";
import { CanonicalPane } from "../canonical/CanonicalPane.tsx";
import { useMediaQuery } from "../components/useMediaQuery.ts";
import { BottomPanel } from "../panel/BottomPanel.tsx";
import { SourcePane } from "../source/SourcePane.tsx";
import { type PaneId, setCollapsed, usePlayground } from "../store.ts";
import { TreePane } from "../tree/TreePane.tsx";
import { CollapsedPane } from "./Pane.tsx";
import { PANE_IDS, PANE_TITLES, phoneWidth } from "./panes.ts";
import { tabThroughEditors } from "./tabThroughEditors.ts";
import "./layout.css";

// A pane that is out of sight is not mounted, and so asks the worker for nothing.
const PANES = { source: <SourcePane />, tree: <TreePane />, canonical: <CanonicalPane /> };
/** The bottom panel collapses to its tabs. */
const TAB_BAR_HEIGHT = 34;

export function Workspace() {
  const isPhone = useMediaQuery(phoneWidth);
  const panelCollapsed = usePlayground((state) => state.collapsed.includes("panel"));
  const panel = usePanelRef();
  useEffect(() => panel.current?.[panelCollapsed ? "collapse" : "expand"](), [panel, panelCollapsed]);
  useEffect(tabThroughEditors, []);

  return (
    <main className="workspace">
      <Group
        orientation="vertical"
        onLayoutChanged={(_layout, { isUserInteraction }) => {
          if (isUserInteraction && panel.current) setCollapsed("panel", panel.current.isCollapsed());
        }}
      >
        <Panel minSize={120}>{isPhone ? <PaneTabs /> : <PaneColumns />}</Panel>
        <Separator className="separator" aria-label="Resize the bottom panel" />
        <Panel
          panelRef={panel}
          defaultSize="45%"
          minSize={100}
          collapsible
          collapsedSize={TAB_BAR_HEIGHT}
          groupResizeBehavior="preserve-pixel-size"
        >
          <BottomPanel />
        </Panel>
      </Group>
    </main>
  );
}

function PaneColumns() {
  const collapsed = usePlayground((state) => state.collapsed);
  const open = PANE_IDS.filter((id) => !collapsed.includes(id));
  return (
    <Group>
      {PANE_IDS.map((id) =>
        open.includes(id) ? (
          <Fragment key={id}>
            {id !== open[0] && <Separator className="separator" aria-label={`Resize ${PANE_TITLES[id]}`} />}
            <Panel id={id} minSize={200} defaultSize={id === "tree" && open.length > 1 ? "30%" : undefined}>
              {PANES[id]}
            </Panel>
          </Fragment>
        ) : (
          <CollapsedPane key={id} id={id} />
        ),
      )}
    </Group>
  );
}

function PaneTabs() {
  const pane = usePlayground((state) => state.pane);
  return (
    <Tabs.Root className="pane" value={pane} onValueChange={(id) => usePlayground.setState({ pane: id as PaneId })}>
      <div className="tab-bar">
        <Tabs.List aria-label="Panes">
          {PANE_IDS.map((id) => (
            <Tabs.Trigger key={id} value={id}>
              {PANE_TITLES[id]}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
      </div>
      <Tabs.Content key={pane} value={pane} className="pane" tabIndex={-1}>
        {PANES[pane]}
      </Tabs.Content>
    </Tabs.Root>
  );
}
