import { ArrowLeftToLine, Copy, Download } from "lucide-react";
import { IconButton } from "../components/Button.tsx";
import { copyText } from "../components/copy.ts";
import { download } from "../components/download.ts";
import { Segmented } from "../components/Segmented.tsx";
import { Pane } from "../layout/Pane.tsx";
import { notify } from "../notices/notices.ts";
import { ask } from "../service/connection.ts";
import { offerUndo, replaceText } from "../source/document.ts";
import { currentSelection, usePlayground } from "../store.ts";
import { mountCanonicalEditor } from "./canonicalEditor.ts";
import { HideMenu } from "./HideMenu.tsx";
import { hidesAny } from "./omissions.ts";

export const STYLES = [
  { id: "canonical", title: "Canonical" },
  { id: "compact", title: "Compact" },
] as const;

export function CanonicalPane() {
  const style = usePlayground((state) => state.style);
  const omit = usePlayground((state) => state.omit);
  const text = () => ask((service) => service.canonicalText(style, omit));
  const save = async () => download(`${style}.ptx`, await text());

  async function copy() {
    if (await copyText(await text()))
      return notify({
        topic: "copy",
        message: `Copied the ${style} PTX${hidesAny(omit) ? ", without what is hidden" : ""}.`,
      });
    const message = "The browser would not let the page copy.";
    notify({ topic: "copy", tone: "error", message, action: { title: "Download", run: save } });
  }

  /** Hiding is only a way of looking, so this prints everything. */
  async function replaceSource() {
    const [printed, span] = await ask((service) =>
      Promise.all([service.canonicalText(style), service.canonicalSpan(currentSelection(), style)]),
    );
    const start = span?.start ?? 0;
    const kept = hidesAny(omit) ? " Hiding took nothing out of it." : "";
    if (replaceText(printed, { start, end: start })) offerUndo(`Replaced the source with its ${style} form.${kept}`);
  }

  const tools = (
    <>
      <Segmented label="Style" options={STYLES} value={style} onChange={(style) => usePlayground.setState({ style })} />
      <HideMenu />
      <IconButton icon={Copy} label="Copy" onClick={copy} />
      <IconButton icon={Download} label="Download" onClick={save} />
      <IconButton icon={ArrowLeftToLine} label="Replace source" onClick={replaceSource} />
    </>
  );
  return (
    <Pane id="canonical" tools={tools}>
      <div className="editor-host" ref={mountCanonicalEditor} />
    </Pane>
  );
}
