import { TARGETS } from "../../core/isa/targets.ts";
import { formatVersion, VERSIONS } from "../../core/isa/versions.ts";
import type { CheckAs } from "../../core/service/index.ts";
import { usePlayground } from "../store.ts";

/** Newest first. */
export const VERSION_NAMES: readonly string[] = VERSIONS.map(formatVersion).reverse();
export const TARGET_NAMES: readonly string[] = TARGETS.map(({ name }) => name).reverse();

export function setCheckAs(checkAs: CheckAs): void {
  usePlayground.setState({ checkAs });
}

/** "ISA 8.0 on sm_90a", or "" while the text is checked as it is written. */
export function describeCheckAs({ version, target }: CheckAs): string {
  return [version && `ISA ${version}`, target].filter(Boolean).join(" on ");
}

/** Keeps what this release knows of a link's setting. */
export function readCheckAs(value: unknown): CheckAs {
  const { version, target } = Object(value);
  return {
    version: VERSION_NAMES.find((name) => name === version),
    target: TARGET_NAMES.find((name) => name === target),
  };
}
