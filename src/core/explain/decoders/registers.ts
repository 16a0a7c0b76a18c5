// Who writes and who reads each register of one function, or of a fragment's loose statements.
import { type Resolved, resolve } from "../../isa/binding.ts";
import { type Spelling, SpellingCache } from "../../isa/spelling.ts";
import { storageOf, variableSymbol } from "../../semantics/declarations.ts";
import { Scopes } from "../../semantics/scopes.ts";
import type { PtxSymbol } from "../../semantics/symbols.ts";
import type { Chunk } from "../../syntax/chunks.ts";
import { mnemonicOf } from "../../syntax/instruction.ts";
import { Kind } from "../../syntax/kinds.ts";
import { NO_NODE, type NodeId } from "../../syntax/tree.ts";
import { resized } from "../../syntax/word-table.ts";

export interface Site {
  readonly chunk: Chunk;
  readonly node: NodeId;
}

/** An instruction that matches a form. */
export interface Statement extends Site, Resolved {}

export interface Mention {
  /** Missing where the text is no known instruction. It may then do anything to the register, and counts as a write. */
  readonly statement?: Statement;
  readonly name: NodeId;
  /** The index of the role that holds the name. */
  readonly role: number;
  readonly writes: boolean;
  /** The statement's place in the text. */
  readonly order: number;
}

interface Register {
  /** In the order of the text. */
  readonly mentions: number[];
  /** The first two, once someone has asked. */
  writers?: Mention[];
}

const enum Cell {
  Name,
  Statement,
  Symbol,
  /** The mention of the same name before this one. */
  Earlier,
  PerMention,
}

const NONE = -1;
const NAME_IN_TEXT = /(?<![\w$.%])[A-Za-z_$%][\w$]*/g;

/**
 * One pass threads the mentions of each name on a list, and matches no instruction. A question then costs as much as
 * its register has mentions, however long the function is.
 */
export class Registers {
  private readonly scopes = new Scopes();
  private readonly spellings = new SpellingCache((spelling) => ({ spelling, written: writtenOperands(spelling) }));
  private readonly registers = new Map<string, Register>();
  /** By word. */
  private readonly lastMentions: number[] = [];
  // By statement.
  private readonly chunks: Chunk[] = [];
  private readonly nodes: NodeId[] = [];
  /** A mention is a position in these. A large function has a million, which plain arrays would make slow to collect. */
  private cells = new Int32Array(256 * Cell.PerMention);
  private used = 0;
  private readonly symbolIds = new Map<PtxSymbol | undefined, number>([[undefined, 0]]);

  static ofFunction({ chunk, node }: Site): Registers {
    const registers = new Registers();
    const { tree } = chunk;
    for (const part of tree.children(node)) {
      const kind = tree.kind(part);
      if (kind !== Kind.Returns && kind !== Kind.Parameters && kind !== Kind.Block) continue;
      registers.addStatements(chunk, tree.first(part), tree.next(part));
      // The caller has written the parameters.
      if (kind === Kind.Parameters) registers.addNames(chunk, part);
    }
    return registers;
  }

  static ofFragment(chunks: readonly Chunk[]): Registers {
    const registers = new Registers();
    for (const chunk of chunks) registers.addStatements(chunk, chunk.firstNode, chunk.endNode);
    return registers;
  }

  private addStatements(chunk: Chunk, first: NodeId, bound: NodeId): void {
    const { tree } = chunk;
    const { scopes } = this;
    for (let node = first; node < bound; node = tree.next(node)) {
      const kind = tree.kind(node);
      if (kind === Kind.Instruction) this.addNames(chunk, node);
      else if (kind === Kind.Unparsed) this.addUnparsed(chunk, node);
      else if (kind === Kind.Declaration) this.declare(chunk, node);
      else if (kind === Kind.Block) {
        scopes.enter();
        this.addStatements(chunk, tree.first(node), tree.next(node));
        scopes.leave();
      }
    }
  }

  private declare({ tree }: Chunk, declaration: NodeId): void {
    const storage = storageOf(tree, declaration);
    for (const node of tree.children(declaration)) {
      if (tree.kind(node) !== Kind.Variable) continue;
      const symbol = variableSymbol(tree, node, storage);
      this.symbolIds.set(symbol, this.symbolIds.size);
      this.scopes.declare(symbol, this.scopes.wordOf(tree, tree.first(node)));
    }
  }

  private addNames(chunk: Chunk, statement: NodeId): void {
    const { tree } = chunk;
    this.chunks.push(chunk);
    this.nodes.push(statement);
    for (let node = statement, bound = tree.next(statement); node < bound; node = tree.first(node)) {
      if (tree.kind(node) === Kind.Name) this.addMention(this.scopes.wordOf(tree, node), node);
    }
  }

  private addUnparsed(chunk: Chunk, node: NodeId): void {
    const { tree } = chunk;
    this.addNames(chunk, node);
    for (const { 0: name, index } of tree.textOf(node).matchAll(NAME_IN_TEXT)) {
      const start = tree.start(node) + index;
      this.addMention(this.scopes.wordAt(tree.bytes, start, start + name.length), NO_NODE);
    }
  }

  private addMention(word: number, name: NodeId): void {
    while (this.lastMentions.length <= word) this.lastMentions.push(NONE);
    const mention = this.used;
    if (mention === this.cells.length) this.cells = resized(this.cells, new Int32Array(2 * mention));
    this.cells[mention + Cell.Name] = name;
    this.cells[mention + Cell.Statement] = this.nodes.length - 1;
    this.cells[mention + Cell.Symbol] = this.symbolIds.get(this.scopes.lookup(word)) as number;
    this.cells[mention + Cell.Earlier] = this.lastMentions[word];
    this.lastMentions[word] = mention;
    this.used += Cell.PerMention;
  }

  /** The only instruction that writes the register, if it has no guard and comes before this use. */
  definitionOf(name: Site): Mention | undefined {
    const { register, order } = this.find(name);
    if (!register.writers) {
      register.writers = [];
      for (const index of register.mentions) {
        if (this.isSurelyRead(index)) continue;
        const mention = this.describe(index);
        if (mention.writes && register.writers.push(mention) > 1) break;
      }
    }
    const [writer, rival] = register.writers;
    return writer?.statement && !rival && writer.order < order && !isGuarded(writer.statement) ? writer : undefined;
  }

  /** Where a value that is written here is read, down the text until it is surely overwritten. */
  *readersAfter(name: Site): Generator<Mention> {
    const { register, order } = this.find(name);
    let last = Number.POSITIVE_INFINITY;
    for (const index of register.mentions) {
      if (this.cells[index + Cell.Statement] <= order) continue;
      if (this.cells[index + Cell.Statement] > last) return;
      const mention = this.describe(index);
      const { statement, role, writes } = mention;
      if (statement && role >= 0 && statement.match.roles[role].operand.access !== "write") yield mention;
      if (writes && !(statement && isGuarded(statement))) last = mention.order;
    }
  }

  private find({ chunk, node }: Site): { register: Register; order: number } {
    const word = this.scopes.wordOf(chunk.tree, node);
    let own = this.lastMentions[word] ?? NONE;
    while (
      own !== NONE &&
      (this.cells[own + Cell.Name] !== node || this.chunks[this.cells[own + Cell.Statement]] !== chunk)
    ) {
      own = this.cells[own + Cell.Earlier];
    }
    const symbol = this.cells[own + Cell.Symbol];
    const key = `${word} ${symbol}`;
    const register = this.registers.get(key) ?? { mentions: this.mentionsOf(word, symbol) };
    this.registers.set(key, register);
    return { register, order: this.cells[own + Cell.Statement] };
  }

  private mentionsOf(word: number, symbol: number): number[] {
    const mentions = [];
    for (let index = this.lastMentions[word] ?? NONE; index !== NONE; index = this.cells[index + Cell.Earlier]) {
      if (this.cells[index + Cell.Symbol] === symbol) mentions.push(index);
    }
    return mentions.reverse();
  }

  /** By its position alone, which spares matching each of a constant's many readers. */
  private isSurelyRead(index: number): boolean {
    const { tree } = this.chunks[this.cells[index + Cell.Statement]];
    const node = this.nodes[this.cells[index + Cell.Statement]];
    if (tree.kind(node) !== Kind.Instruction) return false;
    const mnemonic = mnemonicOf(tree, node);
    let operand = tree.next(mnemonic);
    for (let left = this.spellings.get(tree, mnemonic).written; left > 0 && operand < tree.next(node); left--) {
      operand = tree.next(operand);
    }
    return this.cells[index + Cell.Name] >= operand;
  }

  private describe(index: number): Mention {
    const name = this.cells[index + Cell.Name];
    const order = this.cells[index + Cell.Statement];
    const chunk = this.chunks[order];
    const node = this.nodes[order];
    const { tree } = chunk;
    const isInstruction = tree.kind(node) === Kind.Instruction;
    const resolved = isInstruction && resolve(tree, node, this.spellings.get(tree, mnemonicOf(tree, node)).spelling);
    if (!resolved) return { name, role: NONE, writes: true, order };
    const { match, nodes, distance } = resolved;
    const role = nodes.findIndex((operand) => operand !== NO_NODE && operand <= name && name < tree.next(operand));
    const writes = role >= 0 && match.roles[role].operand.access !== "read";
    return { statement: { chunk, node, match, nodes, distance }, name, role, writes, order };
  }
}

/** How many of the first operands hold all that any form writes. */
function writtenOperands({ matches }: Spelling): number {
  const counts = matches.map(({ roles }) => 1 + roles.findLastIndex(({ operand }) => operand.access !== "read"));
  return matches.length > 0 ? Math.max(...counts) : Number.POSITIVE_INFINITY;
}

function isGuarded({ chunk: { tree }, node }: Site): boolean {
  return tree.kind(tree.first(node)) === Kind.Guard;
}
