import { ChevronDown, ChevronUp } from "lucide-react";
import { Tabs, VisuallyHidden } from "radix-ui";
import { Suspense, useDeferredValue } from "react";
import { IconButton } from "../components/Button.tsx";
import { useMediaQuery } from "../components/useMediaQuery.ts";
import { phoneWidth } from "../layout/panes.ts";
import { openTab, setCollapsed, usePlayground } from "../store.ts";
import { PANEL_TABS } from "./tabs.ts";

export function BottomPanel() {
  const tab = usePlayground((state) => state.tab);
  // React would keep up a fallback for 300 ms, however soon the code of a tab arrives.
  const shown = useDeferredValue(tab);
  const collapsed = usePlayground((state) => state.collapsed.includes("panel"));
  const isPhone = useMediaQuery(phoneWidth);
  return (
    <Tabs.Root className="pane" value={tab} onValueChange={openTab} data-area>
      <div className="tab-bar">
        <Tabs.List aria-label="Details">
          {PANEL_TABS.map(({ id, title, shortTitle, Badge }) => (
            <Tabs.Trigger key={id} value={id} aria-label={shortTitle && title} onClick={() => openTab(id)}>
              {(isPhone && shortTitle) || title} {Badge && <Badge />}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <IconButton
          icon={collapsed ? ChevronUp : ChevronDown}
          label={collapsed ? "Expand the bottom panel" : "Collapse the bottom panel"}
          onClick={() => setCollapsed("panel", !collapsed)}
        />
      </div>
      <Suspense>
        {PANEL_TABS.filter(({ id }) => id === shown).map(({ id, title, Content }) => (
          <Tabs.Content key={id} value={id} className="pane" tabIndex={-1}>
            {!collapsed && (
              <section className="pane" aria-label={title}>
                <VisuallyHidden.Root asChild>
                  <h2>{title}</h2>
                </VisuallyHidden.Root>
                <Content />
              </section>
            )}
          </Tabs.Content>
        ))}
      </Suspense>
    </Tabs.Root>
  );
}
