// All that is ever deleted without the user's asking.
import { type Entry, listEntries, readText, remove } from "./database.ts";
import { openInTabs } from "./tabs.ts";

/** Of untouched files and examples, which exist elsewhere. */
const MAX_COPIES = 30;

let tidying: Promise<unknown> = Promise.resolve();

/** One at a time, or two copies of a text could each delete the other. */
export function inTurn(tidy: () => Promise<void>): Promise<void> {
  const done = tidying.then(tidy);
  tidying = done.catch(() => {});
  return done;
}

async function closedEntries(): Promise<Entry[]> {
  const entries = await listEntries();
  const isOpen = await openInTabs();
  return entries.filter(({ id }) => !isOpen(id));
}

/** The other documents that hold exactly this text. */
export async function findTwins(id: string, text: string): Promise<Entry[]> {
  const twins = [];
  for (const entry of await closedEntries()) {
    if (entry.id !== id && entry.length === text.length && (await readText(entry.id)) === text) twins.push(entry);
  }
  return twins;
}

export async function dropSpareCopies(twins: readonly Entry[]): Promise<void> {
  await Promise.all(twins.map(({ id }) => remove(id)));
  const closed = await closedEntries();
  const spare = [
    ...closed.filter(({ length }) => length === 0),
    ...closed.filter(({ isOwn }) => !isOwn).slice(MAX_COPIES),
  ];
  await Promise.all(spare.map(({ id }) => remove(id)));
}
