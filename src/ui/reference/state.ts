// Whether the reference is open, and at what. While it is, the address bar holds the link to its entry.
import { create } from "zustand";
import { ask } from "../service/connection.ts";
import { currentSelection } from "../store.ts";

interface State {
  isOpen: boolean;
  /** An entry, perhaps with one of its forms: `ld`, `ld/weak`, `.maxntid`, `%tid`. */
  id: string;
}

const idIn = (hash: string) => new URLSearchParams(hash.slice(1)).get("ref");

export const hashOf = (id: string) => `#ref=${encodeURI(id)}`;

const linked = idIn(location.hash);
export const useReference = create<State>(() => ({ isOpen: linked !== null, id: linked ?? "" }));

/** The address that an entry's link took the place of, which may be the open text's permalink. */
let coveredUrl = location.href.split("#", 1)[0];

export function showEntry(id: string): void {
  if (idIn(location.hash) === null) coveredUrl = location.href;
  history.replaceState(null, "", hashOf(id));
  useReference.setState({ isOpen: true, id });
}

export function closeReference(): void {
  if (idIn(location.hash) !== null) history.replaceState(null, "", coveredUrl);
  useReference.setState({ isOpen: false });
}

/** At the selected statement's entry, or else where it was. */
export async function openReference(): Promise<void> {
  const anatomy = await ask((service) => service.anatomy(currentSelection()));
  showEntry(anatomy?.overview?.id ?? useReference.getState().id);
}

addEventListener("hashchange", ({ oldURL }) => {
  const id = idIn(location.hash);
  if (id !== null && idIn(new URL(oldURL).hash) === null) coveredUrl = oldURL;
  useReference.setState(id === null ? { isOpen: false } : { isOpen: true, id });
});

// Captured, because the editors take this key for the start of a chord.
addEventListener(
  "keydown",
  (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey || event.key !== "k") return;
    event.preventDefault();
    event.stopPropagation();
    if (useReference.getState().isOpen) closeReference();
    else openReference();
  },
  { capture: true },
);
