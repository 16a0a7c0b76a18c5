import type { PointerEvent } from "react";
import type { Part } from "../../core/service/index.ts";
import { point, usePlayground } from "../store.ts";

const LONGEST_LIST = 22;
const LONGEST_TEXT = 40;

/** A long list as its first and last elements. A long name stays whole, to be demangled. */
export function abbreviate(text: string): string {
  const [, start, end] = /^([{(][^,{}]+),.*,\s*([^,{}]+[})](?:\|.*)?)$/.exec(text) ?? [];
  if (start && text.length > LONGEST_LIST) {
    return start.length + end.length > 2 * LONGEST_TEXT ? `${text[0]}…${end.at(-1)}` : `${start} … ${end}`;
  }
  return text.length > LONGEST_TEXT && !text.includes("_Z") ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}

/** The props that light a part, in the row, the legend and the editors, while the mouse is on it. */
export function usePointing({ target }: Part) {
  const isPointed = usePlayground(
    ({ pointed }) => target !== undefined && pointed?.start === target.start && pointed.end === target.end,
  );
  return {
    "data-pointed": isPointed || undefined,
    onPointerEnter: ({ pointerType }: PointerEvent) => pointerType === "mouse" && point(target),
    onPointerLeave: () => point(),
  };
}
