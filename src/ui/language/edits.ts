// Rename and format.
import { type Edit, LARGE_EDIT } from "../../core/service/types.ts";
import type { monaco } from "../editor/monaco.ts";
import { ask } from "../service/connection.ts";
import { replaceText, source } from "../source/document.ts";
import { currentSelection } from "../store.ts";
import { askAbout } from "./ask.ts";
import { prose } from "./markdown.ts";

interface Messages extends monaco.editor.IEditorContribution {
  showMessage(message: monaco.IMarkdownString, position: monaco.IPosition): void;
}

/** Monaco would only log a rename's refusal. This shows it where the editor's other messages appear. */
function showRefusal(refusal: string, position: monaco.IPosition): void {
  const messages = source.monaco.getContribution<Messages>("editor.contrib.messageController");
  messages?.showMessage({ value: prose(refusal) }, position);
}

const textEditOf = (edit: Edit) => ({ range: source.rangeOf(edit), text: edit.text });

export const rename: monaco.languages.RenameProvider = {
  async resolveRenameLocation(model, position) {
    const target = await askAbout(model, "renameTarget", model.getOffsetAt(position));
    if (!target || "refusal" in target) {
      const rejectReason = target?.refusal.replaceAll("`", "") ?? "The text has changed.";
      return { range: source.rangeOf({ start: 0, end: 0 }), text: "", rejectReason };
    }
    const range = source.rangeOf(target);
    return { range, text: model.getValueInRange(range) };
  },

  async provideRenameEdits(model, position, name) {
    const renaming = (await askAbout(model, "rename", model.getOffsetAt(position), name)) ?? { edits: [] };
    if ("refusal" in renaming) showRefusal(renaming.refusal, position);
    const edits = "edits" in renaming ? renaming.edits : [];
    return {
      edits: edits.map((edit) => ({
        resource: model.uri,
        versionId: model.getVersionId(),
        textEdit: textEditOf(edit),
      })),
    };
  },
};

export const formatDocument: monaco.languages.DocumentFormattingEditProvider = {
  async provideDocumentFormattingEdits(model) {
    const [text, span] = await ask((service) =>
      Promise.all([service.canonicalText("canonical"), service.canonicalSpan(currentSelection(), "canonical")]),
    );
    if (model !== source.model) return undefined;
    // Monaco narrows a small edit to what differs, which keeps the cursor and the folds.
    if (text.length < LARGE_EDIT / 2) return [{ range: model.getFullModelRange(), text }];
    const start = span?.start ?? 0;
    replaceText(text, { start, end: start });
    return undefined;
  },
};

export const formatSelection: monaco.languages.DocumentRangeFormattingEditProvider = {
  async provideDocumentRangeFormattingEdits(model, range) {
    const edit = await askAbout(model, "format", source.spanOf(range));
    return edit && [textEditOf(edit)];
  },
};
