// The open text. Every change to it passes through here on its way to the worker.
import { type Edit, LARGE_EDIT, type Selection, type Span } from "../../core/service/types.ts";
import { MAX_TEXT_LENGTH } from "../../core/syntax/limits.ts";
import { monaco } from "../editor/monaco.ts";
import { createModel, PtxEditor } from "../editor/PtxEditor.ts";
import { dismiss, notify } from "../notices/notices.ts";
import { sendChange } from "../service/connection.ts";
import { askAfterNextPaint } from "../service/query.ts";
import { select, usePlayground } from "../store.ts";
import { ModelHistory } from "./ModelHistory.ts";

export interface TextChange {
  /** Listed from the end of the text backwards. Absent when the editor took a whole new text. */
  edits?: Edit[];
  /** Whether another text took the place of the open one. */
  replaces: boolean;
  /** The file or example that the new text came from. */
  name?: string;
}

const PLACEHOLDER = "Paste PTX here: a module, a kernel or one instruction.";

export const source = new PtxEditor({ ariaLabel: "PTX editor", placeholder: PLACEHOLDER });

const blank = source.model;
const models = new ModelHistory(source.monaco);
const listeners: ((change: TextChange) => void)[] = [];
/** Set while the cursor is moved to follow the selection, which it must not then replace. */
let following = false;
/** Set while `replaceText` is at work. */
let opening: { name?: string } | undefined;

export function onTextChange(listener: (change: TextChange) => void): void {
  listeners.push(listener);
}

function textChanged(change: TextChange): void {
  select(source.pick, "source");
  dismiss("replaced");
  // Monaco does not notice that a new model is no longer empty.
  const placeholder = source.model.getValueLength() === 0 ? PLACEHOLDER : "";
  if (placeholder !== source.monaco.getRawOptions().placeholder) source.monaco.updateOptions({ placeholder });
  for (const listener of listeners) listener(opening ? { ...change, ...opening, replaces: true } : change);
}

/** A selection that was dragged over everything often misses a line. Erasing a last character replaces nothing. */
const isMostOf = (length: number, { start, end }: Span) => end - start > Math.max(1, 0.9 * length);

source.monaco.onDidChangeModelContent(({ changes }) => {
  const edits = changes.map(({ rangeOffset: start, rangeLength, text }) => ({ start, end: start + rangeLength, text }));
  const before = edits.reduce(
    (sum, { start, end, text }) => sum + end - start - text.length,
    source.model.getValueLength(),
  );
  askAfterNextPaint();
  sendChange(edits);
  textChanged({ edits, replaces: edits.some((edit) => isMostOf(before, edit)) });
  // Typing and the context menu's Paste cannot be refused beforehand.
  if (isTooLong(source.model.getValueLength())) queueMicrotask(undo);
});

source.monaco.onDidChangeCursorSelection(() => following || select(source.pick, "source"));

usePlayground.subscribe(({ selection, selectedIn }, before) => {
  if (selection === before.selection || selectedIn === "source") return;
  following = true;
  source.goTo(selection);
  following = false;
});

source.element.addEventListener(
  "paste",
  (event) => {
    if (!source.monaco.hasTextFocus()) return;
    const text = event.clipboardData?.getData("text/plain");
    if (!text || !isLarge(source.selection, text)) return;
    event.preventDefault();
    event.stopPropagation();
    replaceSpan(source.selection, text);
  },
  { capture: true },
);

function isLarge({ start, end }: Span, text: string): boolean {
  return text.length + end - start > LARGE_EDIT;
}

function isTooLong(length: number): boolean {
  if (length <= MAX_TEXT_LENGTH) return false;
  const message = `That text is over the limit of ${MAX_TEXT_LENGTH / 2 ** 20} MB, so the open document stays as it was.`;
  notify({ topic: "limit", tone: "error", message });
  return true;
}

/** Monaco does the same to a text, and the worker must count offsets as Monaco does. */
const normalize = (text: string) => text.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n");

/** One undoable edit, which leaves the cursor after the new text. False if the result would be too long. */
export function replaceSpan(span: Span, replacement: string): boolean {
  const { model } = source;
  const length = model.getValueLength();
  if (isTooLong(length - (span.end - span.start) + replacement.length)) return false;

  const text = normalize(replacement);
  // Undo must not lead back to the blank that the page started with.
  const isFirstText = model === blank && model.getAlternativeVersionId() === 1;
  if (isFirstText || isLarge(span, text)) {
    // Monaco makes a new model several times faster than it makes a large edit.
    const read = (start: number, end: number) => model.getValueInRange(source.rangeOf({ start, end }));
    const whole = normalize(read(0, span.start) + text + read(span.end, length));
    // The worker gets a head start, and parses while the model is built.
    sendChange(whole);
    models.push(createModel(whole), isFirstText ? 0 : undefined);
    textChanged({ replaces: isMostOf(length, span) });
  } else {
    model.pushStackElement();
    model.pushEditOperations(source.monaco.getSelections(), [{ range: source.rangeOf(span), text }], () => null);
    model.pushStackElement();
  }
  const end = span.start + text.length;
  select({ start: end, end });
  return true;
}

/**
 * Replaces the whole text as one undoable edit, and the old text stays under Recent. The selection's offsets are into
 * `text` as it is given. `name` is for a file or an example: a text without one is taken to exist nowhere else.
 */
export function replaceText(text: string, selection: Selection = { start: 0, end: 0 }, name?: string): boolean {
  opening = { name };
  const isReplaced = replaceSpan({ start: 0, end: source.model.getValueLength() }, text);
  opening = undefined;
  if (!isReplaced) return false;
  const [start, end] = [selection.start, selection.end].map((offset) => normalize(text.slice(0, offset)).length);
  source.monaco.setScrollPosition({ scrollTop: 0, scrollLeft: 0 });
  select({ ...selection, start, end });
  if (!selection.node) source.monaco.setSelection(source.rangeOf({ start, end }));
  return true;
}

export function undo(): void {
  if (source.model.canUndo()) source.monaco.trigger("page", "undo", null);
  else if (models.back()) modelSwapped();
}

export function redo(): void {
  if (source.model.canRedo()) source.monaco.trigger("page", "redo", null);
  else if (models.forward()) modelSwapped();
}

function modelSwapped(): void {
  sendChange(source.model.getValue());
  textChanged({ replaces: true });
}

/** Says what replaced the text, and offers the old text back until the next change. */
export function offerUndo(message: string): void {
  notify({ topic: "replaced", message, action: { title: "Undo", run: undo } });
}

const { CtrlCmd, Shift } = monaco.KeyMod;
const { KeyY, KeyZ } = monaco.KeyCode;
for (const [id, run, keybindings] of [
  ["Undo", undo, [CtrlCmd | KeyZ]],
  ["Redo", redo, [CtrlCmd | Shift | KeyZ, CtrlCmd | KeyY]],
] as const) {
  source.monaco.addAction({ id, label: id, run, keybindings: [...keybindings], keybindingContext: "editorTextFocus" });
}
