import { findSpecialRegister } from "../isa/special-registers.ts";
import { Char, DIGIT } from "../syntax/characters.ts";
import type { NodeId, Tree } from "../syntax/tree.ts";
import { NO_WORD, WordTable } from "../syntax/word-table.ts";
import { type PtxSymbol, specialRegisterSymbol } from "./symbols.ts";

export const MODULE_DEPTH = 0;

/**
 * The names in scope at one point of a walk through a module. Names are numbered, and each number has its innermost
 * binding, so a lookup costs the same at any depth. `%r<N>` is one binding, on the stem `%r`.
 */
export class Scopes {
  depth = MODULE_DEPTH;
  private readonly words = new WordTable();
  // These are indexed by word.
  private readonly stems: number[] = [];
  private readonly numbers: number[] = [];
  private readonly singles: (PtxSymbol | undefined)[] = [];
  private readonly ranges: (PtxSymbol | undefined)[] = [];
  /** The single names in scope that are this stem and a number, outermost first. */
  private readonly numberedSingles: (PtxSymbol[] | undefined)[] = [];

  /** Everything in scope, outermost first. */
  readonly declared: PtxSymbol[] = [];
  private readonly scopeStarts: number[] = [];
  private restoredFrom: readonly PtxSymbol[] | undefined;
  private readonly specials = new Map<number, PtxSymbol | undefined>();

  wordOf(tree: Tree, name: NodeId): number {
    return this.wordAt(tree.bytes, tree.start(name), tree.end(name));
  }

  wordAt(bytes: Uint8Array, start: number, end: number): number {
    const word = this.words.find(bytes, start, end);
    return word === NO_WORD ? this.addWord(bytes, start, end) : word;
  }

  private addWord(bytes: Uint8Array, start: number, end: number): number {
    const digits = digitsStart(bytes, start, end);
    const number = numberAt(bytes, digits, end);
    this.stems.push(NO_WORD);
    this.numbers.push(number);
    this.singles.push(undefined);
    this.ranges.push(undefined);
    this.numberedSingles.push(undefined);
    const word = this.words.add(bytes, start, end);
    if (digits < end) this.stems[word] = this.wordAt(bytes, start, digits);
    return word;
  }

  lookup(word: number): PtxSymbol | undefined {
    const single = this.singles[word];
    const stem = this.stems[word];
    if (stem === NO_WORD) return single;
    const range = this.rangeHolding(stem, this.numbers[word]);
    return single !== undefined && (range === undefined || single.depth >= range.depth) ? single : range;
  }

  /**
   * The `%r<N>` that a name such as `%r12` belongs to, unless a single name might hide it. Most names are these,
   * and finding their few stems is much quicker than numbering them all.
   */
  lookupInRange(bytes: Uint8Array, start: number, end: number): PtxSymbol | undefined {
    const digits = digitsStart(bytes, start, end);
    const stem = bytes[start] === Char.Percent && digits < end ? this.words.find(bytes, start, digits) : NO_WORD;
    if (stem === NO_WORD || this.numberedSingles[stem]?.length) return undefined;
    return this.rangeHolding(stem, numberAt(bytes, digits, end));
  }

  private rangeHolding(stem: number, number: number): PtxSymbol | undefined {
    let range = this.ranges[stem];
    while (range !== undefined && number >= (range.count as number)) range = range.shadowed;
    return range;
  }

  /** The `%r<N>` in scope that is too short to include this name. */
  outgrownRange(word: number): PtxSymbol | undefined {
    return this.stems[word] === NO_WORD ? undefined : this.ranges[this.stems[word]];
  }

  /** For a name that `lookup` did not find. */
  specialRegister(word: number, tree: Tree, name: NodeId): PtxSymbol | undefined {
    if (!this.specials.has(word)) {
      const special = findSpecialRegister(tree.textOf(name));
      this.specials.set(word, special && specialRegisterSymbol(special));
    }
    return this.specials.get(word);
  }

  /** What this scope already holds under one of the symbol's names. */
  clashWith(symbol: PtxSymbol, word: number): PtxSymbol | undefined {
    const { count } = symbol;
    const found = count === undefined ? this.lookup(word) : this.ranges[word];
    if (found?.depth === this.depth) return found;
    if (count === undefined) return undefined;
    return this.numberedSingles[word]?.findLast(
      (other) => other.depth === this.depth && this.numbers[other.word] < count,
    );
  }

  declare(symbol: PtxSymbol, word: number): void {
    const bindings = symbol.count === undefined ? this.singles : this.ranges;
    symbol.word = word;
    symbol.depth = this.depth;
    symbol.shadowed = bindings[word];
    bindings[word] = symbol;
    this.numberedLike(symbol)?.push(symbol);
    this.declared.push(symbol);
  }

  private numberedLike({ word, count }: PtxSymbol): PtxSymbol[] | undefined {
    const stem = this.stems[word];
    if (count !== undefined || stem === NO_WORD) return undefined;
    this.numberedSingles[stem] ??= [];
    return this.numberedSingles[stem];
  }

  enter(): void {
    this.scopeStarts.push(this.declared.length);
    this.depth++;
  }

  leave(): void {
    this.dropFrom(this.scopeStarts.pop() as number);
    this.depth--;
  }

  /** Empties the module's scope. Words keep their numbers. */
  clear(): void {
    this.dropFrom(0);
    this.restoredFrom = undefined;
  }

  /** Makes the module's scope the first `count` of what an earlier walk declared, in as few steps as it can. */
  restore(globals: readonly PtxSymbol[], count: number): void {
    this.dropFrom(this.restoredFrom === globals ? count : 0);
    this.restoredFrom = globals;
    for (let i = this.declared.length; i < count; i++) this.declare(globals[i], globals[i].word);
  }

  /** `%r` for `%r12`; `NO_WORD` where the name does not end in a number. */
  stemOf(word: number): number {
    return this.stems[word];
  }

  private dropFrom(count: number): void {
    while (this.declared.length > count) {
      const symbol = this.declared.pop() as PtxSymbol;
      (symbol.count === undefined ? this.singles : this.ranges)[symbol.word] = symbol.shadowed;
      this.numberedLike(symbol)?.pop();
    }
  }
}

function digitsStart(bytes: Uint8Array, start: number, end: number): number {
  let at = end;
  while (at > start + 1 && DIGIT[bytes[at - 1]] !== 0) at--;
  return at;
}

function numberAt(bytes: Uint8Array, start: number, end: number): number {
  let number = 0;
  for (let at = start; at < end; at++) number = number * 10 + bytes[at] - Char.Zero;
  return number;
}
