// Writes that are under way when the page closes. IndexedDB may drop them, so they wait in localStorage for the next page.
import { listEntries, type Write, write } from "./database.ts";

const KEY_PREFIX = "ptx-playground-unwritten-v1:";
/** localStorage holds about five million characters in all. */
const MAX_SET_ASIDE = 2_000_000;
const ownKey = KEY_PREFIX + Math.random();
const underWay = new Set<Write>();

export async function writeSurely(pending: Write): Promise<boolean> {
  underWay.add(pending);
  try {
    return await write(pending);
  } finally {
    underWay.delete(pending);
    // The page went on after all, as when it comes back from the browser's history.
    if (underWay.size === 0) withWebStorage(() => localStorage.removeItem(ownKey));
  }
}

/** Undefined where the browser withholds Web Storage or it is full. */
export function withWebStorage<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** False if they do not fit, as a large text does not. */
export function setAsideWrites(): boolean {
  if (underWay.size === 0) return true;
  const fitting = [...underWay].filter(({ change }) => typeof change !== "string" || change.length < MAX_SET_ASIDE);
  const isSetAside = withWebStorage(() => {
    localStorage.setItem(ownKey, JSON.stringify(fitting));
    return fitting.length === underWay.size;
  });
  return isSetAside ?? false;
}

export async function finishEarlierWrites(): Promise<void> {
  const keys = withWebStorage(() => Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX))) ?? [];
  for (const key of keys) {
    const stored = new Map((await listEntries()).map(({ id, revision }) => [id, revision]));
    const writes: Write[] = withWebStorage(() => JSON.parse(localStorage.getItem(key) ?? "[]")) ?? [];
    await Promise.all(writes.filter(({ entry }) => entry.revision >= (stored.get(entry.id) ?? 0)).map(write));
    localStorage.removeItem(key);
  }
}
