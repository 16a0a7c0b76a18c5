import type { PtxSymbol } from "../semantics/symbols.ts";
import type { Module } from "../syntax/module.ts";
import { lastAtOrBefore, type Tree } from "../syntax/tree.ts";
import type { ChunkSymbols } from "./chunk-symbols.ts";
import type { FeatureUse, Finding, Problem, Severity } from "./findings.ts";
import type { Inspector } from "./inspector.ts";

export interface ChunkResult {
  readonly findings: readonly Finding[];
  readonly uses: readonly FeatureUse[];
}

/** All that one check found, in source order. A finding is worded and placed only when it is asked for. */
export class Report {
  readonly counts: Record<Severity, number> = { error: 0, warning: 0, info: 0 };
  readonly findings: Finding[] = [];
  /** For each finding, the chunk that it is in. */
  readonly chunkIndexes: number[] = [];
  private chunksOfTrees: Map<Tree, { starts: number[]; indexes: number[] }> | undefined;

  constructor(
    readonly module: Module,
    readonly results: readonly ChunkResult[],
    readonly inspector: Inspector,
  ) {
    let isAfterStrayStatement = false;
    results.forEach(({ findings }, chunkIndex) => {
      for (const finding of findings) {
        // One stray `}` puts the rest of a function outside it, which is one fault.
        const isStray = finding.code === "outside-function";
        if (isAfterStrayStatement && (isStray || finding.code === "unmatched-brace")) {
          isAfterStrayStatement = isStray;
          continue;
        }
        isAfterStrayStatement ||= isStray;
        this.findings.push(finding);
        this.chunkIndexes.push(chunkIndex);
        this.counts[finding.severity]++;
      }
    });
  }

  get length(): number {
    return this.findings.length;
  }

  /** Where a finding starts in the text. */
  startOf(index: number): number {
    return this.findings[index].start + this.module.shiftOf(this.chunkIndexes[index]);
  }

  problem(index: number): Problem {
    const finding = this.findings[index];
    const { severity, code } = finding;
    const start = this.startOf(index);
    const { line, column } = this.module.position(start);
    const message =
      typeof finding.message === "string" ? finding.message : finding.message.word(this.lineOf(finding.message.symbol));
    return { severity, code, message, start, end: start + finding.end - finding.start, line, column };
  }

  problems(from = 0, bound = this.length): Problem[] {
    return Array.from({ length: Math.max(Math.min(bound, this.length) - from, 0) }, (_, i) => this.problem(from + i));
  }

  symbolsIn(chunkIndex: number): ChunkSymbols {
    return this.inspector.symbolsIn(chunkIndex);
  }

  /** Where a symbol's name is declared in the text. */
  offsetOf(symbol: PtxSymbol): number {
    const tree = symbol.tree as Tree;
    const start = tree.start(symbol.nameNode);
    const { starts, indexes } = this.chunksOf(tree);
    return start + this.module.shiftOf(indexes[lastAtOrBefore(starts, start)]);
  }

  private lineOf(symbol: PtxSymbol): number {
    return this.module.position(this.offsetOf(symbol)).line;
  }

  private chunksOf(tree: Tree): { starts: number[]; indexes: number[] } {
    if (!this.chunksOfTrees) {
      this.chunksOfTrees = new Map();
      for (const [index, chunk] of this.module.chunks.entries()) {
        const chunks = this.chunksOfTrees.get(chunk.tree) ?? { starts: [], indexes: [] };
        chunks.starts.push(chunk.start);
        chunks.indexes.push(index);
        this.chunksOfTrees.set(chunk.tree, chunks);
      }
    }
    return this.chunksOfTrees.get(tree) as { starts: number[]; indexes: number[] };
  }
}
