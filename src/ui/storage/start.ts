import { isLink } from "../../core/link/link.ts";
import { FIRST_EXAMPLE, openExample } from "../examples/examples.ts";
import { openServedFile } from "../served/servedFile.ts";
import { openLink, showInAddressBar } from "../share/address.ts";
import { keepCompared } from "./compared.ts";
import { keepText, reportFailure } from "./keeper.ts";
import { restoreText } from "./restore.ts";
import { finishEarlierWrites } from "./writer.ts";

/** Opens the link in the address bar, or else the served file, the stored text or an example. */
export async function openFirstText(): Promise<void> {
  const url = location.href;
  keepText();
  await finishEarlierWrites().catch(reportFailure);
  // First, or a source with the same text would take its stored copy for a spare one.
  await keepCompared().catch(reportFailure);
  const isLinkOpen = await openLink(url);
  const isFileOpen = await openServedFile();
  if (isLinkOpen) return;
  if (!isFileOpen && !(await restoreText())) openExample(FIRST_EXAMPLE);
  // A change of text clears the fragment, which here may name an entry of the reference.
  if (!isLink(url)) showInAddressBar(url);
}
