import type { Module } from "../syntax/module.ts";
import type { Edit, Span } from "./types.ts";

/** Edits that do not overlap, from the end of the text to its start, as an editor reports one change. */
export type Batch = readonly Edit[];

/** One edit that does the work of all the batches, so that a burst of typing or a "replace all" reparses once. */
export function mergeEdits(module: Module, batches: readonly Batch[]): Edit {
  let { length } = module;
  let start = length;
  let untouchedTail = length;
  for (const edit of batches.flat()) {
    start = Math.min(start, edit.start);
    untouchedTail = Math.min(untouchedTail, length - edit.end);
    length += edit.text.length - (edit.end - edit.start);
  }
  const end = module.length - untouchedTail;
  const first = module.chunkAt(start);
  const base = module.offsets[first];
  let text = module.textOfChunks(first, module.chunkAt(end) + 1).slice(start - base, end - base);

  for (const batch of batches) {
    let bound = text.length;
    let tail = "";
    for (const edit of batch) {
      tail = edit.text + text.slice(edit.end - start, bound) + tail;
      bound = edit.start - start;
    }
    text = text.slice(0, bound) + tail;
  }
  return { start, end, text };
}

/** Where what is left of a span lies after an edit. It is empty or reversed if nothing is left. */
export function moveSpan({ start, end }: Span, edit: Edit): Span {
  const growth = edit.text.length - (edit.end - edit.start);
  return {
    start: start < edit.start ? start : Math.max(start, edit.end) + growth,
    end: end > edit.end ? end + growth : Math.min(end, edit.start),
  };
}

/** The engine compares strings many times faster than a loop compares their characters. */
const BLOCK = 4096;

/** The edit between two texts, in whole lines so that it splits no surrogate pair. */
export function editBetween(before: string, after: string): Edit {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head + BLOCK <= shorter && before.slice(head, head + BLOCK) === after.slice(head, head + BLOCK)) head += BLOCK;
  while (head < shorter && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  while (head > 0 && before[head - 1] !== "\n") head--;
  let tail = 0;
  const blockBefore = (text: string) => text.slice(text.length - tail - BLOCK, text.length - tail);
  while (tail + BLOCK <= shorter - head && blockBefore(before) === blockBefore(after)) tail += BLOCK;
  while (
    tail < shorter - head &&
    before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail)
  )
    tail++;
  while (tail > 0 && before[before.length - tail] !== "\n") tail--;
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}
