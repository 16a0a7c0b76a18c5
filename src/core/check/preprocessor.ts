// Text that is meant for the C preprocessor. Nothing is expanded; what an expansion could change is not reported.
import type { Module } from "../syntax/module.ts";
import type { Code } from "./codes.ts";
import type { Finding } from "./findings.ts";
import type { ChunkResult } from "./report.ts";

const WORD = /[A-Za-z_$%][\w$]*/g;
/** How the macros of a header that is not here are spelt, by custom. */
const LIKE_MACRO = /(?<![\w$%.:])[A-Z][A-Z\d_]+(?![\w$])/;
const FROM_BOTH_BRANCHES: readonly Code[] = ["duplicate-name", "conflicting-declaration", "header-order"];
const MOST_CONTEXT = 500;

const isDirective = ({ code }: Finding): boolean => code === "needs-preprocessor";

/** Keeps one warning for all the directives, and drops the findings on lines that use a macro. */
export function excuseMacros(module: Module, results: ChunkResult[]): ChunkResult[] {
  if (!results.some(({ findings }) => findings.some(isDirective))) return results;
  const directives = results.flatMap(({ findings }, i) =>
    findings.filter(isDirective).map(({ start, end }) => module.chunks[i].tree.text.slice(start, end)),
  );
  const definitions = directives.flatMap((line) => (/^#\s*define\b/.test(line) ? [line.match(WORD) ?? []] : []));
  const macros = new Set(definitions.map((words) => words[1]));
  const inBodies = new Set(definitions.flat());
  const hasInclude = directives.some((line) => /^#\s*include\b/.test(line));
  const hasBranches = directives.some((line) => /^#\s*el(?:se|if)/.test(line));

  let isFirst = true;
  const stays = (text: string, finding: Finding): boolean => {
    const { code, start, end } = finding;
    if (isDirective(finding)) {
      const wasFirst = isFirst;
      isFirst = false;
      return wasFirst;
    }
    if (hasBranches && FROM_BOTH_BRANCHES.includes(code)) return false;
    if (code === "missing-header") return !hasInclude;
    if (code === "undeclared") {
      const name = text.slice(start, end);
      if (inBodies.has(name) || inBodies.has(name.replace(/\d+$/, ""))) return false;
    }
    const before = text.slice(Math.max(start - MOST_CONTEXT, 0), start);
    const line = before.slice(before.lastIndexOf("\n") + 1) + text.slice(start, start + MOST_CONTEXT).split("\n")[0];
    const [statement] = line.split("//");
    return !(hasInclude && LIKE_MACRO.test(statement)) && !statement.match(WORD)?.some((word) => macros.has(word));
  };
  return results.map(({ findings, uses }, i) => ({
    findings: findings.filter((finding) => stays(module.chunks[i].tree.text, finding)),
    uses,
  }));
}
