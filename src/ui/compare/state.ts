// The second text. The source's side of a comparison is the open document.
import { create } from "zustand";
import type { ComparedText } from "../../core/link/link.ts";
import { sendSecondText } from "../service/connection.ts";

export const COMPARE_TAB = "compare";

export const useCompared = create<{ compared?: ComparedText }>(() => ({}));

useCompared.subscribe(({ compared }, before) => {
  if (compared?.text !== before.compared?.text) sendSecondText(compared?.text ?? "");
});

export function setCompared(compared: ComparedText | undefined): void {
  useCompared.setState({ compared });
}

/** A new text takes the side of the one that it replaces. */
export function compareWith(text: string, name?: string): void {
  setCompared({ text, name, side: useCompared.getState().compared?.side ?? "before" });
}

export function swapSides(compared: ComparedText): void {
  setCompared({ ...compared, side: compared.side === "before" ? "after" : "before" });
}
