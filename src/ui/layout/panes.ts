import type { PaneId } from "../store.ts";

export const PANE_TITLES: Record<PaneId, string> = {
  source: "Source",
  tree: "Syntax tree",
  canonical: "Canonical PTX",
};

export const PANE_IDS = Object.keys(PANE_TITLES) as PaneId[];

/** Here the panes become tabs. layout.css has the same width. */
export const phoneWidth = matchMedia("(width < 760px)");
