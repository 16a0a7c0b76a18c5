import { findTarget, includesFeaturesOf, type Target, type TargetName } from "./targets.ts";
import { parseVersion, type Version, type VersionName } from "./versions.ts";

export interface Since {
  readonly kind: "since";
  readonly version: Version;
  /** Any one will do; none means every target. */
  readonly targets: readonly Target[];
}

/** When a feature may be used. */
export type Gate =
  | Since
  | { readonly kind: "anyOf"; readonly options: readonly Since[] }
  | { readonly kind: "removed"; readonly version: Version; readonly target?: Target; readonly advice?: string }
  | { readonly kind: "undocumented" };

/**
 * A target's suffix gives the rule: `sm_80` is that or any later one, `sm_90a` exactly that one, and `sm_100f`
 * the `f` and `a` targets of its family from it on.
 */
export function since(version: VersionName, ...targets: TargetName[]): Since {
  return { kind: "since", version: parseVersion(version), targets: targets.map((name) => findTarget(name)) };
}

/** For a feature that reached different targets in different versions. */
export function anyOf(...options: Since[]): Gate {
  return { kind: "anyOf", options };
}

/** Refused from this version on, everywhere or from a target on. `advice` is a sentence on what to write instead. */
export function removed(version: VersionName, details: { from?: TargetName; advice?: string } = {}): Gate {
  const target = details.from && findTarget(details.from);
  return { kind: "removed", version: parseVersion(version), target, advice: details.advice };
}

/** ptxas takes it although the manual does not: a warning, and never suggested. */
export const undocumented: Gate = { kind: "undocumented" };

/** A gate with the modifier that brings it in, if one does. */
export interface Need {
  readonly gate: Gate;
  readonly modifier?: string;
  /** The modifier whose absence brings it in. */
  readonly omitted?: string;
}

/** Gates in any nesting, where a false entry is none, so that a condition can stand before one. */
export type Needs = Gate | Need | false | "" | undefined | readonly Needs[];

/** Blames gates on a modifier, which messages then name and underline. */
export function because(modifier: string, needs: Needs): Need[] {
  return listNeeds(needs).map(({ gate }) => ({ gate, modifier }));
}

export function listNeeds(needs: Needs): Need[] {
  if (!needs) return [];
  if ("gate" in needs) return [needs];
  return "kind" in needs ? [{ gate: needs }] : needs.flatMap(listNeeds);
}

/** An unknown version or target passes, as in a fragment without a header. */
export function passes(gate: Gate, version: Version | undefined, target: Target | undefined): boolean {
  switch (gate.kind) {
    case "since":
      return (version === undefined || version >= gate.version) && (!target || reaches(gate, target));
    case "anyOf":
      return gate.options.some((option) => passes(option, version, target));
    case "removed":
      if (version === undefined || version < gate.version) return true;
      return gate.target !== undefined && !(target && includesFeaturesOf(target, gate.target));
    case "undocumented":
      return true;
  }
}

export function reaches({ targets }: Since, target: Target): boolean {
  return targets.length === 0 || targets.some((origin) => includesFeaturesOf(target, origin));
}
