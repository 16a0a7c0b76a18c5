// The address bar: it opens links, and holds one only while that link's text is the open text.
import { isLink } from "../../core/link/link.ts";
import { setCompared, useCompared } from "../compare/state.ts";
import { dismiss, notify } from "../notices/notices.ts";
import { call } from "../service/connection.ts";
import { offerUndo, onTextChange, replaceText, source } from "../source/document.ts";
import { usePlayground } from "../store.ts";
import { readView } from "./view.ts";

export const pageUrl = () => location.href.split("#", 1)[0];

export const showInAddressBar = (url: string) => history.replaceState(null, "", url);

onTextChange(() => location.hash && showInAddressBar(pageUrl()));
useCompared.subscribe(() => isLink(location.hash) && showInAddressBar(pageUrl()));

/** Opens the link that the address bar was given. False if it is none, or none that can be opened. */
export async function openLink(url: string): Promise<boolean> {
  if (!isLink(url)) return false;
  const result = await call((service) => service.readLink(url));
  if (!result.ok) {
    notify({ topic: "link", tone: "error", message: result.message });
    return false;
  }
  dismiss("link");
  const hadText = source.model.getValueLength() > 0;
  const { view, selection } = readView(result.value);
  usePlayground.setState(view);
  if (!replaceText(result.value.text, selection)) return false;
  if (result.value.compared) setCompared(result.value.compared);
  showInAddressBar(url);
  if (hadText) offerUndo("Opened the link in place of your text.");
  return true;
}
