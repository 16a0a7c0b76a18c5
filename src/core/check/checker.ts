import { Scopes } from "../semantics/scopes.ts";
import type { PtxSymbol } from "../semantics/symbols.ts";
import type { Chunk } from "../syntax/chunks.ts";
import { Kind } from "../syntax/kinds.ts";
import type { Module } from "../syntax/module.ts";
import type { SyntaxProblem } from "../syntax/parser.ts";
import { NO_NODE } from "../syntax/tree.ts";
import { Context } from "./context.ts";
import { type CheckOptions, type Environment, environmentOf } from "./environment.ts";
import type { Diagnostic, Finding } from "./findings.ts";
import { checkHeader } from "./header.ts";
import { Report } from "./report.ts";
import { checkStatements } from "./statements.ts";

/** What checking one chunk gave, and what that rested on. */
interface Outcome {
  readonly findings: readonly Finding[];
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
    const environment = environmentOf(module, options);
    if (!this.context || JSON.stringify(environment) !== JSON.stringify(this.context.environment)) {
      this.context = new Context(environment, this.scopes);
      this.outcomes = new WeakMap();
    }
    const { context } = this;
    this.scopes.clear();
    const findings = module.chunks.map((chunk) => this.reuse(chunk) ?? this.checkChunk(context, chunk));
    for (const { chunkIndex, finding } of checkHeader(module, environment)) {
      findings[chunkIndex] = inSourceOrder([...findings[chunkIndex], finding]);
    }
    return new Report(module, findings);
  }

  private reuse(chunk: Chunk): readonly Finding[] | undefined {
    const outcome = this.outcomes.get(chunk);
    if (!outcome) return undefined;
    for (const [word, symbol] of outcome.dependencies) {
      if (!looksTheSame(symbol, this.scopes.lookup(word))) return undefined;
    }
    for (const symbol of outcome.declared) this.scopes.declare(symbol, symbol.word);
    return outcome.findings;
  }

  private checkChunk(c: Context, chunk: Chunk): readonly Finding[] {
    const declaredBefore = this.scopes.declared.length;
    c.tree = chunk.tree;
    c.findings = chunk.problems.flatMap((problem) => toFinding(problem, c.environment));
    c.dependencies = this.remembers ? new Map() : undefined;
    c.requiresLocals = false;
    checkStatements(c, chunk.firstNode, chunk.endNode);

    const findings = inSourceOrder(c.findings);
    const { dependencies } = c;
    if (dependencies && !findings.some((finding) => refersElsewhere(finding, chunk))) {
      this.outcomes.set(chunk, { findings, dependencies, declared: this.scopes.declared.slice(declaredBefore) });
    } else {
      this.outcomes.delete(chunk);
    }
    return findings;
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

function toFinding(problem: SyntaxProblem, { isFragment, isNewerThanTable }: Environment): Finding[] {
  const { code } = problem;
  // A cut may fall inside a block, and just before the last semicolon.
  if (isFragment && (code === "unmatched-brace" || code === "unclosed-block" || problem.isAtEnd)) return [];
  const isLenient = code === "nul-character" || (code === "unknown-directive" && isNewerThanTable);
  return [{ ...problem, severity: isLenient ? "warning" : "error" }];
}

export function check(module: Module, options?: CheckOptions): Diagnostic[] {
  return new Checker(false).check(module, options).diagnostics();
}
