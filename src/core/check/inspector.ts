import type { PtxSymbol } from "../semantics/symbols.ts";
import { Kind } from "../syntax/kinds.ts";
import { type Module, parse } from "../syntax/module.ts";
import { ChunkSymbols, type ScopedSymbol, Sightings } from "./chunk-symbols.ts";
import type { Context } from "./context.ts";
import type { Environment } from "./environment.ts";
import type { Finding } from "./findings.ts";
import { checkStatements } from "./statements.ts";

/** Asks the checker more about a module that it has checked: what names mean, and what it would say to other text. */
export class Inspector {
  private last: { chunkIndex: number; symbols: ChunkSymbols; byWord?: Map<number, ScopedSymbol[]> } | undefined;

  constructor(
    private readonly module: Module,
    private readonly context: Context,
    /** Everything declared at the top level, in order, and how much of it precedes each chunk. */
    private readonly globals: readonly PtxSymbol[],
    private readonly globalsBefore: readonly number[],
  ) {}

  get environment(): Environment {
    return this.context.environment;
  }

  /** Costs one check of the chunk. Asking for chunks in order costs no more than that in all. */
  symbolsIn(chunkIndex: number): ChunkSymbols {
    if (this.last?.chunkIndex === chunkIndex) return this.last.symbols;
    const chunk = this.module.chunks[chunkIndex];
    const sightings = new Sightings();
    this.walk(chunkIndex, (c) => {
      c.startChunk(chunk.tree);
      c.sightings = sightings;
      checkStatements(c, chunk.firstNode, chunk.endNode);
      c.sightings = undefined;
    });
    const symbols = new ChunkSymbols(chunk, sightings, () => this.globals.slice(0, this.globalsBefore[chunkIndex]));
    this.last = { chunkIndex, symbols };
    return symbols;
  }

  /** What the checker finds in statements on one line, as if they stood at an offset of the chunk's tree. */
  tryAt(chunkIndex: number, offset: number, statements: string, requiresLocals: boolean): Finding[] {
    const [{ tree, firstNode, endNode, problems }] = parse(statements).chunks;
    const declared = this.declaredByWord(chunkIndex);
    return this.walk(chunkIndex, (c) => {
      const { scopes } = c;
      const words = new Set<number>();
      for (let node = firstNode; node < endNode; node = tree.first(node)) {
        if (tree.kind(node) === Kind.Name)
          words.add(scopes.wordOf(tree, node)).add(scopes.stemOf(scopes.wordOf(tree, node)));
      }
      const visible = [...words]
        .flatMap((word) => declared.get(word) ?? [])
        .filter(({ from, to }) => from <= offset && offset <= to);
      // Copies, since declaring a symbol changes its depth.
      for (const { symbol } of visible.sort((a, b) => a.symbol.depth - b.symbol.depth)) {
        scopes.enter();
        scopes.declare(symbol.copy(), symbol.word);
      }
      scopes.enter();
      c.startChunk(tree);
      c.requiresLocals = requiresLocals;
      checkStatements(c, firstNode, endNode);
      for (let i = 0; i <= visible.length; i++) scopes.leave();
      return [...problems.map((problem) => ({ ...problem, severity: "error" as const })), ...c.findings];
    });
  }

  private declaredByWord(chunkIndex: number): Map<number, ScopedSymbol[]> {
    const { declared } = this.symbolsIn(chunkIndex);
    const last = this.last as NonNullable<Inspector["last"]>;
    if (!last.byWord) {
      last.byWord = new Map();
      for (const scoped of declared) {
        if (!last.byWord.has(scoped.symbol.word)) last.byWord.set(scoped.symbol.word, []);
        last.byWord.get(scoped.symbol.word)?.push(scoped);
      }
    }
    return last.byWord;
  }

  private walk<T>(chunkIndex: number, run: (c: Context) => T): T {
    const restore = () => this.context.scopes.restore(this.globals, this.globalsBefore[chunkIndex]);
    restore();
    const result = run(this.context);
    restore();
    return result;
  }
}
