import type { ChunkSymbols, ScopedSymbol } from "../../check/chunk-symbols.ts";
import type { Report } from "../../check/report.ts";
import { MODULE_DEPTH } from "../../semantics/scopes.ts";
import type { PtxSymbol } from "../../semantics/symbols.ts";
import type { NodeId, Tree } from "../../syntax/tree.ts";

const NUMBER_AT_END = /(?<=\D)\d+$/;

/** The number of `%r12`, which `%r012` shares. */
export const numberIn = (name: string): number => Number(NUMBER_AT_END.exec(name)?.[0]);

/**
 * What tells a symbol from others of its name. Each chunk of a fragment makes top-level symbols anew, and sees none
 * that come later, so those have no owner and go by their spelling, as undeclared names do.
 */
export const ownerOf = (symbol: PtxSymbol | undefined): PtxSymbol | undefined =>
  symbol && symbol.depth > MODULE_DEPTH && !symbol.binding ? symbol : undefined;

/** What the names in one chunk mean. */
export class ChunkNames {
  readonly tree: Tree;
  private readonly symbols: ChunkSymbols;
  private byName: Map<string, ScopedSymbol[]> | undefined;

  constructor(
    report: Report,
    readonly chunkIndex: number,
  ) {
    this.symbols = report.symbolsIn(chunkIndex);
    this.tree = this.symbols.chunk.tree;
  }

  /** The checker stops at an operand's first fault, so a name that it did not see may still be declared. */
  symbolOf(node: NodeId): PtxSymbol | undefined {
    return this.symbols.references.get(node) ?? this.lookUp(this.tree.textOf(node), this.tree.start(node));
  }

  /** Among the chunk's own declarations, as seen from an offset of its tree. */
  lookUp(name: string, offset: number): PtxSymbol | undefined {
    if (this.symbols.declared.length === 0) return undefined;
    this.byName ??= groupByName(this.symbols.declared);
    const singles = this.byName.get(name) ?? [];
    const ranges = this.byName.get(`${name.replace(NUMBER_AT_END, "")}<>`) ?? [];
    const [innermost] = [...singles, ...ranges.filter(({ symbol }) => numberIn(name) < (symbol.count as number))]
      .filter(({ from, to }) => from <= offset && offset <= to)
      .sort((a, b) => b.symbol.depth - a.symbol.depth);
    return innermost?.symbol;
  }
}

function groupByName(declared: readonly ScopedSymbol[]): Map<string, ScopedSymbol[]> {
  const groups = new Map<string, ScopedSymbol[]>();
  for (const scoped of declared) {
    const { name, count } = scoped.symbol;
    const key = count === undefined ? name : `${name}<>`;
    if (!groups.get(key)?.push(scoped)) groups.set(key, [scoped]);
  }
  return groups;
}
