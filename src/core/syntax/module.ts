import { type Chunk, parseChunks } from "./chunks.ts";
import { assertWithinTextLimit } from "./limits.ts";
import { lastAtOrBefore } from "./tree.ts";

/** A parsed text. It never changes: an edit makes a new module that shares the untouched chunks. */
export class Module {
  readonly kind = "module";
  /** Where each chunk starts in the text. */
  readonly offsets: Int32Array;
  readonly length: number;
  private readonly linesBefore = [0];

  constructor(readonly chunks: readonly Chunk[]) {
    this.offsets = new Int32Array(chunks.length);
    let offset = 0;
    for (let i = 0; i < chunks.length; i++) {
      this.offsets[i] = offset;
      offset += chunks[i].end - chunks[i].start;
    }
    this.length = offset;
  }

  get text(): string {
    return this.textOfChunks(0, this.chunks.length);
  }

  textOfChunks(from: number, bound: number): string {
    return this.chunks
      .slice(from, bound)
      .map(({ tree, start, end }) => tree.text.slice(start, end))
      .join("");
  }

  /** The index of the chunk that holds the offset. An offset between two belongs to the later one. */
  chunkAt(offset: number): number {
    return lastAtOrBefore(this.offsets, offset);
  }

  /** What to add to an offset in a chunk's tree to get the offset in the text. */
  shiftOf(chunkIndex: number): number {
    return this.offsets[chunkIndex] - this.chunks[chunkIndex].start;
  }

  /** Both count from 1. */
  position(offset: number): { line: number; column: number } {
    const index = this.chunkAt(Math.max(offset - 1, 0));
    const chunk = this.chunks[index];
    const { line, column } = positionInChunk(chunk, offset - this.shiftOf(index));
    const onSharedLine = line === 0 && index > 0;
    return {
      line: this.linesBeforeChunk(index) + line + 1,
      column: column + (onSharedLine ? this.position(this.offsets[index]).column : 1),
    };
  }

  private linesBeforeChunk(index: number): number {
    const { linesBefore, chunks } = this;
    for (let i = linesBefore.length - 1; i < index; i++) {
      linesBefore.push(linesBefore[i] + positionInChunk(chunks[i], chunks[i].end).line);
    }
    return linesBefore[index];
  }
}

function positionInChunk({ tree, start }: Chunk, offset: number): { line: number; column: number } {
  const { line, column } = tree.position(offset);
  const lines = line - tree.position(start).line;
  return { line: lines, column: lines === 0 ? offset - start : column };
}

/** Any text gives a module. Throws a `LimitError` past 100 MB. */
export function parse(text: string): Module {
  if (typeof text !== "string") throw new TypeError("`parse` takes a string. Decode a file's bytes first.");
  assertWithinTextLimit(text.length);
  return new Module(parseChunks(text, true));
}

export function assertModule(value: unknown): void {
  if (!(value instanceof Module)) throw new TypeError("Expected a module, as `parse` or `fromJSON` gives.");
}
