import type { Fix } from "../check/findings.ts";
import type { Report } from "../check/report.ts";
import { Kind } from "../syntax/kinds.ts";
import { HeaderFixer } from "./header.ts";
import { fixMnemonic } from "./mnemonics.ts";
import { fixUndeclared } from "./names.ts";
import { doubleColons, rewriteKeyword, rewriteNegativeOffset, rewriteOperand } from "./rewrites.ts";
import { Site } from "./site.ts";

/** Enough to exchange one modifier or one type, and no more. */
const ONE_CHANGE = 1.4;
/** Longer statements are tables of data, which each trial would parse again. */
const LONGEST_STATEMENT = 20_000;

/** Finds the quick fixes for a report's findings. Each is tried on the statement, or worked out from the gates. */
export class Fixer {
  private headerFixer: HeaderFixer | undefined;

  constructor(readonly report: Report) {}

  private get header(): HeaderFixer {
    this.headerFixer ??= new HeaderFixer(this.report);
    return this.headerFixer;
  }

  fixesFor(index: number): Fix[] {
    const site = new Site(this.report, index);
    const { code, gates = [], severity } = site.finding;
    switch (code) {
      case "missing-semicolon":
        return [site.fix("Add the `;`", site.replacing(";"))];
      case "missing-comma":
        return [site.fix("Add the `,`", site.replacing(","))];
      case "missing-brace":
        return [site.fix("Add the `{`", site.replacing("\n{"))];
      case "nul-character":
        return [site.fix("Remove the NUL", site.replacing(""))];
      case "missing-header":
        return this.header.addHeader(site);
      case "unknown-version":
        return severity === "error" ? this.header.fixUnknownVersion() : [];
      case "unknown-target":
        return this.header.fixUnknownTarget(site);
      case "needs-version":
      case "needs-target":
        return this.header.open(gates);
      case "removed":
        return [...fixStatement(site), ...this.header.open(gates)];
      default:
        return fixStatement(site);
    }
  }
}

function fixStatement(site: Site): Fix[] {
  const { tree, statement, kind } = site;
  if (kind === undefined || tree.end(statement) - tree.start(statement) > LONGEST_STATEMENT) return [];
  const respelt = (limit?: number): Fix[] => (kind === Kind.Instruction ? fixMnemonic(site, limit) : []);
  if (![Kind.Instruction, Kind.Unparsed, Kind.Declaration, Kind.Directive].includes(kind)) return [];
  switch (site.finding.code) {
    case "unknown-opcode":
    case "illegal-modifier":
    case "missing-modifier":
    case "repeated-modifier":
    case "conflicting-modifiers":
    case "modifier-order":
    case "removed":
      return respelt();
    case "undocumented":
    case "operand-count":
    case "operand-value":
    case "vector-length":
    case "state-space":
      return respelt(ONE_CHANGE);
    case "operand-type":
    case "operand-kind":
    case "bad-literal":
    case "bad-initializer":
      return [...rewriteOperand(site), ...respelt(ONE_CHANGE)];
    case "bad-constant":
      return rewriteNegativeOffset(site);
    case "undeclared":
      return fixUndeclared(site);
    case "unknown-directive":
    case "syntax":
      return [...rewriteKeyword(site), ...doubleColons(site)];
    default:
      return [];
  }
}
