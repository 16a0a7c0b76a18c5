// A text that arrives whole goes into the editor as it is. The worker then looks for PTX in it, which takes its place.
import { create } from "zustand";
import { firstInstruction, SEARCHED_LENGTH } from "../../core/extract/first-instruction.ts";
import type { Advice, OpenablePiece } from "../../core/service/index.ts";
import { COMPARE_TAB, setCompared } from "../compare/state.ts";
import { call, type Request } from "../service/connection.ts";
import { onTextChange, replaceSpan, replaceText, source } from "../source/document.ts";
import { openTab, select, usePlayground } from "../store.ts";

export interface Unwrapped {
  original: string;
  /** The file's, if it was one. */
  name?: string;
  pieces: OpenablePiece[];
  chosen: number;
}

export const useImport = create<{ unwrapped?: Unwrapped; advice?: Advice }>(() => ({}));

export function closeImport(): void {
  useImport.setState({ unwrapped: undefined, advice: undefined });
}

/** Whether the last change put in the whole text. */
let isWhole = false;
let isSwitching = false;
let length = 0;

onTextChange(({ replaces }) => {
  const before = length;
  length = source.model.getValueLength();
  if (isSwitching) return;
  // A paste into an empty editor replaces nothing, but is the whole text too.
  isWhole = replaces || before < 0.1 * length;
  if (replaces) closeImport();
  else if (useImport.getState().advice) useImport.setState({ advice: undefined });
});

function afterPaste(): void {
  if (!isWhole) return;
  isWhole = false;
  showStart();
  // The panes ask first.
  setTimeout(() => unwrap());
}

/** A new text is read from its start, whereas a paste leaves the cursor at its end. */
export function showStart(): void {
  const start = firstInstruction(source.model.getValueInRange(source.rangeOf({ start: 0, end: SEARCHED_LENGTH })));
  source.monaco.setScrollPosition({ scrollTop: 0, scrollLeft: 0 });
  select({ start, end: start });
}

// Monaco does not see a large paste, and the page does not see one from the context menu.
source.monaco.onDidPaste(() => queueMicrotask(afterPaste));
addEventListener("paste", () => (isWhole = false), { capture: true });
source.element.addEventListener("paste", afterPaste, { capture: true });

/** No reply if the text has changed meanwhile, since acting on it would undo that. */
async function askOnce<T>(request: Request<T>): Promise<T | undefined> {
  const { version } = usePlayground.getState();
  const reply = await call(request);
  return version === usePlayground.getState().version ? reply : undefined;
}

export async function unwrap(name?: string): Promise<void> {
  const pieces = await askOnce((service) => service.pieces());
  // Of a diff, the new side is the one to work on.
  const chosen = pieces?.[0]?.side
    ? Math.max(
        0,
        pieces.findIndex(({ side }) => side === "new"),
      )
    : 0;
  if (pieces?.length) show({ original: source.model.getValue(), name, pieces, chosen });
  else if (pieces) advise();
}

async function advise(): Promise<void> {
  useImport.setState({ advice: await askOnce((service) => service.advice()) });
}

function show(unwrapped: Unwrapped): void {
  const { text, focus } = unwrapped.pieces[unwrapped.chosen];
  isSwitching = true;
  replaceText(text, { start: focus, end: focus }, unwrapped.name);
  isSwitching = false;
  useImport.setState({ unwrapped, advice: undefined });
  compareSides(unwrapped);
  advise();
}

/** A file's sides come one after the other, the old first, each with as many pieces as it holds. */
function compareSides({ pieces, chosen }: Unwrapped): void {
  const { side } = pieces[chosen];
  if (!side) return;
  const first = pieces.findLastIndex((piece, i) => i < chosen && piece.side !== side) + 1;
  const bound = [...pieces, undefined].findIndex((piece, i) => i > chosen && piece?.side !== side);
  const other = pieces[chosen + (side === "old" ? bound - first : first - bound)];
  if (!other?.side || other.side === side) return;
  setCompared({ text: other.text, name: other.label, side: side === "old" ? "after" : "before" });
  openTab(COMPARE_TAB);
}

/** The piece that is left keeps its edits. */
export function choose(unwrapped: Unwrapped, chosen: number): void {
  const left = { ...unwrapped.pieces[unwrapped.chosen], text: source.model.getValue() };
  show({ ...unwrapped, pieces: unwrapped.pieces.with(unwrapped.chosen, left), chosen });
}

export function restore({ original, name }: Unwrapped): void {
  replaceText(original, undefined, name);
  source.monaco.focus();
}

export function addHeader({ version, target }: NonNullable<Advice["header"]>): void {
  replaceSpan({ start: 0, end: 0 }, `.version ${version}\n.target ${target}\n.address_size 64\n\n`);
  source.monaco.focus();
}
