import { readHeader } from "../check/environment.ts";
import type { Report } from "../check/report.ts";
import { type Requirements, requirementsOf } from "../check/requirements.ts";
import { summarizeTargets } from "../isa/support.ts";
import { TARGETS } from "../isa/targets.ts";
import type { Chunk } from "../syntax/chunks.ts";
import { Kind } from "../syntax/kinds.ts";
import type { Module } from "../syntax/module.ts";
import { memoize } from "./memo.ts";

export interface Summary {
  isFragment: boolean;
  version?: string;
  target?: string;
  kernels: number;
  instructions: number;
  problems: number;
  errors: number;
  warnings: number;
}

const tally = memoize(({ tree, firstNode, endNode }: Chunk) => {
  const counts = { kernels: 0, instructions: 0, versions: 0 };
  for (let node = firstNode; node < endNode; ) {
    const kind = tree.kind(node);
    if (kind === Kind.Instruction) counts.instructions++;
    else if (kind === Kind.Directive && tree.keyword(tree.first(node)).name === "version") counts.versions++;
    else if (kind === Kind.Function && tree.keyword(tree.child(node, Kind.Keyword)).name === "entry") {
      if (tree.child(node, Kind.Block) > node) counts.kernels++;
    }
    node = kind === Kind.Function || kind === Kind.Block ? tree.first(node) : tree.next(node);
  }
  return counts;
});

/** A text without `.version` is taken for a piece of a module. */
export function isFragment(module: Module): boolean {
  return !module.chunks.some((chunk) => tally(chunk).versions > 0);
}

export const summarize = memoize(({ module, length, counts }: Report): Summary => {
  const header = readHeader(module);
  const tallies = module.chunks.map(tally);
  const total = (key: "kernels" | "instructions") => tallies.reduce((sum, each) => sum + each[key], 0);
  return {
    isFragment: isFragment(module),
    version: header.get("version")?.[0],
    target: header.get("target")?.join(", "),
    kernels: total("kernels"),
    instructions: total("instructions"),
    problems: length,
    errors: counts.error,
    warnings: counts.warning,
  };
});

export interface RequirementsSummary extends Requirements {
  /** The targets in few words, such as "sm_80 and later". */
  targetRanges: string[];
  /** The target that `version` is the lowest for, unless that is any that will do. */
  forTarget?: string;
}

export const summarizeRequirements = memoize((report: Report): RequirementsSummary => {
  const requirements = requirementsOf(report);
  const targets = TARGETS.filter(({ name }) => requirements.targets.includes(name));
  const forTarget = targets.find((target) => target === report.inspector.environment.target)?.name;
  return { ...requirements, targetRanges: summarizeTargets(targets), forTarget };
});
