import type { Gate, Need } from "../isa/gates.ts";
import { type Support, summarizeTargets, supportFor } from "../isa/support.ts";
import { CUDA_RELEASES, formatVersion, type VersionName } from "../isa/versions.ts";

/** What something needs of a module's header, in words. */
export interface Availability {
  /** The lowest ISA version, and the first CUDA release that has it. */
  version: string;
  cuda: string;
  targets: string[];
  /** A sentence on when it was removed. */
  removal?: string;
}

export const gatesOf = (needs: readonly Need[]): Gate[] => needs.map(({ gate }) => gate);

export const isDocumented = (gates: readonly Gate[]): boolean => gates.every(({ kind }) => kind !== "undocumented");

export const isRemoved = (gates: readonly Gate[]): boolean => gates.some(({ kind }) => kind === "removed");

const knownSupport = new Map<string, Support[]>();

/** Thousands of spellings share a few hundred lists of gates. */
export function supportOf(gates: readonly Gate[]): Support[] {
  const key = JSON.stringify(gates);
  const support = knownSupport.get(key) ?? supportFor(gates);
  knownSupport.set(key, support);
  return support;
}

/** There is none where no header passes all the gates. */
export function availabilityOf(gates: readonly Gate[]): Availability | undefined {
  const support = supportOf(gates);
  if (support.length === 0) return undefined;
  const version = formatVersion(Math.min(...support.map((each) => each.version)));
  const targets = summarizeTargets(support.map(({ target }) => target));
  return { version, cuda: CUDA_RELEASES[version as VersionName], targets, removal: removalOf(gates) };
}

function removalOf(gates: readonly Gate[]): string | undefined {
  const gate = gates.find((each) => each.kind === "removed");
  if (!gate) return undefined;
  const where = gate.target ? ` for \`${gate.target.name}\` and later` : "";
  const what = gate.version > 100 ? `Removed${where} in PTX ISA ${formatVersion(gate.version)}` : `Not allowed${where}`;
  return `${what}.${gate.advice ? ` ${gate.advice}` : ""}`;
}

/** What `gates` ask beyond `base`, in brief: "ISA 7.8, sm_90+". */
export function extraNeeds(gates: readonly Gate[], base: readonly Gate[]): string | undefined {
  const [own, usual] = [availabilityOf([...base, ...gates]), availabilityOf(base)];
  if (!own || !usual) return undefined;
  if (own.removal && !usual.removal) return "removed";
  const targets = String(own.targets) === String(usual.targets) ? [] : own.targets;
  const version = own.version === usual.version ? [] : [`ISA ${own.version}`];
  return [...version, ...targets].join(", ").replaceAll(" and later", "+") || undefined;
}
