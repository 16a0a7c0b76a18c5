import { parseVersion, type Version, type VersionName } from "./versions.ts";

const FIRST_VERSIONS = {
  ...{ sm_10: "1.0", sm_11: "1.0", sm_12: "1.2", sm_13: "1.2", sm_20: "2.0", sm_21: "2.0" },
  ...{ sm_30: "3.0", sm_32: "4.0", sm_35: "3.1", sm_37: "4.1", sm_50: "4.0", sm_52: "4.1", sm_53: "4.2" },
  ...{ sm_60: "5.0", sm_61: "5.0", sm_62: "5.0", sm_70: "6.0", sm_72: "6.1", sm_75: "6.3" },
  ...{ sm_80: "7.0", sm_86: "7.1", sm_87: "7.4", sm_88: "9.0", sm_89: "7.8", sm_90: "7.8", sm_90a: "8.0" },
  ...{ sm_100: "8.6", sm_100f: "8.8", sm_100a: "8.6", sm_101: "8.6", sm_101f: "8.8", sm_101a: "8.6" },
  ...{ sm_103: "8.8", sm_103f: "8.8", sm_103a: "8.8", sm_110: "9.0", sm_110f: "9.0", sm_110a: "9.0" },
  ...{ sm_120: "8.7", sm_120f: "8.8", sm_120a: "8.7", sm_121: "8.8", sm_121f: "8.8", sm_121a: "8.8" },
} satisfies Record<string, string>;

export type TargetName = keyof typeof FIRST_VERSIONS;

export interface Target {
  readonly name: TargetName;
  /** The compute capability times ten. `sm_101` is the old name of `sm_110` and has its number. */
  readonly capability: number;
  /** `a` adds the features of this one architecture, `f` those of its family. */
  readonly suffix: "" | "a" | "f";
  readonly firstVersion: Version;
}

export const TARGETS: readonly Target[] = Object.entries(FIRST_VERSIONS).map(([name, version]) => {
  const number = Number.parseInt(name.slice("sm_".length), 10);
  return {
    name: name as TargetName,
    capability: number === 101 ? 110 : number,
    suffix: name.replace(/^sm_\d+/, "") as Target["suffix"],
    firstVersion: parseVersion(version as VersionName),
  };
});

const byName = new Map<string, Target>(TARGETS.map((target) => [target.name, target]));

export function findTarget(name: TargetName): Target;
export function findTarget(name: string): Target | undefined;
export function findTarget(name: string): Target | undefined {
  return byName.get(name.replace(/^compute_/, "sm_"));
}

const familyOf = (target: Target): number => Math.floor(target.capability / 10);

/** Whether code for `target` may use a feature of `origin`. Only plain targets form a ladder. */
export function includesFeaturesOf(target: Target, origin: Target): boolean {
  if (origin.suffix === "a") return target.suffix === "a" && target.capability === origin.capability;
  if (origin.suffix === "f" && (target.suffix === "" || familyOf(target) !== familyOf(origin))) return false;
  return target.capability >= origin.capability;
}
