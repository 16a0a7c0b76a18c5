import { type Gate, type Need, passes, reaches, type Since } from "../isa/gates.ts";
import { findTarget, includesFeaturesOf, type Target } from "../isa/targets.ts";
import { listOf } from "../isa/values.ts";
import { formatVersion } from "../isa/versions.ts";
import type { Code } from "./codes.ts";
import type { Environment } from "./environment.ts";
import type { Severity } from "./findings.ts";

export interface GateVerdict {
  readonly severity: Severity;
  readonly code: Code;
  readonly message: string;
  readonly need: Need;
  readonly gates: readonly Gate[];
}

/** At most one verdict of each kind: the highest version, and the narrowest target. */
export function gateVerdicts(
  needs: readonly Need[],
  subjectOf: (need: Need) => string,
  environment: Environment,
): GateVerdict[] {
  const worst = new Map<Code, { verdict: GateVerdict; rank: number }>();
  for (const need of needs) {
    for (const { code, rank, predicate } of complaintsAbout(need.gate, environment)) {
      if (rank <= (worst.get(code)?.rank ?? -1)) continue;
      const severity = code === "undocumented" ? "warning" : "error";
      worst.set(code, {
        verdict: {
          severity,
          code,
          message: `${subjectOf(need)} ${predicate}`,
          need,
          gates: needs.map(({ gate }) => gate),
        },
        rank,
      });
    }
  }
  return [...worst.values()].map(({ verdict }) => verdict);
}

interface Complaint {
  readonly code: Code;
  readonly rank: number;
  /** The sentence, less its subject. */
  readonly predicate: string;
}

function complaintsAbout(gate: Gate, { version, target, overridden }: Environment): Complaint[] {
  if (gate.kind === "undocumented") {
    return [{ code: "undocumented", rank: 0, predicate: "is not in the PTX manual, although ptxas takes it." }];
  }
  if (passes(gate, version, target)) return [];
  if (gate.kind === "removed") {
    const where = gate.target ? ` for \`${gate.target.name}\` and later` : "";
    const what =
      gate.version > 100 ? `was removed${where} in PTX ISA ${formatVersion(gate.version)}` : `is not allowed${where}`;
    return [{ code: "removed", rank: 0, predicate: `${what}.${gate.advice ? ` ${gate.advice}` : ""}` }];
  }

  const options = gate.kind === "anyOf" ? gate.options : [gate];
  const reaching = options.filter((option) => !target || reaches(option, target));
  const complaints: Complaint[] = [];
  if (target && reaching.length === 0) complaints.push(targetComplaint(options, target, overridden.includes("target")));
  const lowest = Math.min(...(reaching.length > 0 ? reaching : options).map((option) => option.version));
  if (version !== undefined && version < lowest) {
    const actual = overridden.includes("version") ? "it is being checked for" : "the module's `.version` is";
    const predicate = `needs PTX ISA ${formatVersion(lowest)} or later, but ${actual} ${formatVersion(version)}.`;
    complaints.push({ code: "needs-version", rank: lowest, predicate });
  }
  return complaints;
}

/** Leaves out a target that another stands for: `sm_90` beside `sm_89`, `sm_100a` beside the `sm_100f` family. */
export function describeTargets(origins: readonly Target[]): string {
  const distinct = [...new Set(origins)];
  const widest = distinct.filter((origin) => !distinct.some((other) => covers(other, origin)));
  const named = (suffix: string): string[] =>
    widest.filter((origin) => origin.suffix === suffix).map(({ name }) => `\`${name}\``);
  const families = named("f");
  const phrases = [...named("").map((name) => `${name} or later`), ...named("a")];
  if (families.length > 0) phrases.push(`the ${listOf(families, "or")} family`);
  return listOf(phrases, "or");
}

const covers = (wider: Target, other: Target): boolean =>
  includesFeaturesOf(other, wider) && !includesFeaturesOf(wider, other);

function targetComplaint(options: readonly Since[], target: Target, isOverridden: boolean): Complaint {
  const origins = options.flatMap((option) => option.targets);
  const code = "needs-target";
  const actual = `${isOverridden ? "it is being checked for" : "the module's `.target` is"} \`${target.name}\``;
  if (origins.some(({ suffix }) => suffix === "")) {
    const rank = Math.min(...origins.map(({ capability }) => capability));
    return { code, rank, predicate: `needs ${describeTargets(origins)}, but ${actual}.` };
  }
  const specific = findTarget(`sm_${target.capability}a`);
  const isNewer = origins.every(({ capability }) => capability < target.capability);
  let why = isNewer ? `a newer target such as \`${target.name}\` does not include it` : actual;
  if (specific && origins.some((origin) => includesFeaturesOf(specific, origin))) {
    why = `${actual}, which lacks the extra features of \`${specific.name}\``;
  }
  return { code, rank: 1000 - origins.length, predicate: `runs on ${describeTargets(origins)} only; ${why}.` };
}
