import { OUTPUT_MODELS, SOURCE_MODELS } from "../editor/language.ts";
import { monaco } from "../editor/monaco.ts";
import { completion, signatureHelp } from "./completion.ts";
import { formatDocument, formatSelection, rename } from "./edits.ts";
import { canonicalHover, sourceHover } from "./hover.ts";
import { definition, folding, highlights, outline, references } from "./navigation.ts";

/** Lets the editors ask the worker what it knows of PTX. */
export function registerLanguageFeatures(): void {
  const { languages, editor, KeyMod, KeyCode } = monaco;
  languages.registerHoverProvider(SOURCE_MODELS, sourceHover);
  languages.registerHoverProvider(OUTPUT_MODELS, canonicalHover);
  languages.registerCompletionItemProvider(SOURCE_MODELS, completion);
  languages.registerSignatureHelpProvider(SOURCE_MODELS, signatureHelp);
  languages.registerDefinitionProvider(SOURCE_MODELS, definition);
  languages.registerReferenceProvider(SOURCE_MODELS, references);
  languages.registerDocumentHighlightProvider(SOURCE_MODELS, highlights);
  languages.registerDocumentSymbolProvider(SOURCE_MODELS, outline);
  languages.registerFoldingRangeProvider(SOURCE_MODELS, folding);
  languages.registerRenameProvider(SOURCE_MODELS, rename);
  languages.registerDocumentFormattingEditProvider(SOURCE_MODELS, formatDocument);
  languages.registerDocumentRangeFormattingEditProvider(SOURCE_MODELS, formatSelection);
  // Monaco's key for this on Linux is the browser's for its developer tools.
  editor.addKeybindingRule({
    keybinding: KeyMod.Shift | KeyMod.Alt | KeyCode.KeyF,
    command: "editor.action.formatDocument",
    when: "editorTextFocus && !editorReadonly",
  });
}
