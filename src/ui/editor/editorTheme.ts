import { TOKEN_KINDS } from "../highlight/highlight.ts";
import { monaco } from "./monaco.ts";

const VARIABLES = {
  "editor.background": "surface",
  "editor.foreground": "text",
  "editor.selectionBackground": "text-selection",
  "editor.inactiveSelectionBackground": "text-selection",
  "editor.placeholder.foreground": "muted",
  "editorCursor.foreground": "accent",
  "editorLineNumber.foreground": "token-comment",
  "editorLineNumber.dimmedForeground": "token-comment",
  "editorLineNumber.activeForeground": "text",
  "editorError.foreground": "error",
  "editorWarning.foreground": "warning",
  "editorInfo.foreground": "info",
  "editorWidget.background": "raised",
  "editorWidget.border": "border",
  "editorWidget.foreground": "text",
  "widget.border": "border",
  "editorHoverWidget.border": "border",
  "editorHoverWidget.highlightForeground": "accent",
  "editorSuggestWidget.selectedBackground": "selected",
  "editorSuggestWidget.selectedForeground": "text",
  "editorSuggestWidget.selectedIconForeground": "text",
  "editor.rangeHighlightBackground": "selected-line",
  "editorOverviewRuler.rangeHighlightForeground": "selected",
  "editor.foldBackground": "selected-line",
  "list.highlightForeground": "accent",
  "list.focusHighlightForeground": "accent",
  "list.hoverBackground": "hover",
  "list.activeSelectionBackground": "selected",
  "list.activeSelectionForeground": "text",
  "list.activeSelectionIconForeground": "text",
  "pickerGroup.foreground": "muted",
  "pickerGroup.border": "border",
  "input.background": "surface",
  "input.foreground": "text",
  "inputValidation.infoBackground": "raised",
  "inputValidation.infoBorder": "accent",
  "peekView.border": "accent",
  "peekViewTitle.background": "chrome",
  "peekViewEditor.background": "surface",
  "peekViewEditor.matchHighlightBackground": "pointed",
  "peekViewResult.background": "chrome",
  "peekViewResult.lineForeground": "text",
  "peekViewResult.matchHighlightBackground": "pointed",
  "peekViewResult.selectionBackground": "selected",
  "peekViewResult.selectionForeground": "text",
  "textCodeBlock.background": "hover",
  "textLink.foreground": "accent",
  "textLink.activeForeground": "accent",
  descriptionForeground: "muted",
  foreground: "text",
  focusBorder: "accent",
};

export const cssVariable = (name: string) => getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();

/** Gives the editors the page's present colours. */
export function applyEditorTheme(dark: boolean): void {
  // The CSS minifier shortens #ffffff to #fff, which Monaco refuses.
  const color = (name: string) => cssVariable(name).replace(/^#(.)(.)(.)$/, "#$1$1$2$2$3$3");
  monaco.editor.defineTheme("page", {
    base: dark ? "vs-dark" : "vs",
    inherit: false,
    rules: TOKEN_KINDS.map((token) => ({ token, foreground: color(`token-${token}`) })),
    colors: Object.fromEntries(Object.entries(VARIABLES).map(([key, name]) => [key, color(name)])),
  });
  monaco.editor.setTheme("page");
}
