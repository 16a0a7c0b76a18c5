import { passes } from "../../src/core/isa/gates.ts";
import type { Match } from "../../src/core/isa/spelling.ts";
import { findTarget, TARGETS } from "../../src/core/isa/targets.ts";
import { formatVersion, LATEST_VERSION, parseVersion, VERSIONS } from "../../src/core/isa/versions.ts";
import type { Setting } from "./harness.ts";

const latest = formatVersion(LATEST_VERSION);

/** Between them these pass every form's gates. They are few, because each is a separate run of ptxas. */
const USUAL: readonly Setting[] = [
  ...["sm_100a", "sm_103a", "sm_90a", "sm_120a", "sm_110a", "sm_60"].map((target) => ({ version: latest, target })),
  ...["6.4", "6.3"].map((version) => ({ version, target: "sm_75" })),
  { version: "3.1", target: "sm_20" },
];

export function settingFor({ needs }: Match): Setting {
  const isOpen = ({ version, target }: Setting): boolean =>
    needs.every(({ gate }) => passes(gate, parseVersion(version), findTarget(target)));
  return USUAL.find(isOpen) ?? USUAL[0];
}

/** Separate compilation, which the harness uses, starts with ISA 3.1 and `sm_20`. */
const versions = VERSIONS.filter((version) => version >= parseVersion("3.1"));
const targets = TARGETS.filter(({ capability }) => capability >= 20);

/** Each target at the latest version, each version at its newest plain target, and the `a` and `f` targets at all. */
export const GATE_SETTINGS: readonly Setting[] = versions.flatMap((version) => {
  const available = targets.filter(({ firstVersion }) => firstVersion <= version);
  const newest = available.findLast(({ suffix }) => suffix === "");
  return available
    .filter((target) => version === LATEST_VERSION || target === newest || target.suffix !== "")
    .map(({ name }) => ({ version: formatVersion(version), target: name }));
});
