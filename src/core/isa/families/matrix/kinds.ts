// What `mma` and `tcgen05.mma` share: the kinds of input, and how their blocks are scaled.
import { because, fault, since } from "../../declare.ts";
import type { Needs } from "../../gates.ts";
import { listOf } from "../../values.ts";
import { BLACKWELL_FAMILIES } from "../shared.ts";

export const SCALED_KINDS = ["kind::mxf8f6f4", "kind::mxf4", "kind::mxf4nvf4"] as const;
export type ScaledKind = (typeof SCALED_KINDS)[number];

export const KIND_GATES = {
  "kind::f16": since("8.6", "sm_100f", "sm_110f"),
  "kind::tf32": since("8.6", "sm_100f", "sm_110f"),
  "kind::i8": since("8.6", "sm_100a", "sm_110a"),
  "kind::f8f6f4": since("8.6", ...BLACKWELL_FAMILIES),
  "kind::mxf8f6f4": since("8.6", ...BLACKWELL_FAMILIES),
  "kind::mxf4": since("8.6", ...BLACKWELL_FAMILIES),
  "kind::mxf4nvf4": since("8.7", ...BLACKWELL_FAMILIES),
};

/** These kinds hold two elements in a byte. */
export const isPacked = (kind: string | undefined): boolean => kind === "kind::mxf4" || kind === "kind::mxf4nvf4";

export function sparseKindNeeds({ kind = "" }: { kind?: string }): Needs {
  return isPacked(kind) && because(kind, since("8.6", "sm_100a", "sm_103a", "sm_110a", "sm_120a", "sm_121a"));
}

const SCALE_VECTORS: Record<ScaledKind, readonly string[]> = {
  "kind::mxf8f6f4": ["scale_vec::1X", "block32"],
  "kind::mxf4": ["scale_vec::2X", "block32"],
  "kind::mxf4nvf4": ["scale_vec::2X", "scale_vec::4X", "block16", "block32"],
};

export const defaultScaleVector = (kind: ScaledKind): string => SCALE_VECTORS[kind][0];

/** `offered` are the scale vectors that the instruction has. */
export function scaleVectorSuitsKind(
  { kind, scaleVector }: { kind: ScaledKind; scaleVector?: string },
  offered: readonly string[],
) {
  if (scaleVector ? SCALE_VECTORS[kind].includes(scaleVector) : kind !== "kind::mxf4nvf4") return undefined;
  const fitting = SCALE_VECTORS[kind].filter((each) => offered.includes(each));
  const wanted = listOf(
    fitting.map((each) => `\`.${each}\``),
    "or",
  );
  return scaleVector
    ? fault(scaleVector, `\`.${kind}\` is scaled with ${wanted}, not \`.${scaleVector}\`.`)
    : fault(kind, `\`.${kind}\` has no default block size: add ${wanted}.`);
}
