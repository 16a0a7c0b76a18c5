import { ChevronDown, ChevronUp } from "lucide-react";
import { Tabs } from "radix-ui";
import { Suspense } from "react";
import { IconButton } from "../components/Button.tsx";
import { openTab, setCollapsed, usePlayground } from "../store.ts";
import { PANEL_TABS } from "./tabs.ts";

export function BottomPanel() {
  const tab = usePlayground((state) => state.tab);
  const collapsed = usePlayground((state) => state.collapsed.includes("panel"));
  return (
    <Tabs.Root className="pane" value={tab} onValueChange={openTab} data-area>
      <div className="tab-bar">
        <Tabs.List aria-label="Details">
          {PANEL_TABS.map(({ id, title, Badge }) => (
            <Tabs.Trigger key={id} value={id} onClick={() => openTab(id)}>
              {title} {Badge && <Badge />}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <IconButton
          icon={collapsed ? ChevronUp : ChevronDown}
          label={collapsed ? "Expand the bottom panel" : "Collapse the bottom panel"}
          onClick={() => setCollapsed("panel", !collapsed)}
        />
      </div>
      {PANEL_TABS.filter(({ id }) => id === tab).map(({ id, title, Content }) => (
        <Tabs.Content key={id} value={id} className="pane" tabIndex={-1}>
          {!collapsed && (
            <section className="pane" aria-label={title}>
              <Suspense>
                <Content />
              </Suspense>
            </section>
          )}
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
