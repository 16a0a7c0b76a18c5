import type { Omissions } from "../print/omissions.ts";
import { Printer, type PrintStyle } from "../print/print.ts";
import { SpanSink, TextSink } from "../print/sinks.ts";
import type { Chunk } from "../syntax/chunks.ts";
import type { Module } from "../syntax/module.ts";
import { lastAtOrBefore } from "../syntax/tree.ts";
import { editBetween } from "./edits.ts";
import { innermost } from "./locate.ts";
import { memoize, runningTotals } from "./memo.ts";
import type { Outline, OutlineNode } from "./outline.ts";
import { type Edit, LARGE_EDIT, type Span } from "./types.ts";

/** What brings the page's copy of the canonical text up to date: a whole text, an edit, or nothing. */
export type CanonicalChange = string | Edit | undefined;

export type PlacedNode = Pick<OutlineNode, "chunk" | "chunkIndex" | "part">;

/** The views of one document, each made when it is first needed. */
export class CanonicalViews {
  private readonly known = new Map<string, Record<PrintStyle, CanonicalView>>();

  without(omit: Omissions = {}): Record<PrintStyle, CanonicalView> {
    const key = [omit.comments, omit.locations, omit.debugSections].map(Boolean).join();
    const view = (style: PrintStyle) => new CanonicalView(style, key.includes("true") ? omit : undefined);
    const views = this.known.get(key) ?? { canonical: view("canonical"), compact: view("compact") };
    this.known.set(key, views);
    return views;
  }
}

/** The printed text in one style, and the way between its offsets and the tree. It keeps lengths, not text. */
export class CanonicalView {
  private readonly printer: Printer;
  private readonly lengths = new WeakMap<Chunk, number>();
  private readonly offsetsOf = memoize((module: Module) =>
    runningTotals(module.chunks, (chunk) => this.lengthOf(chunk)),
  );
  private mapped: { chunk: Chunk; starts: Int32Array; ends: Int32Array } | undefined;

  constructor(style: PrintStyle, omit?: Omissions) {
    this.printer = new Printer(style, omit);
  }

  print(chunks: readonly Chunk[]): string {
    const sourceLength = chunks.reduce((sum, { start, end }) => sum + end - start, 0);
    const sink = new TextSink(sourceLength + (sourceLength >> 3));
    for (const chunk of chunks) {
      const before = sink.byteLength;
      this.printer.printChunk(chunk, sink);
      if (chunk.tree.isAscii) this.lengths.set(chunk, sink.byteLength - before);
    }
    return sink.text();
  }

  /** Prints only the chunks that the two modules do not share. */
  change(shown: Module, module: Module): CanonicalChange {
    if (shown === module) return undefined;
    const [before, after] = [shown.chunks, module.chunks];
    const shorter = Math.min(before.length, after.length);
    let head = 0;
    while (head < shorter && before[head] === after[head]) head++;
    let tail = 0;
    while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

    const [old, fresh] = [before, after].map((chunks) => this.print(chunks.slice(head, chunks.length - tail)));
    if (old === fresh) return undefined;
    const { start, end, text } = editBetween(old, fresh);
    if (end - start + text.length > LARGE_EDIT) return this.print(after);
    const base = this.offsetsOf(module)[head];
    return { start: base + start, end: base + end, text };
  }

  /** Empty for a node that is not printed, as a comment in the compact style. */
  spanOf({ module }: Outline, { chunk, chunkIndex, part }: PlacedNode): Span {
    const { starts, ends } = this.map(chunk);
    const base = this.offsetsOf(module)[chunkIndex];
    const start = base + starts[part.node - chunk.firstNode];
    const { printed } = part.piece ?? {};
    if (printed) return { start: start + printed.start, end: start + printed.end };
    return { start, end: base + ends[part.node - chunk.firstNode] };
  }

  nodeAt(outline: Outline, span: Span): OutlineNode | undefined {
    const offsets = this.offsetsOf(outline.module);
    const chunkIndex = lastAtOrBefore(offsets, Math.min(span.start, offsets[offsets.length - 1] - 1));
    return innermost(outline.ofChunk(chunkIndex), span, (node) => this.spanOf(outline, node));
  }

  private lengthOf(chunk: Chunk): number {
    let length = this.lengths.get(chunk);
    if (length === undefined) {
      const sink = new SpanSink(() => {});
      this.printer.printChunk(chunk, sink);
      length = sink.length;
      this.lengths.set(chunk, length);
    }
    return length;
  }

  /** Where each node of a chunk lies in the chunk's printed text. */
  private map(chunk: Chunk) {
    if (this.mapped?.chunk === chunk) return this.mapped;
    const { tree, firstNode, endNode } = chunk;
    const starts = new Int32Array(endNode - firstNode);
    const ends = new Int32Array(endNode - firstNode);
    const sink = new SpanSink((node, start, end) => {
      starts[node - firstNode] = start;
      ends[node - firstNode] = end;
    });
    this.printer.printChunk(chunk, sink);
    // A node that is not printed gets no text, at the start of the next one, so that the starts still ascend.
    let unprinted: number[] = [];
    for (let node = firstNode; node <= endNode; node = tree.first(node)) {
      if (ends[node - firstNode] === 0) unprinted.push(node - firstNode);
      else if (unprinted.length > 0) {
        for (const at of unprinted) starts[at] = ends[at] = starts[node - firstNode] ?? sink.length;
        unprinted = [];
      }
    }
    this.mapped = { chunk, starts, ends };
    return this.mapped;
  }
}
