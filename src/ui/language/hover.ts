import type { Hover } from "../../core/service/index.ts";
import { canonical } from "../canonical/canonicalEditor.ts";
import { demangle } from "../demangle/demangler.ts";
import type { monaco } from "../editor/monaco.ts";
import type { PtxEditor } from "../editor/PtxEditor.ts";
import { source } from "../source/document.ts";
import { usePlayground } from "../store.ts";
import { askAbout } from "./ask.ts";
import { markdownOf } from "./markdown.ts";

async function present(editor: PtxEditor, hover: Hover): Promise<monaco.languages.Hover> {
  const range = editor.rangeOf(hover);
  const readable = hover.name && (await demangle(hover.name));
  const verbatim = readable === hover.name ? hover.verbatim : readable;
  return { range, contents: [{ value: markdownOf({ ...hover, verbatim }) }] };
}

export const sourceHover: monaco.languages.HoverProvider = {
  async provideHover(model, position) {
    const hover = await askAbout(model, "hover", model.getOffsetAt(position));
    return hover && present(source, hover);
  },
};

export const canonicalHover: monaco.languages.HoverProvider = {
  async provideHover(model, position) {
    const { style } = usePlayground.getState();
    const hover = await askAbout(source.model, "hoverInCanonical", model.getOffsetAt(position), style);
    return hover && present(canonical, hover);
  },
};
