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
