// Stores each change of the open text as it happens. Every text that is opened, even by a reload, gets a new id,
// so no two tabs ever write to one document.
import { dismiss, notify } from "../notices/notices.ts";
import { captureView } from "../share/view.ts";
import { onTextChange, source, type TextChange } from "../source/document.ts";
import { downloadSource } from "../source/downloadSource.ts";
import type { Change, Entry } from "./database.ts";
import { PREVIEWED_LENGTH, previewOf } from "./preview.ts";
import { holdOpen, newId, rememberId } from "./tabs.ts";
import { dropSpareCopies, findTwins, inTurn } from "./tidy.ts";
import { setAsideWrites, writeSurely } from "./writer.ts";

/** A keystroke stores only its edit. After this many, the next pause stores the whole text in their place. */
const MAX_EDITS = 500;
const PAUSE_MS = 1500;

interface Kept {
  entry: Entry;
  editsSinceWhole: number;
  /** The stored text is behind, and only storing it whole can mend that. */
  hasFailed: boolean;
  isFailureShown?: boolean;
  release(): void;
}

let open: Kept | undefined;
let pause: ReturnType<typeof setTimeout> | undefined;

export const openId = () => open?.entry.id;

export function keepText(): void {
  onTextChange(record);
  document.addEventListener("visibilitychange", () => saveBeforeLeaving());
  addEventListener("pagehide", setAsideWrites);
  addEventListener("beforeunload", (event) => {
    if (!saveBeforeLeaving() && open?.entry.isOwn) event.preventDefault();
  });
}

/** Whether the text would outlive the page. */
function saveBeforeLeaving(): boolean {
  if (!open) return true;
  Object.assign(open.entry, captureView(), { usedAt: Date.now() });
  save(open);
  return setAsideWrites() && !open.hasFailed;
}

function record({ edits, replaces, name }: TextChange): void {
  clearTimeout(pause);
  if (replaces || !open) {
    begin(name);
    return;
  }
  open.entry.isOwn = true;
  saveChange(open, edits ?? source.model.getValue());
  if (open.editsSinceWhole > MAX_EDITS || open.hasFailed) saveWholeAtPause();
}

function saveWholeAtPause(): void {
  clearTimeout(pause);
  pause = setTimeout(() => open && saveChange(open, source.model.getValue()), PAUSE_MS);
}

async function begin(name: string | undefined): Promise<void> {
  open?.release();
  const id = newId();
  const entry = { id, name, isOwn: name === undefined, preview: "", length: 0, usedAt: 0, revision: 0 };
  const kept = { entry, editsSinceWhole: 0, hasFailed: false, release: holdOpen(id) };
  open = kept;
  rememberId(id);
  const text = source.model.getValue();
  if (!(await saveChange(kept, text))) return;
  inTurn(() => replaceTwins(kept, text)).catch(reportFailure);
}

/** A text that comes back, by a reload, an undo or Recent, takes over from its older copy. */
async function replaceTwins(kept: Kept, text: string): Promise<void> {
  const twins = await findTwins(kept.entry.id, text);
  for (const { name, isOwn } of twins) {
    kept.entry.name ??= name;
    kept.entry.isOwn ||= isOwn;
  }
  if (await save(kept)) await dropSpareCopies(twins);
}

async function saveChange(kept: Kept, change: Change): Promise<boolean> {
  const { model } = source;
  const head = model.getValueInRange(source.rangeOf({ start: 0, end: PREVIEWED_LENGTH }));
  const facts = { preview: previewOf(head), length: model.getValueLength(), revision: kept.entry.revision + 1 };
  Object.assign(kept.entry, facts, captureView(), { usedAt: Date.now() });
  kept.editsSinceWhole = typeof change === "string" ? 0 : kept.editsSinceWhole + 1;
  return save(kept, change);
}

async function save(kept: Kept, change?: Change): Promise<boolean> {
  try {
    const isStored = await writeSurely({ entry: { ...kept.entry }, change });
    // Its earlier changes are gone, as when the site's data was cleared.
    if (!isStored && kept === open && !kept.hasFailed) {
      kept.hasFailed = true;
      return await saveChange(kept, source.model.getValue());
    }
    if (kept === open && typeof change === "string") {
      kept.hasFailed = kept.isFailureShown = false;
      dismiss("storage");
    }
    return isStored;
  } catch (error) {
    if (!kept.isFailureShown) reportFailure(error);
    kept.hasFailed = kept.isFailureShown = true;
    return false;
  }
}

export function reportFailure(error: unknown): void {
  const cause =
    (error as Error | null)?.name === "QuotaExceededError"
      ? "The browser's storage is full, so this text is not saved. Delete some texts under Recent, or download it."
      : "The browser's storage is not working, so this text is not saved. Download it before you leave the page.";
  notify({ topic: "storage", tone: "error", message: cause, action: { title: "Download", run: downloadSource } });
}
