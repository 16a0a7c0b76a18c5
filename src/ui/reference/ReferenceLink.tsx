import type { ComponentProps, MouseEvent } from "react";
import { hashOf, showEntry } from "./state.ts";

/** Opens an entry in place, and is still a link to copy or to open in a new tab. */
export function ReferenceLink({ id, ...props }: ComponentProps<"a"> & { id: string }) {
  function onClick(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    showEntry(id);
  }
  return <a className="link" href={hashOf(id)} onClick={onClick} {...props} />;
}
