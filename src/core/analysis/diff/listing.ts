// Statements as the diff sees them: canonical lines whose local names are blanked out and numbered apart.
import { findSpecialRegister } from "../../isa/special-registers.ts";
import { Printer } from "../../print/print.ts";
import type { Sink, TokenKind, Word } from "../../print/sinks.ts";
import { integerValue } from "../../semantics/constants.ts";
import { hasBody, labelSymbol, storageOf, variableSymbol } from "../../semantics/declarations.ts";
import { MODULE_DEPTH, Scopes } from "../../semantics/scopes.ts";
import type { PtxSymbol } from "../../semantics/symbols.ts";
import { Char } from "../../syntax/characters.ts";
import type { Chunk } from "../../syntax/chunks.ts";
import { Kind } from "../../syntax/kinds.ts";
import { NO_NODE, type NodeId, type Tree } from "../../syntax/tree.ts";

export interface TopLevel {
  readonly chunk: Chunk;
  readonly node: NodeId;
}

export interface Line {
  /** Only code is aligned. Labels and `.reg` declarations count through the code that uses them. */
  role: "code" | "parameter" | "label" | "registers";
  /** Without indentation. */
  text: string;
  shape: string;
  readonly indent: number;
  /** Indexes into the listing's names, and where each stands in `text`. */
  readonly names: number[];
  readonly columns: number[];
  readonly chunk: Chunk;
  /** In the chunk's tree. */
  readonly start: number;
  end: number;
}

/** A name whose spelling means nothing: one register, label, parameter or variable of a function. */
export interface LocalName {
  /** The label or the `.reg` declaration. */
  readonly line?: Line;
  /** Of a register. */
  readonly type?: string;
  /** For a label, the index of the code that it stands before. */
  readonly target?: number;
  /** Of a name that the text does not declare. */
  readonly spelling?: string;
}

export interface Listing {
  readonly lines: readonly Line[];
  readonly code: readonly Line[];
  readonly names: readonly LocalName[];
}

/** Registers and labels, as compilers name them, in a fragment that lacks their declarations. */
const UNDECLARED_LOCAL = /^(?:%[a-z_]|\$?L_*BB\d|\$L|BB\d+_)/i;

export const IGNORED = { comments: true, locations: true, debugSections: true };
const printer = new Printer("canonical", IGNORED);

export function listingOf(statements: readonly TopLevel[]): Listing {
  const sink = new ListingSink();
  for (const { chunk, node } of statements) sink.declareLabel(chunk.tree, node, chunk.endNode);
  for (const { chunk, node } of statements) {
    sink.chunk = chunk;
    printer.printChunk({ tree: chunk.tree, firstNode: node, endNode: chunk.tree.next(node) }, sink);
  }
  return sink.finish();
}

const opensScope = (kind: Kind) => kind === Kind.Block || kind === Kind.Function || kind === Kind.CallPrototype;

class ListingSink implements Sink {
  chunk!: Chunk;
  private readonly lines: Line[] = [];
  private readonly code: Line[] = [];
  private readonly scopes = new Scopes();
  private readonly path: NodeId[] = [];
  private line: Line | undefined;
  private indent = 0;
  /** By symbol, then by word, since all of `%r<N>` is one symbol. */
  private readonly indexes = new Map<PtxSymbol | undefined, Map<number, number>>();
  private readonly names: { symbol?: PtxSymbol; spelling: string }[] = [];
  private readonly declarations = new Map<PtxSymbol | undefined, LocalName>();

  finish(): Listing {
    const names = this.names.map(({ symbol, spelling }) =>
      symbol ? (this.declarations.get(symbol) ?? {}) : { spelling },
    );
    const used = new Set(names.map(({ line }: LocalName) => line));
    return { lines: this.lines.filter((line) => line.role !== "label" || used.has(line)), code: this.code, names };
  }

  declareLabel(tree: Tree, node: NodeId, bound: NodeId): void {
    if (tree.kind(node) === Kind.Label) this.declare(labelSymbol(tree, node, bound), tree);
  }

  private declare(symbol: PtxSymbol, tree: Tree): void {
    this.scopes.declare(symbol, this.scopes.wordOf(tree, symbol.nameNode));
  }

  enter(node: NodeId): void {
    const { tree } = this.chunk;
    const kind = tree.kind(node);
    const parent = this.path.at(-1) ?? NO_NODE;
    this.path.push(node);
    if (opensScope(kind)) this.scopes.enter();
    if (kind === Kind.Block) for (const child of tree.children(node)) this.declareLabel(tree, child, tree.next(node));
    if (kind === Kind.Declaration && parent !== NO_NODE && tree.kind(parent) !== Kind.Block) {
      this.current.role = "parameter";
    }
    if (kind === Kind.Variable && tree.kind(parent) === Kind.Declaration) {
      const symbol = variableSymbol(tree, node, storageOf(tree, parent));
      const line = this.current;
      if (symbol.kind === "register" && line.role !== "parameter") {
        line.role = "registers";
        this.declarations.set(symbol, { line, type: typeDeclaredBy(line) });
      }
      if (line.role === "registers" || this.scopes.depth > MODULE_DEPTH) this.declare(symbol, tree);
    }
  }

  leave(node: NodeId): void {
    const { tree } = this.chunk;
    this.path.pop();
    if (opensScope(tree.kind(node))) this.scopes.leave();
    if (this.line) this.line.end = tree.end(node);
  }

  private get current(): Line {
    if (this.line) return this.line;
    const { chunk, indent } = this;
    const { tree } = chunk;
    const node = this.path[this.path.length - 1];
    const last = this.lines.at(-1);
    const isClosing = last?.chunk === chunk && last.end > tree.start(node);
    const start = isClosing ? tree.end(node) - 1 : tree.start(node);
    this.line = { role: "code", text: "", shape: "", indent, names: [], columns: [], chunk, start, end: start + 1 };
    return this.line;
  }

  private write(text: string, shape = text): void {
    const line = this.current;
    line.text += text;
    line.shape += shape;
  }

  copy(kind: TokenKind, tree: Tree, start: number, end: number): void {
    const text = tree.text.slice(start, end);
    if (kind === "name") this.name(tree, text, this.scopes.wordAt(tree.bytes, start, end));
    else if (kind === "number") this.write(text, this.shapeOfNumber(tree, text));
    else this.word(kind, { text });
  }

  private shapeOfNumber(tree: Tree, literal: string): string {
    const isInteger = tree.kind(this.path[this.path.length - 1]) === Kind.Integer;
    // A suffix changes how a constant expression is evaluated.
    return isInteger && /^0.*[^U]$/.test(literal) ? String(integerValue(literal)) : literal.toLowerCase();
  }

  private name(tree: Tree, text: string, word: number): void {
    const parent = this.path[this.path.length - 2];
    const owner = tree.kind(parent);
    const line = this.current;
    const symbol = this.scopes.lookup(word);
    if (owner === Kind.Label) {
      line.role = "label";
      this.declarations.set(symbol, { line, target: this.code.length });
    }
    // Functions are paired before they are compared.
    if (line.role === "label" || line.role === "registers" || (owner === Kind.Function && hasBody(tree, parent))) {
      this.write(text, "");
    } else if (symbol || (UNDECLARED_LOCAL.test(text) && !findSpecialRegister(text))) {
      line.names.push(this.indexOf(symbol, word, text));
      line.columns.push(line.text.length);
      this.write(text, "\0");
    } else {
      this.write(text);
    }
  }

  private indexOf(symbol: PtxSymbol | undefined, word: number, spelling: string): number {
    const byWord = this.indexes.get(symbol) ?? new Map<number, number>();
    if (byWord.size === 0) this.indexes.set(symbol, byWord);
    if (!byWord.has(word)) byWord.set(word, this.names.push({ symbol, spelling }) - 1);
    return byWord.get(word) as number;
  }

  word(kind: TokenKind, { text }: Pick<Word, "text">): void {
    this.write(kind === "unparsed" || kind === "preprocessor" ? text.replace(/\s+/g, " ") : text);
  }

  mnemonic({ text }: Word): void {
    this.write(text);
  }

  punctuation(char: Char): void {
    const text = String.fromCharCode(char);
    // A new last parameter is no change to the one before it.
    this.write(text, char === Char.Comma && this.line?.role === "parameter" ? "" : text);
  }

  whitespace(char: Char, count: number): void {
    const { line } = this;
    if (char !== Char.Newline) {
      if (line) this.write(" ");
      else this.indent = count;
    } else if (line) {
      this.lines.push(line);
      if (isCode(line)) this.code.push(line);
      this.line = undefined;
    }
  }
}

export const isCode = ({ role }: Line): boolean => role === "code" || role === "parameter";

/** Such as `.reg .v2 .b32`. */
export const typeDeclaredBy = ({ text }: Line): string => /^(?:\.\S+ (?:\d+ )?)*/.exec(text)?.[0] ?? "";
