// What the panes share. The text is not here: it lives in Monaco's model, and the tree lives in the worker.
import { create } from "zustand";
import type { CheckAs, Omissions, PrintStyle, Selection, Summary } from "../core/service/index.ts";

export type PaneId = "source" | "tree" | "canonical";

/** How the page is set. A link carries all of it. */
export interface View {
  style: PrintStyle;
  /** What the canonical pane hides. */
  omit: Omissions;
  /** The open tab of the bottom panel. */
  tab: string;
  /** The one pane that shows at phone width. */
  pane: PaneId;
  collapsed: (PaneId | "panel")[];
  checkAs: CheckAs;
}

export const DEFAULT_VIEW: View = {
  style: "canonical",
  omit: {},
  tab: "instruction",
  pane: "source",
  collapsed: [],
  checkAs: {},
};

interface State extends View {
  /** Grows whenever the worker's document changes. A reply about an earlier version is stale. */
  version: number;
  summary?: Summary;
  /** The one selection, in source offsets. */
  selection: Selection;
  /** The pane that made the selection, and so need not scroll to it. */
  selectedIn?: PaneId;
  /** The node under the mouse, outside the editors. */
  pointed?: Selection;
}

export const usePlayground = create<State>(() => ({ ...DEFAULT_VIEW, version: 0, selection: { start: 0, end: 0 } }));

export function select(selection: Selection, selectedIn?: PaneId): void {
  usePlayground.setState({ selection, selectedIn });
}

export const currentSelection = () => usePlayground.getState().selection;

export function point(pointed?: Selection): void {
  usePlayground.setState({ pointed });
}

export function setCollapsed(id: PaneId | "panel", collapse: boolean): void {
  const { collapsed } = usePlayground.getState();
  if (collapsed.includes(id) === collapse) return;
  usePlayground.setState({ collapsed: collapse ? [...collapsed, id] : collapsed.filter((other) => other !== id) });
}

export function openTab(tab: string): void {
  usePlayground.setState({ tab });
  setCollapsed("panel", false);
}

/** Calls `listener` whenever one of `keys` changes, until the returned function is called. */
export function onChange(keys: (keyof State)[], listener: () => void): () => void {
  return usePlayground.subscribe((state, before) => {
    if (keys.some((key) => state[key] !== before[key])) listener();
  });
}
