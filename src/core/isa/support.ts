import { type Gate, passes } from "./gates.ts";
import { TARGETS, type Target } from "./targets.ts";
import { VERSIONS, type Version } from "./versions.ts";

/** The lowest version, from `from` on, that has the target and passes all the gates on it. */
export function lowestVersion(gates: readonly Gate[], target: Target, from: Version = 0): Version | undefined {
  return VERSIONS.find(
    (version) => version >= Math.max(from, target.firstVersion) && gates.every((gate) => passes(gate, version, target)),
  );
}

export interface Support {
  readonly target: Target;
  readonly version: Version;
}

/** Each target that can pass all the gates, with the lowest version at which it does. */
export function supportFor(gates: readonly Gate[]): Support[] {
  return TARGETS.flatMap((target) => {
    const version = lowestVersion(gates, target);
    return version === undefined ? [] : [{ target, version }];
  });
}

/** The shortest way to say which targets these are: "sm_80 and later", "sm_90a", "sm_20 to sm_62". */
export function summarizeTargets(targets: readonly Target[]): string[] {
  const plain = TARGETS.filter(({ suffix }) => suffix === "").sort((a, b) => a.capability - b.capability);
  const phrases = [];
  for (let first = 0; first < plain.length; first++) {
    if (!targets.includes(plain[first])) continue;
    let last = first;
    while (targets.includes(plain[last + 1])) last++;
    const rest = last === plain.length - 1 ? " and later" : last > first ? ` to ${plain[last].name}` : "";
    phrases.push(first === 0 && last === plain.length - 1 ? "all targets" : plain[first].name + rest);
    first = last;
  }
  // A plain target speaks for its `a` and `f` variants, an `f` for its `a`, and `sm_110` for its old name.
  const isImplied = ({ capability, suffix, name }: Target): boolean =>
    name.startsWith("sm_101") ||
    targets.some(
      (other) => other.capability === capability && (other.suffix === "" || (other.suffix === "f" && suffix === "a")),
    );
  return [...phrases, ...targets.filter((target) => !isImplied(target)).map(({ name }) => name)];
}
