import { listNeeds, type Needs } from "../isa/gates.ts";
import { SpellingCache } from "../isa/spelling.ts";
import { MODULE_DEPTH, type Scopes } from "../semantics/scopes.ts";
import type { PtxSymbol } from "../semantics/symbols.ts";
import { NO_NODE, type NodeId, type Tree } from "../syntax/tree.ts";
import { boundSymbols } from "./bindings.ts";
import type { Sightings } from "./chunk-symbols.ts";
import type { Code } from "./codes.ts";
import type { Environment } from "./environment.ts";
import type { FeatureUse, Finding, Message, Severity } from "./findings.ts";
import { gateVerdicts } from "./gates.ts";
import { judgeMnemonic, type MnemonicVerdict } from "./mnemonics.ts";

/** The state of a walk through a module, and the steps that all rules share. */
export class Context {
  tree!: Tree;
  /** Those of the current chunk. */
  findings: Finding[] = [];
  /** The module-level names that the current chunk looked for, and what it found. */
  dependencies: Map<number, PtxSymbol | undefined> | undefined = undefined;
  /** The first use in the current chunk of each gated feature. */
  uses: FeatureUse[] = [];
  /** Set for a walk that is to tell what each name means. */
  sightings: Sightings | undefined = undefined;
  /** The `Function` being checked. */
  function: NodeId = NO_NODE;
  /** Whether registers and labels must be declared here. In a fragment, only a complete function requires it. */
  requiresLocals = true;
  /** Whether variables and functions must be declared. */
  readonly requiresGlobals: boolean;
  /** The current instruction's, for messages. */
  mnemonic = "";
  isGuarded = false;
  /** The operands of inline asm, by name. */
  readonly bound: ReadonlyMap<string, PtxSymbol>;
  readonly mnemonics: SpellingCache<MnemonicVerdict>;
  /** The chunk, known by its `uses`, in which some gates were last found open. */
  private readonly passedIn = new WeakMap<object, FeatureUse[]>();

  constructor(
    readonly environment: Environment,
    readonly scopes: Scopes,
  ) {
    this.requiresGlobals = !environment.isFragment;
    this.bound = boundSymbols(environment.bindings);
    this.mnemonics = new SpellingCache((spelling) => judgeMnemonic(spelling, environment));
  }

  startChunk(tree: Tree, dependencies?: Context["dependencies"]): void {
    this.tree = tree;
    this.findings = [];
    this.uses = [];
    this.dependencies = dependencies;
    this.requiresLocals = false;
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
    if (!needs || this.passedIn.get(needs) === this.uses) return;
    const use = {
      needs: listNeeds(needs),
      subjectOf: () => subject,
      start: this.tree.start(node),
      end: this.tree.end(node),
    };
    const verdicts = gateVerdicts(use.needs, use.subjectOf, this.environment);
    for (const { severity, code, message, gates } of verdicts)
      this.findings.push({ severity, code, start: use.start, end: use.end, message, gates });
    if (verdicts.length === 0) this.passedIn.set(needs, this.uses);
    this.uses.push(use);
  }

  /** What a name means here. Every rule looks names up this way, so that the chunk's dependencies are known. */
  lookup(name: NodeId): PtxSymbol | undefined {
    const { tree } = this;
    const inRange = this.scopes.lookupInRange(tree.bytes, tree.start(name), tree.end(name));
    const symbol = inRange !== undefined && inRange.depth > MODULE_DEPTH ? inRange : this.lookupWord(name);
    if (this.sightings !== undefined && symbol !== undefined) this.sightings.references.set(name, symbol);
    return symbol;
  }

  private lookupWord(name: NodeId): PtxSymbol | undefined {
    const word = this.scopes.wordOf(this.tree, name);
    const symbol = this.scopes.lookup(word);
    if (symbol !== undefined && symbol.depth > MODULE_DEPTH) return symbol;
    this.dependOn(word);
    const found = symbol ?? this.scopes.specialRegister(word, this.tree, name);
    return found ?? (this.bound.size > 0 ? this.bound.get(this.tree.textOf(name)) : undefined);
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
    // A repeated range that adds no name would only lengthen every search.
    const addsNothing = symbol.count !== undefined && (clash?.count ?? -1) >= symbol.count && clash?.kind !== "unknown";
    if (addsNothing) symbol.word = word;
    else this.scopes.declare(symbol, word);
    this.sightings?.references.set(symbol.nameNode, symbol);
    this.sightings?.declarations.push(symbol);
    return clash?.kind === "unknown" ? undefined : clash;
  }
}
