// Which names in the text mean the same thing. The checker resolves them; this groups what it found.
import { type ChunkSymbols, isSameSymbol } from "../../check/chunk-symbols.ts";
import type { Report } from "../../check/report.ts";
import { directiveName } from "../../semantics/declarations.ts";
import { MODULE_DEPTH } from "../../semantics/scopes.ts";
import type { PtxSymbol } from "../../semantics/symbols.ts";
import { Kind } from "../../syntax/kinds.ts";
import type { Module } from "../../syntax/module.ts";
import type { NodeId } from "../../syntax/tree.ts";
import type { Span } from "../types.ts";
import { nameAt, Site } from "./site.ts";

/** A name in the text. It has no symbol where it is undeclared, as most are in a fragment. */
export interface Mention {
  readonly site: Site;
  readonly symbol: PtxSymbol | undefined;
}

/** `%r` and `12` for `%r12`. */
export function splitNumber(name: string): [stem: string, digits: string] {
  let length = name.length;
  while (length > 1 && /\d/.test(name[length - 1])) length--;
  return [name.slice(0, length), name.slice(length)];
}

/** Whether a symbol has this name, or is a `%r<N>` that includes it. */
export function answersTo(symbol: PtxSymbol, name: string): boolean {
  if (symbol.count === undefined) return symbol.name === name;
  const [stem, digits] = splitNumber(name);
  return digits !== "" && symbol.name === stem && Number(digits) < symbol.count;
}

export const isDeclaration = ({ site, symbol }: Mention): boolean =>
  symbol?.tree === site.tree && symbol.nameNode === site.node;

/** The `%r` of `%r<N>`, which stands for all its names. */
export const isStem = (mention: Mention): boolean => mention.symbol?.count !== undefined && isDeclaration(mention);

/** The checker leaves such a name to the linker, for which it may mean a label or variable of any function. */
const isInDebugData = (site: Site): boolean =>
  (site.within(Kind.Section) ?? site.within(Kind.FunctionName)) !== undefined;

/** Such a name means one thing in the whole module, however often it is declared. */
function isGlobal({ site, symbol }: Mention): boolean {
  return !symbol || symbol.depth === MODULE_DEPTH || symbol.kind === "function" || isInDebugData(site);
}

/** False for the words of the language that the parser takes as names: `sm_90`, `generic`, a sampler's fields. */
function canBeSymbol(site: Site): boolean {
  const { tree, node, parent, parentKind } = site;
  if (site.kind !== Kind.Name || site.within(Kind.Field) !== undefined) return false;
  if (parentKind === Kind.Apply) return tree.first(parent) !== node;
  return directiveName(tree, parent) !== "target";
}

/** The names of one checked module. */
export class Names {
  readonly module: Module;
  /** The chunk that the cursor is in, which a search through the others must not cost us. */
  private home: { chunkIndex: number; symbols: ChunkSymbols } | undefined;

  constructor(readonly report: Report) {
    this.module = report.module;
  }

  symbolsAtCursor(chunkIndex: number): ChunkSymbols {
    this.home = { chunkIndex, symbols: this.symbolsIn(chunkIndex) };
    return this.home.symbols;
  }

  private symbolsIn(chunkIndex: number): ChunkSymbols {
    return this.home?.chunkIndex === chunkIndex ? this.home.symbols : this.report.symbolsIn(chunkIndex);
  }

  at(offset: number): Mention | undefined {
    const site = nameAt(this.module, offset);
    if (!site || !canBeSymbol(site)) return undefined;
    this.symbolsAtCursor(site.chunkIndex);
    const [mention] = this.resolve([site]);
    if (!mention || mention.symbol || !isInDebugData(site)) return mention;
    const owners = this.declarationsOf(site.text);
    const owner = owners.find(isGlobal) ?? (owners.length === 1 ? owners[0] : undefined);
    return owner ? { site, symbol: owner.symbol } : mention;
  }

  /** Every mention of the same thing, in source order. For `%r3` that includes the `%r` of its declaration. */
  sameAs(mention: Mention, within: Span = { start: 0, end: this.module.length }): Mention[] {
    const { site, symbol } = mention;
    if (symbol && isInDebugData(site) && !isDeclaration(mention)) {
      return this.sameAs(this.at(this.report.offsetOf(symbol)) as Mention, within);
    }
    const name = site.text;
    const range = symbol?.count === undefined ? undefined : symbol;
    const number = Number(splitNumber(name)[1]);
    const isSpelledSo = (text: string): boolean =>
      range
        ? text === range.name ||
          (answersTo(range, text) && (isStem(mention) || Number(splitNumber(text)[1]) === number))
        : text === name;
    const isSame = (other: Mention): boolean => {
      if (range || !isGlobal(mention))
        return other.symbol !== undefined && isSameSymbol(other.symbol, symbol as PtxSymbol);
      return isGlobal(other) && !isStem(other);
    };
    const chunks = isGlobal(mention) ? this.chunksIn(within) : [site.chunkIndex];
    const found = this.find(chunks, range?.name ?? name, isSpelledSo, within).filter(isSame);
    if (isGlobal(mention) || symbol?.kind === "register") return found;
    return found.concat(this.debugDataNaming(name, within)).sort((a, b) => a.site.start - b.site.start);
  }

  /** Where a name stands in text that does not parse, so that nobody knows what it means there. */
  unparsedMentionOf(mention: Mention): number | undefined {
    const name = mention.site.text;
    const whole = new RegExp(`(?<![\\w$.%])${name.replaceAll("$", "\\$")}${isStem(mention) ? "\\d+" : ""}(?![\\w$])`);
    const everywhere = { start: 0, end: this.module.length };
    for (const chunkIndex of isGlobal(mention) ? this.chunksIn(everywhere) : [mention.site.chunkIndex]) {
      const { tree, firstNode, endNode, problems } = this.module.chunks[chunkIndex];
      for (let node = firstNode; node < endNode && problems.length > 0; node = tree.first(node)) {
        const index = tree.kind(node) === Kind.Unparsed ? tree.textOf(node).search(whole) : -1;
        if (index >= 0) return this.module.shiftOf(chunkIndex) + tree.start(node) + index;
      }
    }
    return undefined;
  }

  /** The debug data that names a function's label or variable, unless the name is not that function's alone. */
  private debugDataNaming(name: string, within: Span): Mention[] {
    const sections = this.chunksIn(within).filter((index) => {
      const { tree, firstNode, endNode } = this.module.chunks[index];
      return tree.siblings(firstNode, endNode).some((node) => tree.kind(node) === Kind.Section);
    });
    const found = this.find(sections, name, (text) => text === name, within).filter(({ site }) => isInDebugData(site));
    return found.length > 0 && this.declarationsOf(name).length === 1 ? found : [];
  }

  private declarationsOf(name: string): Mention[] {
    const everywhere = { start: 0, end: this.module.length };
    return this.find(this.chunksIn(everywhere), name, (text) => text === name, everywhere).filter(isDeclaration);
  }

  private chunksIn({ start, end }: Span): number[] {
    const first = this.module.chunkAt(start);
    return Array.from({ length: this.module.chunkAt(end) - first + 1 }, (_, index) => first + index);
  }

  /** Only a chunk that holds such a name is checked again. */
  private find(chunks: number[], prefix: string, isSpelledSo: (text: string) => boolean, within: Span): Mention[] {
    return chunks.flatMap((chunkIndex) => {
      const { tree, start, end, firstNode, endNode } = this.module.chunks[chunkIndex];
      if (!tree.text.slice(start, end).includes(prefix)) return [];
      const shift = this.module.shiftOf(chunkIndex);
      const sites: Site[] = [];
      const path: NodeId[] = [];
      const visit = (first: NodeId, bound: NodeId): void => {
        for (let node = first; node < bound; node = tree.next(node)) {
          if (tree.end(node) + shift < within.start || tree.start(node) + shift > within.end) continue;
          if (tree.first(node) < tree.next(node)) {
            path.push(node);
            visit(tree.first(node), tree.next(node));
            path.pop();
          } else if (tree.text.startsWith(prefix, tree.start(node)) && isSpelledSo(tree.textOf(node))) {
            sites.push(new Site(this.module, chunkIndex, [...path, node]));
          }
        }
      };
      visit(firstNode, endNode);
      return this.resolve(sites.filter(canBeSymbol));
    });
  }

  /** The sites are of one chunk. */
  private resolve(sites: Site[]): Mention[] {
    if (sites.length === 0) return [];
    const { references, declared } = this.symbolsIn(sites[0].chunkIndex);
    const candidates = new Map<string, typeof declared>();
    return sites.flatMap((site): Mention[] => {
      const symbol = references.get(site.node);
      if (symbol) return [{ site, symbol: symbol.kind === "unknown" ? undefined : symbol }];
      // A prototype's parameter has a name that nothing can use.
      if (site.parentKind === Kind.Variable && site.tree.first(site.parent) === site.node) return [];
      if (isInDebugData(site)) return [{ site, symbol: undefined }];
      // The checker stops at an operand's first fault, and so may not have come to this name.
      const { text } = site;
      if (!candidates.has(text))
        candidates.set(
          text,
          declared.filter(({ symbol }) => answersTo(symbol, text)),
        );
      const at = site.start - site.shift;
      return [{ site, symbol: candidates.get(text)?.findLast(({ from, to }) => from <= at && at <= to)?.symbol }];
    });
  }
}
