import { listNeeds, type Needs } from "../isa/gates.ts";
import { SpellingCache } from "../isa/spelling.ts";
import { MODULE_DEPTH, type Scopes } from "../semantics/scopes.ts";
import type { PtxSymbol } from "../semantics/symbols.ts";
import { NO_NODE, type NodeId, type Tree } from "../syntax/tree.ts";
import type { Code } from "./codes.ts";
import type { Environment } from "./environment.ts";
import type { Finding, Message, Severity } from "./findings.ts";
import { gateVerdicts } from "./gates.ts";
import { judgeMnemonic, type MnemonicVerdict } from "./mnemonics.ts";

/** The state of a walk through a module, and the steps that all rules share. */
export class Context {
  tree!: Tree;
  /** Those of the current chunk. */
  findings: Finding[] = [];
  /** The module-level names that the current chunk looked for, and what it found. */
  dependencies: Map<number, PtxSymbol | undefined> | undefined = undefined;
  /** The `Function` being checked. */
  function: NodeId = NO_NODE;
  /** Whether registers and labels must be declared here. In a fragment, only a complete function requires it. */
  requiresLocals = true;
  /** Whether variables and functions must be declared. */
  readonly requiresGlobals: boolean;
  /** The current instruction's, for messages. */
  mnemonic = "";
  isGuarded = false;
  readonly mnemonics: SpellingCache<MnemonicVerdict>;

  constructor(
    readonly environment: Environment,
    readonly scopes: Scopes,
  ) {
    this.requiresGlobals = !environment.isFragment;
    this.mnemonics = new SpellingCache((spelling) => judgeMnemonic(spelling, environment));
  }

  report(severity: Severity, code: Code, start: number, end: number, message: Message): void {
    this.findings.push({ severity, code, start, end, message });
  }

  error(code: Code, node: NodeId, message: Message): void {
    this.report("error", code, this.tree.start(node), this.tree.end(node), message);
  }

  warn(code: Code, node: NodeId, message: Message): void {
    this.report("warning", code, this.tree.start(node), this.tree.end(node), message);
  }

  /** `mark` is an earlier length of `findings`. */
  hasErrorsSince(mark: number): boolean {
    for (let i = mark; i < this.findings.length; i++) if (this.findings[i].severity === "error") return true;
    return false;
  }

  /** Reports the gates that the module's version and target do not pass. `subject` starts the sentence. */
  require(needs: Needs, node: NodeId, subject: string): void {
    if (!needs) return;
    for (const { severity, code, message } of gateVerdicts(listNeeds(needs), () => subject, this.environment)) {
      this.report(severity, code, this.tree.start(node), this.tree.end(node), message);
    }
  }

  /** What a name means here. Every rule looks names up this way, so that the chunk's dependencies are known. */
  lookup(name: NodeId): PtxSymbol | undefined {
    const word = this.scopes.wordOf(this.tree, name);
    const symbol = this.scopes.lookup(word);
    if (symbol !== undefined && symbol.depth > MODULE_DEPTH) return symbol;
    this.dependOn(word);
    return symbol ?? this.scopes.specialRegister(word, this.tree, name);
  }

  dependOn(word: number): void {
    if (this.dependencies && !this.dependencies.has(word)) this.dependencies.set(word, this.scopes.lookup(word));
  }

  /** Puts a symbol in the current scope, and gives the one that it clashes with there. */
  declare(symbol: PtxSymbol): PtxSymbol | undefined {
    const word = this.scopes.wordOf(this.tree, symbol.nameNode);
    if (this.scopes.depth === MODULE_DEPTH) {
      // A clash of ranges involves more names than one lookup could record.
      if (symbol.count === undefined) this.dependOn(word);
      else this.dependencies = undefined;
    }
    const clash = this.scopes.clashWith(symbol, word);
    this.scopes.declare(symbol, word);
    return clash?.kind === "unknown" ? undefined : clash;
  }
}
