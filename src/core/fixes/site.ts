import type { Finding, Fix } from "../check/findings.ts";
import type { Report } from "../check/report.ts";
import type { Chunk } from "../syntax/chunks.ts";
import type { TextEdit } from "../syntax/edit.ts";
import { Kind } from "../syntax/kinds.ts";
import { lastAtOrBefore, NO_NODE, type NodeId, type Tree } from "../syntax/tree.ts";

/** How an edited statement fares. */
export const enum Outcome {
  Clean,
  /** The fault is gone; others that it had, or that it hid, remain. */
  Mended,
  Faulty,
}

const CONTAINERS = [Kind.Function, Kind.Block, Kind.Section];

/** A function may have a fault in each of its many statements, so they are listed once and searched by halving. */
const statementLists = new WeakMap<Chunk, { nodes: NodeId[]; starts: number[] }>();

function statementAt(chunk: Chunk, offset: number): NodeId {
  const { tree, firstNode, endNode } = chunk;
  let list = statementLists.get(chunk);
  if (!list) {
    const nodes = [];
    for (
      let node = firstNode;
      node < endNode;
      node = CONTAINERS.includes(tree.kind(node)) ? tree.first(node) : tree.next(node)
    ) {
      if (tree.kind(node) !== Kind.Comment) nodes.push(node);
    }
    list = { nodes, starts: nodes.map((node) => tree.start(node)) };
    statementLists.set(chunk, list);
  }
  return list.nodes[lastAtOrBefore(list.starts, offset)] ?? NO_NODE;
}

/** One finding in its statement, and the means to try an edit of that statement. Offsets count in the chunk's tree. */
export class Site {
  readonly finding: Finding;
  readonly chunkIndex: number;
  readonly tree: Tree;
  readonly statement: NodeId;
  private before: readonly Finding[] | undefined;

  constructor(
    readonly report: Report,
    index: number,
  ) {
    this.finding = report.findings[index];
    this.chunkIndex = report.chunkIndexes[index];
    const chunk = report.module.chunks[this.chunkIndex];
    this.tree = chunk.tree;
    this.statement = statementAt(chunk, this.finding.start);
  }

  /** The underlined text. */
  get text(): string {
    return this.tree.text.slice(this.finding.start, this.finding.end);
  }

  get kind(): Kind | undefined {
    return this.statement === NO_NODE ? undefined : this.tree.kind(this.statement);
  }

  replacing(text: string): TextEdit {
    return { start: this.finding.start, end: this.finding.end, text };
  }

  /** `edits` lie within the statement, in order. `declarations` are put before it. */
  try(edits: readonly TextEdit[], declarations = ""): Outcome {
    this.before ??= this.findingsAfter([], "");
    const after = this.findingsAfter(edits, declarations);
    const { code, severity } = this.finding;
    const count = (findings: readonly Finding[], wanted: string): number =>
      findings.filter((each) => each.code === wanted).length;
    if (count(after, code) >= count(this.before, code)) return Outcome.Faulty;
    const news = after.filter((each) => count(after, each.code) > count(this.before ?? [], each.code));
    if (news.some((each) => each.code === "undocumented" || (each.severity === "error" && severity !== "error")))
      return Outcome.Faulty;
    if (!after.some((each) => each.severity === "error")) return Outcome.Clean;
    // Only a fault in the mnemonic or the syntax hides others.
    return news.some((each) => each.severity === "error" && !(HIDES_OTHERS.test(code) && !HIDES_OTHERS.test(each.code)))
      ? Outcome.Faulty
      : Outcome.Mended;
  }

  misfitsOperands(edits: readonly TextEdit[]): boolean {
    return this.findingsAfter(edits, "").some(
      ({ code, severity }) => severity === "error" && /^operand-|vector-length/.test(code),
    );
  }

  private findingsAfter(edits: readonly TextEdit[], declarations: string): Finding[] {
    const { tree, statement, report } = this;
    const start = tree.start(statement);
    const text = edits.reduceRight(
      (result, edit) => result.slice(0, edit.start - start) + edit.text + result.slice(edit.end - start),
      tree.textOf(statement),
    );
    const requiresLocals = !report.inspector.environment.isFragment || this.finding.code === "undeclared";
    const findings = report.inspector.tryAt(this.chunkIndex, start, declarations + text, requiresLocals);
    return findings.filter(({ code }) => code !== "missing-semicolon" || this.kind !== Kind.Instruction);
  }

  fix(title: string, ...edits: TextEdit[]): Fix {
    const shift = this.report.module.shiftOf(this.chunkIndex);
    return { title, edits: edits.map(({ start, end, text }) => ({ start: start + shift, end: end + shift, text })) };
  }
}

const HIDES_OTHERS = /opcode|modifier|syntax|literal|directive/;

export interface Candidate {
  readonly title: string;
  readonly edits: readonly TextEdit[];
}

/** The first few candidates that leave the statement clean, or else the first that mends it. */
export function verified(site: Site, candidates: Iterable<Candidate>, most = 3): Fix[] {
  const clean: Fix[] = [];
  let mended: Fix | undefined;
  for (const { title, edits } of candidates) {
    const outcome = site.try(edits);
    if (outcome === Outcome.Mended) mended ??= site.fix(title, ...edits);
    if (outcome === Outcome.Clean && clean.push(site.fix(title, ...edits)) === most) break;
  }
  return clean.length === 0 && mended ? [mended] : clean;
}
