import { flushSync } from "react-dom";
import { source } from "../source/document.ts";
import { setCollapsed, usePlayground } from "../store.ts";

/** Shows the source first, where it is collapsed or behind another pane's tab. */
export function focusSource(): void {
  flushSync(() => {
    setCollapsed("source", false);
    usePlayground.setState({ pane: "source" });
  });
  source.monaco.focus();
}
