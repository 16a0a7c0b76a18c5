// Which document each tab has open. Plain http pages have no locks, and so do not see each other.
import { withWebStorage } from "./writer.ts";

const KEY = "ptx-playground-open-v1";
const lockName = (id: string) => `ptx-playground-document:${id}`;

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** Shows other tabs that the document is open, until the returned function is called. */
export function holdOpen(id: string): () => void {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  navigator.locks?.request(lockName(id), () => released);
  return release;
}

/** Tells whether a document is open in any tab. */
export async function openInTabs(): Promise<(id: string) => boolean> {
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return (id) => held.some(({ name }) => name === lockName(id));
}

/** The documents that this tab had open, the last first. A reload takes the first one that got stored. */
export function rememberedIds(): string[] {
  return withWebStorage(() => sessionStorage.getItem(KEY)?.split(" ")) ?? [];
}

export function rememberId(id: string): void {
  withWebStorage(() => sessionStorage.setItem(KEY, [id, ...rememberedIds().slice(0, 4)].join(" ")));
}
