// The second text of a comparison is stored as a document like any other, so it stays under Recent when it is replaced.
import type { ComparedText } from "../../core/link/link.ts";
import { setCompared, useCompared } from "../compare/state.ts";
import { download } from "../components/download.ts";
import { notify } from "../notices/notices.ts";
import { listEntries, readText } from "./database.ts";
import { PREVIEWED_LENGTH, previewOf } from "./preview.ts";
import { holdOpen, newId } from "./tabs.ts";
import { dropSpareCopies, findTwins, inTurn } from "./tidy.ts";
import { withWebStorage, writeSurely } from "./writer.ts";

const KEY = "ptx-playground-compared-v1";

let kept: { id: string; release(): void } | undefined;

export const comparedId = () => kept?.id;

/** Brings back this tab's second text, and stores each later one. */
export async function keepCompared(): Promise<void> {
  const [id, side] = withWebStorage(() => sessionStorage.getItem(KEY)?.split(" ")) ?? [];
  useCompared.subscribe(({ compared }, before) => {
    if (compared?.text !== before.compared?.text) {
      kept?.release();
      kept = undefined;
      if (compared) store(compared);
    }
    withWebStorage(() => sessionStorage.setItem(KEY, kept ? `${kept.id} ${compared?.side}` : ""));
  });
  if (!id) return;
  const [text, entries] = await Promise.all([readText(id), listEntries()]);
  const name = entries.find((entry) => entry.id === id)?.name;
  if (text !== undefined) setCompared({ text, name, side: side === "after" ? side : "before" });
}

async function store({ text, name }: ComparedText): Promise<void> {
  const id = newId();
  kept = { id, release: holdOpen(id) };
  const preview = previewOf(text.slice(0, PREVIEWED_LENGTH));
  const entry = { id, name, isOwn: true, preview, length: text.length, usedAt: Date.now(), revision: 1 };
  try {
    await writeSurely({ entry, change: text });
    await inTurn(async () => dropSpareCopies(await findTwins(id, text)));
  } catch {
    const message = "The browser's storage is full or not working, so the second text is not saved.";
    const action = { title: "Download", run: () => download(name ?? "second.ptx", text) };
    notify({ topic: "compare", tone: "error", message, action });
  }
}
