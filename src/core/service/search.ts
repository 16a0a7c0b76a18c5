import { type Spelling, SpellingCache } from "../isa/spelling.ts";
import type { Chunk } from "../syntax/chunks.ts";
import { mnemonicOf } from "../syntax/instruction.ts";
import { Kind } from "../syntax/kinds.ts";
import type { Module } from "../syntax/module.ts";
import { SHAPES } from "../syntax/shapes.ts";
import { lastAtOrBefore } from "../syntax/tree.ts";
import { instructionParts } from "./instruction-parts.ts";
import { memoize, runningTotals } from "./memo.ts";
import type { Span } from "./types.ts";

/** Ascending by start, with offsets in the chunk's tree. */
interface Matches {
  starts: number[];
  ends: number[];
}

/** Finds source text, whatever its case and spacing, and the nodes whose kind, form, slot or role the query names. */
export class Search {
  private readonly name: string;
  private readonly pattern: RegExp;
  private readonly spellings = new SpellingCache((spelling) => (this.mayName(spelling) ? spelling : undefined));
  private readonly matchesIn = memoize((chunk: Chunk) => this.search(chunk));
  private readonly matchesBefore = memoize((module: Module) =>
    runningTotals(module.chunks, (chunk) => this.matchesIn(chunk).starts.length),
  );

  constructor(readonly query: string) {
    this.name = query.trim().toLowerCase();
    const literal = this.name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    this.pattern = new RegExp(
      literal.replace(/\s*,\s*|\s+/g, (gap) => (gap.includes(",") ? "[ \\t]?,\\s*" : "\\s+")),
      "gi",
    );
  }

  /** `current` counts from 1, and is 0 where no match starts at the offset. */
  count(module: Module, offset: number): { current: number; total: number } {
    const upTo = this.countUpTo(module, offset);
    const total = this.matchesBefore(module)[module.chunks.length];
    return { current: upTo > this.countUpTo(module, offset - 1) ? upTo : 0, total };
  }

  /** The match before the offset (-1), at or after it (0), or after it (1), going round at the ends. */
  find(module: Module, offset: number, step: -1 | 0 | 1): Span | undefined {
    const before = this.matchesBefore(module);
    const total = before[module.chunks.length];
    if (total === 0) return undefined;
    const index = (this.countUpTo(module, step > 0 ? offset : offset - 1) + Math.min(step, 0) + total) % total;
    const chunkIndex = lastAtOrBefore(before, index);
    const { starts, ends } = this.matchesIn(module.chunks[chunkIndex]);
    const shift = module.shiftOf(chunkIndex);
    return { start: starts[index - before[chunkIndex]] + shift, end: ends[index - before[chunkIndex]] + shift };
  }

  /** How many matches start at or before the offset. */
  private countUpTo(module: Module, offset: number): number {
    const chunkIndex = module.chunkAt(offset);
    const { starts } = this.matchesIn(module.chunks[chunkIndex]);
    const local = offset - module.shiftOf(chunkIndex);
    return this.matchesBefore(module)[chunkIndex] + (starts[0] <= local ? lastAtOrBefore(starts, local) + 1 : 0);
  }

  private search(chunk: Chunk): Matches {
    const matches: Matches = { starts: [], ends: [] };
    if (!this.name) return matches;
    const add = (start: number, end: number) => {
      if (matches.starts.at(-1) === start) return;
      matches.starts.push(start);
      matches.ends.push(end);
    };
    const named = this.namedNodes(chunk).sort((a, b) => a.start - b.start);
    let next = 0;
    const addNamedUpTo = (offset: number) => {
      for (; next < named.length && named[next].start <= offset; next++) add(named[next].start, named[next].end);
    };
    for (const match of chunk.tree.text.slice(chunk.start, chunk.end).matchAll(this.pattern)) {
      const start = chunk.start + match.index;
      addNamedUpTo(start);
      add(start, start + match[0].length);
    }
    addNamedUpTo(chunk.end);
    return matches;
  }

  private namedNodes({ tree, firstNode, endNode }: Chunk): Span[] {
    const spans: Span[] = [];
    const spanOf = (node: number) => ({ start: tree.start(node), end: tree.end(node) });
    const namedKind = KINDS_BY_NAME.get(this.name);
    for (let node = firstNode; node < endNode; node = tree.first(node)) {
      const kind = tree.kind(node);
      if (kind === namedKind) spans.push(spanOf(node));
      const spelling = kind === Kind.Instruction && this.spellings.get(tree, mnemonicOf(tree, node));
      if (!spelling) continue;
      for (const { name, piece, node: part } of instructionParts(tree, node, spelling)) {
        if (this.isNamed(piece?.role === "form" ? piece.text : name)) spans.push(piece ?? spanOf(part));
      }
    }
    return spans;
  }

  private isNamed(name: string | undefined): boolean {
    return name?.toLowerCase() === this.name;
  }

  /** Rules out most instructions by their mnemonic alone. */
  private mayName({ matches }: Spelling): boolean {
    return matches.some(({ form, roles }) => [form, ...form.slots, ...roles].some(({ name }) => this.isNamed(name)));
  }
}

const KINDS_BY_NAME = new Map(Object.entries(SHAPES).map(([kind, { name }]) => [name.toLowerCase(), Number(kind)]));
