import { readView } from "../share/view.ts";
import { replaceText, source } from "../source/document.ts";
import { usePlayground } from "../store.ts";
import { listEntries, readText } from "./database.ts";
import { reportFailure } from "./keeper.ts";
import { rememberedIds } from "./tabs.ts";

/** Opens what this tab had open, or in a new tab what was used last. False if the editor stays without a text. */
export async function restoreText(): Promise<boolean> {
  try {
    const entries = await listEntries();
    const remembered = rememberedIds().flatMap((id) => entries.filter((entry) => entry.id === id));
    const entry = remembered[0] ?? entries.find(({ length }) => length > 0);
    const text = entry && (await readText(entry.id));
    // The user was quicker than the disk.
    if (source.model.getValueLength() > 0) return true;
    if (text === undefined) return false;
    const { view, selection } = readView({ ...entry, text });
    usePlayground.setState(view);
    return replaceText(text, selection, entry.name);
  } catch (error) {
    reportFailure(error);
    return false;
  }
}
