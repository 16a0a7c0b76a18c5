// The file that `ptx-playground FILE` serves. The page shows it, and each new version until the user changes the text.
import { unwrap } from "../import/unwrapping.ts";
import { dismiss, notify } from "../notices/notices.ts";
import { onTextChange, replaceText, source } from "../source/document.ts";
import { withWebStorage } from "../storage/writer.ts";
import type { FileStatus } from "./protocol.ts";
import { fetchStatus, fetchText } from "./requests.ts";

/** Holds the file's id while the tab shows a text of its own, which a reload must then keep. */
const LEFT_KEY = "ptx-playground-left-file-v1";
// Asking holds no connection open, of which a browser allows only six for all its tabs.
const POLL_MS = 600;
/** A compiler writes in steps, so a new version must last this long. */
const SETTLE_MS = 150;

/** The state of the editor when it last took the file. Undoing every edit leads back to it. */
let untouched: string | undefined;
let isLoading = false;

const editorState = () => `${source.model.id} ${source.model.getAlternativeVersionId()}`;
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Starts to follow the served file, if there is one. True if the editor now shows it. */
export async function openServedFile(): Promise<boolean> {
  const file = await fetchStatus();
  if (!file) return false;
  onTextChange(({ name }) => {
    if (isLoading && name === file.name) untouched = editorState();
    withWebStorage(() => sessionStorage.setItem(LEFT_KEY, untouched === editorState() ? "" : file.id));
  });
  follow(file);
  if (source.model.getValueLength() > 0) return false;
  if (withWebStorage(() => sessionStorage.getItem(LEFT_KEY)) !== file.id) return load(file, editorState());
  offer(file, `This tab kept its own text, in place of “${file.name}”.`);
  return false;
}

async function follow(file: FileStatus): Promise<void> {
  let [handled, seen] = [file.version, file.version];
  for (;;) {
    await sleep(seen && seen !== handled ? SETTLE_MS : POLL_MS);
    const status = await fetchStatus();
    const before = seen;
    seen = status?.id === file.id ? status.version : undefined;
    if (!seen || seen === handled || seen !== before) continue;
    handled = seen;
    await load(file, untouched);
  }
}

/** Takes the file's text if the editor is in the `expected` state, and otherwise offers it. */
async function load(file: FileStatus, expected: string | undefined): Promise<boolean> {
  const { name } = file;
  const reply = expected === editorState() ? await fetchText() : undefined;
  // The user may have typed meanwhile.
  if (!reply || expected !== editorState()) {
    offer(file, `“${name}” has changed on disk. Your text stays.`);
    return false;
  }
  if ("fault" in reply) {
    notify({ topic: "served", tone: "error", message: `“${name}” was not opened: ${reply.fault.replaceAll("`", "")}` });
    return false;
  }
  dismiss("served");
  const view = expected === untouched ? source.monaco.saveViewState() : null;
  isLoading = true;
  replaceText(reply.text, undefined, name);
  source.monaco.restoreViewState(view);
  if (view) notify({ topic: "served", message: `Reloaded “${name}”.` });
  await unwrap(name).finally(() => {
    isLoading = false;
  });
  return true;
}

function offer(file: FileStatus, message: string): void {
  const action = { title: "Open the file", run: () => load(file, editorState()) };
  notify({ topic: "served", message, stays: true, action });
}
