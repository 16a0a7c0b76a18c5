import { LANGUAGE, OUTPUT_LANGUAGE } from "../editor/language.ts";
import { monaco } from "../editor/monaco.ts";
import { completion, signatureHelp } from "./completion.ts";
import { formatDocument, formatSelection, rename } from "./edits.ts";
import { canonicalHover, sourceHover } from "./hover.ts";
import { definition, folding, highlights, outline, references } from "./navigation.ts";

/** Lets the editors ask the worker what it knows of PTX. */
export function registerLanguageFeatures(): void {
  const { languages, editor, KeyMod, KeyCode } = monaco;
  languages.registerHoverProvider(LANGUAGE, sourceHover);
  languages.registerHoverProvider(OUTPUT_LANGUAGE, canonicalHover);
  languages.registerCompletionItemProvider(LANGUAGE, completion);
  languages.registerSignatureHelpProvider(LANGUAGE, signatureHelp);
  languages.registerDefinitionProvider(LANGUAGE, definition);
  languages.registerReferenceProvider(LANGUAGE, references);
  languages.registerDocumentHighlightProvider(LANGUAGE, highlights);
  languages.registerDocumentSymbolProvider(LANGUAGE, outline);
  languages.registerFoldingRangeProvider(LANGUAGE, folding);
  languages.registerRenameProvider(LANGUAGE, rename);
  languages.registerDocumentFormattingEditProvider(LANGUAGE, formatDocument);
  languages.registerDocumentRangeFormattingEditProvider(LANGUAGE, formatSelection);
  // Monaco's key for this on Linux is the browser's for its developer tools.
  editor.addKeybindingRule({
    keybinding: KeyMod.Shift | KeyMod.Alt | KeyCode.KeyF,
    command: "editor.action.formatDocument",
    when: "editorTextFocus && !editorReadonly",
  });
}
