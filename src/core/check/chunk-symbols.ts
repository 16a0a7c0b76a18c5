import { MODULE_DEPTH } from "../semantics/scopes.ts";
import type { PtxSymbol } from "../semantics/symbols.ts";
import type { Chunk } from "../syntax/chunks.ts";
import { Kind } from "../syntax/kinds.ts";
import type { NodeId } from "../syntax/tree.ts";

/** What the checker met while it walked one chunk. */
export class Sightings {
  readonly references = new Map<NodeId, PtxSymbol>();
  readonly declarations: PtxSymbol[] = [];
}

/** A symbol with the offsets, in its chunk's tree, between which its name means it. */
export interface ScopedSymbol {
  readonly symbol: PtxSymbol;
  readonly from: number;
  readonly to: number;
}

/** Each walk of a chunk makes its symbols anew, so those from different chunks are compared by where they are declared. */
export function isSameSymbol(a: PtxSymbol, b: PtxSymbol): boolean {
  return a.tree === b.tree && a.node === b.node && a.special === b.special && a.binding === b.binding;
}

/** The names of one chunk, as the checker resolved them. Offsets count in the chunk's tree. */
export class ChunkSymbols {
  /** By `Name` node, declarations included. A name that is undeclared, or that no rule looked at, is absent. */
  readonly references: ReadonlyMap<NodeId, PtxSymbol>;
  /** What the chunk declares, in source order. */
  readonly declared: readonly ScopedSymbol[];

  constructor(
    readonly chunk: Chunk,
    sightings: Sightings,
    /** The module-level symbols of earlier chunks. */
    private readonly earlier: () => readonly PtxSymbol[],
  ) {
    this.references = sightings.references;
    this.declared = withScopes(chunk, sightings.declarations);
  }

  /** Outermost first, so that a later symbol hides an earlier one of its name. Special registers are not listed. */
  visibleAt(offset: number): PtxSymbol[] {
    const own = this.declared.filter(({ from, to }) => from <= offset && offset <= to).map(({ symbol }) => symbol);
    return [...this.earlier(), ...own.sort((a, b) => a.depth - b.depth)];
  }
}

function withScopes({ tree, firstNode }: Chunk, symbols: readonly PtxSymbol[]): ScopedSymbol[] {
  const enclosing: NodeId[] = [];
  let node = firstNode;
  return symbols
    .toSorted((a, b) => a.node - b.node)
    .map((symbol) => {
      for (; node < symbol.node; node = tree.first(node)) {
        const kind = tree.kind(node);
        if (kind === Kind.Block || kind === Kind.Function || kind === Kind.CallPrototype) enclosing.push(node);
      }
      while (enclosing.length > 0 && tree.next(enclosing[enclosing.length - 1]) <= symbol.node) enclosing.pop();
      const scope = symbol.depth === MODULE_DEPTH ? undefined : enclosing.at(-1);
      const isHoisted = tree.kind(symbol.node) === Kind.Label && scope !== undefined;
      return {
        symbol,
        from: tree.start(isHoisted ? scope : symbol.node),
        to: scope === undefined ? Number.POSITIVE_INFINITY : tree.end(scope),
      };
    });
}
