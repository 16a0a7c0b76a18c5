import { notify } from "../notices/notices.ts";
import { readView } from "../share/view.ts";
import { replaceText } from "../source/document.ts";
import { comparedId } from "../storage/compared.ts";
import { type Entry, listEntries, readText, remove, write } from "../storage/database.ts";
import { openId } from "../storage/keeper.ts";
import { openInTabs } from "../storage/tabs.ts";
import { usePlayground } from "../store.ts";

export interface RecentText extends Entry {
  isInOtherTab: boolean;
}

/** All stored texts but the open one and the one that it is compared with. */
export async function listRecent(): Promise<RecentText[]> {
  const [entries, isOpen] = await Promise.all([listEntries(), openInTabs()]);
  const others = entries.filter(({ id, length }) => id !== openId() && id !== comparedId() && length > 0);
  return others.map((entry) => ({ ...entry, isInOtherTab: isOpen(entry.id) }));
}

export async function openRecent(entry: Entry): Promise<void> {
  const text = await readText(entry.id);
  if (text === undefined)
    return notify({ topic: "recent", tone: "error", message: "Another tab has moved or deleted that text." });
  const { view, selection } = readView({ ...entry, text });
  usePlayground.setState({ checkAs: view.checkAs });
  replaceText(text, selection, entry.name);
}

export async function deleteRecent({ isInOtherTab: _, ...entry }: RecentText): Promise<void> {
  const change = await readText(entry.id);
  await remove(entry.id);
  const run = () => write({ entry, change }).catch(reportRecentFailure);
  notify({ topic: "recent", message: "Deleted the text from this browser.", action: { title: "Undo", run } });
}

export function reportRecentFailure(): void {
  notify({ topic: "recent", tone: "error", message: "The browser's storage is not working." });
}
