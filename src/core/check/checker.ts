import { Scopes } from "../semantics/scopes.ts";
import type { PtxSymbol } from "../semantics/symbols.ts";
import type { Chunk } from "../syntax/chunks.ts";
import { Kind } from "../syntax/kinds.ts";
import { assertModule, type Module } from "../syntax/module.ts";
import type { SyntaxProblem } from "../syntax/parser.ts";
import { NO_NODE } from "../syntax/tree.ts";
import { checkBindings } from "./bindings.ts";
import { Context } from "./context.ts";
import { type CheckOptions, environmentOf } from "./environment.ts";
import type { Finding } from "./findings.ts";
import { Inspector } from "./inspector.ts";
import { checkWholeModule } from "./module/whole-module.ts";
import { excuseMacros } from "./preprocessor.ts";
import { type ChunkResult, Report } from "./report.ts";
import { checkStatements } from "./statements.ts";

/** What checking one chunk gave, and what that rested on. */
interface Outcome extends ChunkResult {
  readonly declared: readonly PtxSymbol[];
  readonly dependencies: ReadonlyMap<number, PtxSymbol | undefined>;
}

/**
 * Checks one document again and again. A chunk is checked anew only if it is new, or if the header or a
 * module-level name that it uses has changed.
 */
export class Checker {
  private readonly scopes = new Scopes();
  private context: Context | undefined;
  private outcomes = new WeakMap<Chunk, Outcome>();

  constructor(private readonly remembers = true) {}

  check(module: Module, options: CheckOptions = {}): Report {
    assertModule(module);
    const environment = environmentOf(module, options);
    if (!this.context || JSON.stringify(environment) !== JSON.stringify(this.context.environment)) {
      this.context = new Context(environment, this.scopes);
      this.outcomes = new WeakMap();
    }
    const { context, scopes } = this;
    scopes.clear();
    const globalsBefore: number[] = [];
    const results = module.chunks.map((chunk) => {
      globalsBefore.push(scopes.declared.length);
      return this.reuse(chunk) ?? this.checkChunk(context, chunk);
    });
    const added = new Map<number, Finding[]>();
    for (const { chunkIndex, finding } of checkWholeModule(module, environment)) {
      if (!added.has(chunkIndex)) added.set(chunkIndex, [...results[chunkIndex].findings]);
      added.get(chunkIndex)?.push(finding);
    }
    for (const [index, findings] of added)
      results[index] = { findings: inSourceOrder(findings), uses: results[index].uses };
    const inspector = new Inspector(module, context, [...scopes.declared], globalsBefore);
    return new Report(module, excuseMacros(module, results), inspector);
  }

  private reuse(chunk: Chunk): ChunkResult | undefined {
    const outcome = this.outcomes.get(chunk);
    if (!outcome) return undefined;
    for (const [word, symbol] of outcome.dependencies) {
      if (!looksTheSame(symbol, this.scopes.lookup(word))) return undefined;
    }
    for (const symbol of outcome.declared) this.scopes.declare(symbol, symbol.word);
    return outcome;
  }

  private checkChunk(c: Context, chunk: Chunk): ChunkResult {
    const declaredBefore = this.scopes.declared.length;
    c.startChunk(chunk.tree, this.remembers ? new Map() : undefined);
    for (const problem of chunk.problems) reportSyntax(c, problem);
    checkStatements(c, chunk.firstNode, chunk.endNode);
    if (c.bound.size > 0) checkBindings(c, chunk);

    const findings = inSourceOrder(c.findings);
    const { dependencies, uses } = c;
    if (dependencies && !findings.some((finding) => refersElsewhere(finding, chunk))) {
      this.outcomes.set(chunk, { findings, uses, dependencies, declared: this.scopes.declared.slice(declaredBefore) });
    } else {
      this.outcomes.delete(chunk);
    }
    return { findings, uses };
  }
}

function inSourceOrder(findings: Finding[]): Finding[] {
  return findings.length > 1 ? findings.sort((a, b) => a.start - b.start) : findings;
}

function refersElsewhere({ message }: Finding, { tree, firstNode, endNode }: Chunk): boolean {
  if (typeof message === "string") return false;
  const { symbol } = message;
  return symbol.tree !== tree || symbol.node < firstNode || symbol.node >= endNode;
}

/** Editing a function's body makes a new symbol for it, which must not send all its callers back to be checked. */
function looksTheSame(before: PtxSymbol | undefined, now: PtxSymbol | undefined): boolean {
  return (
    before === now || (before?.kind === "function" && now?.kind === "function" && headerOf(before) === headerOf(now))
  );
}

function headerOf({ tree, node }: PtxSymbol): string | undefined {
  const body = tree?.child(node, Kind.Block) ?? NO_NODE;
  return tree?.text.slice(tree.start(node), body === NO_NODE ? tree.end(node) : tree.start(body) + 1);
}

function reportSyntax(c: Context, { code, start, end, message, isAtEnd }: SyntaxProblem): void {
  const { isFragment, isNewerThanTable } = c.environment;
  // A cut may fall inside a block, and just before the last semicolon.
  if (isFragment && (code === "unmatched-brace" || code === "unclosed-block" || isAtEnd)) return;
  const isLenient = code === "nul-character" || (code === "unknown-directive" && isNewerThanTable);
  c.report(isLenient ? "warning" : "error", code, start, end, message);
}
