import { type Gate, passes, reaches, type Since } from "../isa/gates.ts";
import { lowestVersion, supportFor } from "../isa/support.ts";
import { TARGETS, type Target } from "../isa/targets.ts";
import {
  CUDA_RELEASES,
  formatVersion,
  LATEST_VERSION,
  VERSIONS,
  type Version,
  type VersionName,
} from "../isa/versions.ts";
import { Kind } from "../syntax/kinds.ts";
import { assertModule, type Module } from "../syntax/module.ts";
import { Checker } from "./checker.ts";
import { type CheckOptions, readHeader } from "./environment.ts";
import { describeTargets } from "./gates.ts";
import type { Report } from "./report.ts";

/** The first place that uses a feature. */
export interface Reason {
  /** Whether it sets the lowest version, or narrows the targets. */
  kind: "version" | "target";
  message: string;
  start: number;
  end: number;
  line: number;
  column: number;
}

export interface Requirements {
  /** The lowest `.version` for the module's target; without one, or where it will not do, for any target that will. */
  version: string;
  /** The first CUDA release that has this version. */
  cuda: string;
  /** Every `.target` that the module could have, at some version. Empty where its features rule each other out. */
  targets: string[];
  reasons: Reason[];
}

/** A gate, with the first use that brings it in. */
export interface Demand {
  readonly gate: Gate;
  readonly subject: string;
  readonly start: number;
  readonly end: number;
}

const sameGates = new Map<string, Gate>();
const canonicalGates = new WeakMap<Gate, Gate>();

/** Declarations make equal gates over and over; a module has a few dozen distinct ones. */
function canonical(gate: Gate): Gate {
  let found = canonicalGates.get(gate);
  if (!found) {
    const key = JSON.stringify(gate);
    found = sameGates.get(key) ?? gate;
    sameGates.set(key, found);
    canonicalGates.set(gate, found);
  }
  return found;
}

const MOST_PER_GATE = 5;

/** What the statements ask for. The `.target` itself asks nothing here, since another could take its place. */
export function demandsOf({ module, results }: Report): Demand[] {
  const byGate = new Map<Gate, Demand[]>();
  const architecture = headerArgument(module, "target");
  results.forEach(({ uses }, chunkIndex) => {
    const shift = module.shiftOf(chunkIndex);
    for (const use of uses) {
      if (use.start + shift === architecture?.start) continue;
      for (const need of use.needs) {
        const gate = canonical(need.gate);
        const demands = byGate.get(gate) ?? [];
        if (demands.length === 0) byGate.set(gate, demands);
        const subject = demands.length < MOST_PER_GATE && use.subjectOf(need);
        if (!subject || demands.some((demand) => demand.subject === subject)) continue;
        demands.push({ gate, subject, start: use.start + shift, end: use.end + shift });
      }
    }
  });
  return [...byGate.values()].flat().sort((a, b) => a.start - b.start);
}

export const gatesOf = (demands: readonly Demand[]): Gate[] => [...new Set(demands.map(({ gate }) => gate))];

/** Where the first argument of the first such directive stands in the text. */
export function headerArgument(module: Module, name: "version" | "target"): { start: number; end: number } | undefined {
  for (const [index, { tree, firstNode, endNode }] of module.chunks.entries()) {
    for (const node of tree.siblings(firstNode, endNode)) {
      if (tree.kind(node) === Kind.Function) return undefined;
      if (tree.kind(node) !== Kind.Directive || tree.keyword(tree.first(node)).name !== name) continue;
      const argument = tree.next(tree.first(node));
      return { start: tree.start(argument) + module.shiftOf(index), end: tree.end(argument) + module.shiftOf(index) };
    }
  }
  return undefined;
}

/** The ways through a gate that are open to some of these targets, or all of them where none is. */
function optionsOf(gate: Gate, targets: readonly Target[]): readonly Since[] {
  const options = gate.kind === "anyOf" ? gate.options : gate.kind === "since" ? [gate] : [];
  const open = options.filter((option) => targets.some((target) => reaches(option, target)));
  return open.length > 0 ? open : options;
}

function versionOf(gate: Gate, targets: readonly Target[]): Version {
  const versions = optionsOf(gate, targets).map(({ version }) => version);
  return versions.length > 0 ? Math.min(...versions) : VERSIONS[0];
}

export function requirementsOf(report: Report): Requirements {
  const { module, inspector } = report;
  const declared = inspector.environment.target;
  const demands = demandsOf(report);
  const gates = gatesOf(demands);
  const support = supportFor(gates);
  const own = declared && lowestVersion(gates, declared);
  const version =
    own ??
    (support.length > 0
      ? Math.min(...support.map((each) => each.version))
      : Math.max(VERSIONS[0], ...gates.map((gate) => versionOf(gate, TARGETS))));
  const targets =
    own && declared ? [declared] : support.filter((each) => each.version === version).map(({ target }) => target);

  const name = formatVersion(version);
  const reason = (kind: Reason["kind"], { start, end }: { start: number; end: number }, message: string): Reason => ({
    kind,
    message,
    start,
    end,
    ...module.position(start),
  });
  const forVersion = demands.filter(({ gate }) => version > VERSIONS[0] && versionOf(gate, targets) === version);
  const forTargets = narrowest(demands, version);
  const reasons = [
    ...forVersion.map((demand) => reason("version", demand, `${demand.subject} needs PTX ISA ${name}.`)),
    ...forTargets.map((demand) => reason("target", demand, `${demand.subject} ${describeLimit(demand.gate)}.`)),
  ];
  if (targets[0]?.firstVersion === version && version > VERSIONS[0]) {
    const place =
      (own && headerArgument(module, "target")) || (reasons.length > 0 && forVersion.length === 0 && reasons[0]);
    if (place) reasons.unshift(reason("version", place, `The target \`${targets[0].name}\` needs PTX ISA ${name}.`));
  }
  return {
    version: name,
    cuda: CUDA_RELEASES[name as VersionName],
    targets: support.map(({ target }) => target.name),
    reasons,
  };
}

/** The demands that rule out targets, less those that another makes redundant: `sm_80` beside `sm_90`. */
function narrowest(demands: readonly Demand[], version: Version): Demand[] {
  const excludedBy = (gate: Gate): Target[] =>
    TARGETS.filter((target) =>
      gate.kind === "removed"
        ? gate.target && !passes(gate, Math.max(version, target.firstVersion), target)
        : !passes(gate, LATEST_VERSION, target),
    );
  const excluded = new Map(gatesOf(demands).map((gate) => [gate, excludedBy(gate)]));
  const isRedundant = (own: Target[]): boolean =>
    own.length === 0 ||
    [...excluded.values()].some((other) => other.length > own.length && own.every((target) => other.includes(target)));
  return demands.filter(({ gate }) => !isRedundant(excluded.get(gate) as Target[]));
}

function describeLimit(gate: Gate): string {
  if (gate.kind === "removed")
    return `is gone from \`${gate.target?.name}\` on, as of PTX ISA ${formatVersion(gate.version)}`;
  return `needs ${describeTargets(optionsOf(gate, TARGETS).flatMap(({ targets }) => targets))}`;
}

/** A text without `.version` is taken for a fragment, unless the options say otherwise. */
export function requirements(module: Module, options: CheckOptions = {}): Requirements {
  assertModule(module);
  return requirementsOf(new Checker(false).check(module, { fragment: !readHeader(module).has("version"), ...options }));
}
