import { parseChunks } from "./chunks.ts";
import { assertWithinTextLimit } from "./limits.ts";
import { Module } from "./module.ts";

export interface TextEdit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** The module of the edited text. Chunks that the edit cannot affect are the same objects as before. */
export function editModule(module: Module, edit: TextEdit): Module {
  const { chunks, offsets } = module;
  if (!(edit.start >= 0 && edit.start <= edit.end && edit.end <= module.length)) {
    throw new RangeError(`The edit ${edit.start}–${edit.end} is outside the text.`);
  }
  const growth = edit.text.length - (edit.end - edit.start);
  assertWithinTextLimit(module.length + growth);

  const first = chunks.findIndex(({ start, end, lookahead }, i) => offsets[i] + end - start + lookahead >= edit.start);
  const base = offsets[first];
  const lastEdited = module.chunkAt(edit.end);

  let resumeIndex: number;
  /** Whether an old chunk starts at this offset of the reparsed text, with the same text from there on. */
  const linesUp = (end: number): boolean => {
    const offset = base + end - growth;
    const index = module.chunkAt(offset);
    if (offset < edit.end || index === 0 || offsets[index] !== offset) return false;
    resumeIndex = index;
    return true;
  };

  // An unclosed brace or comment swallows later chunks, so take more of them until the boundaries line up again.
  for (let extra = 1; ; extra *= 4) {
    const bound = Math.min(lastEdited + 1 + extra, chunks.length);
    const old = module.textOfChunks(first, bound);
    const text = old.slice(0, edit.start - base) + edit.text + old.slice(edit.end - base);
    resumeIndex = chunks.length;
    const parsed = parseChunks(text, first === 0, linesUp);
    const last = parsed[parsed.length - 1];
    if (bound === chunks.length || last.end + last.lookahead < text.length) {
      return new Module(chunks.slice(0, first).concat(parsed, chunks.slice(resumeIndex)));
    }
  }
}
