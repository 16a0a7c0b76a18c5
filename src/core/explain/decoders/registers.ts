// Who writes and who reads each register of one function, or of a fragment's loose statements.
import { type Resolved, resolve } from "../../isa/binding.ts";
import { SpellingCache } from "../../isa/spelling.ts";
import { storageOf, variableSymbol } from "../../semantics/declarations.ts";
import { Scopes } from "../../semantics/scopes.ts";
import type { PtxSymbol } from "../../semantics/symbols.ts";
import type { Chunk } from "../../syntax/chunks.ts";
import { mnemonicOf } from "../../syntax/instruction.ts";
import { Kind } from "../../syntax/kinds.ts";
import { NO_NODE, type NodeId } from "../../syntax/tree.ts";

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

const NONE = -1;
const NAME_IN_TEXT = /(?<![\w$.%])[A-Za-z_$%][\w$]*/g;

/**
 * One pass threads the mentions of each name on a list, and matches no instruction. A question then costs as much as
 * its register has mentions, however long the function is.
 */
export class Registers {
  private readonly scopes = new Scopes();
  private readonly spellings = new SpellingCache((spelling) => spelling);
  private readonly registers = new Map<number, Map<PtxSymbol | undefined, Register>>();
  /** By word. */
  private readonly lastMentions: number[] = [];
  // By statement.
  private readonly chunks: Chunk[] = [];
  private readonly nodes: NodeId[] = [];
  // By mention.
  private readonly names: NodeId[] = [];
  private readonly owners: number[] = [];
  private readonly symbols: (PtxSymbol | undefined)[] = [];
  private readonly earlier: number[] = [];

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
      this.scopes.declare(variableSymbol(tree, node, storage), this.scopes.wordOf(tree, tree.first(node)));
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
    this.earlier.push(this.lastMentions[word]);
    this.lastMentions[word] = this.names.length;
    this.names.push(name);
    this.owners.push(this.nodes.length - 1);
    this.symbols.push(this.scopes.lookup(word));
  }

  /** The only instruction that writes the register, if it has no guard and comes before this use. */
  definitionOf(name: Site): Mention | undefined {
    const { register, order } = this.find(name);
    if (!register.writers) {
      register.writers = [];
      for (const index of register.mentions) {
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
      if (this.owners[index] <= order) continue;
      if (this.owners[index] > last) return;
      const mention = this.describe(index);
      const { statement, role, writes } = mention;
      if (statement && role >= 0 && statement.match.roles[role].operand.access !== "write") yield mention;
      if (writes && !(statement && isGuarded(statement))) last = mention.order;
    }
  }

  private find({ chunk, node }: Site): { register: Register; order: number } {
    const word = this.scopes.wordOf(chunk.tree, node);
    let own = this.lastMentions[word] ?? NONE;
    while (own !== NONE && (this.names[own] !== node || this.chunks[this.owners[own]] !== chunk)) {
      own = this.earlier[own];
    }
    const symbol = this.symbols[own];
    const namesakes = this.registers.get(word) ?? new Map<PtxSymbol | undefined, Register>();
    const register = namesakes.get(symbol) ?? { mentions: this.mentionsOf(word, symbol) };
    this.registers.set(word, namesakes.set(symbol, register));
    return { register, order: this.owners[own] };
  }

  private mentionsOf(word: number, symbol: PtxSymbol | undefined): number[] {
    const mentions = [];
    for (let index = this.lastMentions[word] ?? NONE; index !== NONE; index = this.earlier[index]) {
      if (this.symbols[index] === symbol) mentions.push(index);
    }
    return mentions.reverse();
  }

  private describe(index: number): Mention {
    const name = this.names[index];
    const order = this.owners[index];
    const chunk = this.chunks[order];
    const node = this.nodes[order];
    const { tree } = chunk;
    const isInstruction = tree.kind(node) === Kind.Instruction;
    const resolved = isInstruction && resolve(tree, node, this.spellings.get(tree, mnemonicOf(tree, node)));
    if (!resolved) return { name, role: NONE, writes: true, order };
    const { match, nodes, distance } = resolved;
    const role = nodes.findIndex((operand) => operand !== NO_NODE && operand <= name && name < tree.next(operand));
    const writes = role >= 0 && match.roles[role].operand.access !== "read";
    return { statement: { chunk, node, match, nodes, distance }, name, role, writes, order };
  }
}

function isGuarded({ chunk: { tree }, node }: Site): boolean {
  return tree.kind(tree.first(node)) === Kind.Guard;
}
