import { toMarkdown } from "../../core/link/markdown.ts";
import type { SharedPart } from "../../core/service/index.ts";
import { COMPARE_TAB, useCompared } from "../compare/state.ts";
import { copyText } from "../components/copy.ts";
import { download } from "../components/download.ts";
import { counted } from "../components/format.ts";
import { dismiss, notify } from "../notices/notices.ts";
import { ask, type Service } from "../service/connection.ts";
import { source } from "../source/document.ts";
import { currentSelection, usePlayground } from "../store.ts";
import { pageUrl, showInAddressBar } from "./address.ts";
import { captureView } from "./view.ts";

/** The lengths past which a message is known to be cut or refused, longest first. */
const CHAT_LIMITS = [
  [40_000, "Chat and mail tools will probably cut it"],
  [4000, "Many chat tools may cut a link this long"],
  [2000, "Some chat tools may cut a link over 2,000 characters"],
] as const;

/** A second text goes only with a comparison that is in view, since one that is forgotten may be private. */
function comparedInView() {
  const { tab, collapsed } = usePlayground.getState();
  return tab === COMPARE_TAB && !collapsed.includes("panel") ? useCompared.getState().compared : undefined;
}

export function makeLink(service: Service, part: SharedPart) {
  const compared = part === "whole" ? comparedInView() : undefined;
  return service.makeLink(part, { ...captureView(), compared }, pageUrl());
}

export const mayBeCut = (length: number) => CHAT_LIMITS.find(([limit]) => length > limit)?.[1];

/** `offerSmaller` shows the other ways to share. */
export async function share(part: SharedPart | "markdown", offerSmaller: () => void): Promise<void> {
  dismiss("link");
  const link = await ask((service) => (part === "markdown" ? widestLink(service) : makeLink(service, part)));
  if (!link) return;
  if (!link.ok) {
    notify({ topic: "link", tone: "error", message: `${link.message} Share a part of it, or send it as a file.` });
    return offerSmaller();
  }

  const url = link.value;
  const text = part === "markdown" ? toMarkdown(await selectedLines(), url) : url;
  if (part === "whole") showInAddressBar(url);
  if (!(await copyText(text))) return reportUncopied(part === "whole" ? undefined : text);

  const copied = `${part === "markdown" ? "Markdown" : "Link"} copied (${counted(text.length, "character")}).`;
  const risk = mayBeCut(text.length);
  const action = risk ? { title: "Shorten", run: offerSmaller } : undefined;
  notify({ topic: "link", message: risk ? `${copied} ${risk}.` : copied, action });
}

async function widestLink(service: Service) {
  const whole = await makeLink(service, "whole");
  return whole?.ok ? whole : ((await makeLink(service, "function")) ?? whole);
}

function reportUncopied(text: string | undefined): void {
  const message = `The browser would not let the page copy.${text ? "" : " The link is in the address bar."}`;
  const action = text ? { title: "Download the link", run: () => download("link.txt", text) } : undefined;
  notify({ topic: "link", tone: "error", message, action });
}

/** Whole lines, and all lines of an instruction that has several. */
async function selectedLines(): Promise<string> {
  const { instruction } = await ask((service) => service.surroundings(currentSelection()));
  const range = source.rangeOf(instruction ?? currentSelection());
  const last = range.endColumn === 1 && !range.isEmpty() ? range.endLineNumber - 1 : range.endLineNumber;
  const { model } = source;
  return model.getValueInRange(
    range.setStartPosition(range.startLineNumber, 1).setEndPosition(last, model.getLineMaxColumn(last)),
  );
}
