import type { LinkState } from "../../core/link/link.ts";
import type { Selection } from "../../core/service/index.ts";
import { STYLES } from "../canonical/CanonicalPane.tsx";
import { readOmissions } from "../canonical/omissions.ts";
import { PANE_IDS } from "../layout/panes.ts";
import { PANEL_TABS } from "../panel/tabs.ts";
import { readCheckAs } from "../status/checkAs.ts";
import { DEFAULT_VIEW, usePlayground, type View } from "../store.ts";

/** All that a link carries beside the text. */
export function captureView(): Omit<LinkState, "text"> {
  const { selection, style, omit, tab, pane, collapsed, checkAs } = usePlayground.getState();
  const { start, end, node } = selection;
  return { selection: { start, end }, view: { node, style, omit, tab, pane, collapsed, checkAs } };
}

/** A link may come from any release, or from anyone: what this page does not know gives way to the default. */
export function readView({ selection, view = {} }: LinkState): { view: View; selection?: Selection } {
  const idOf = <T extends string>(choices: readonly { id: T }[], value: unknown) =>
    choices.find(({ id }) => id === value)?.id;
  const listed = Array.isArray(view.collapsed) ? view.collapsed : [];
  const anyOpen = PANE_IDS.some((id) => !listed.includes(id));
  const node = Array.isArray(view.node) && view.node.every(Number.isInteger) ? view.node : undefined;
  return {
    selection: selection && { ...selection, node },
    view: {
      style: idOf(STYLES, view.style) ?? DEFAULT_VIEW.style,
      omit: readOmissions(view.omit),
      tab: idOf(PANEL_TABS, view.tab) ?? DEFAULT_VIEW.tab,
      pane: PANE_IDS.find((id) => id === view.pane) ?? DEFAULT_VIEW.pane,
      collapsed: [...(anyOpen ? PANE_IDS : []), "panel" as const].filter((id) => listed.includes(id)),
      checkAs: readCheckAs(view.checkAs),
    },
  };
}
