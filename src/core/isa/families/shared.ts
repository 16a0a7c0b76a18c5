import { maybe, since } from "../declare.ts";

/** The gates on naming shared memory by its scope, wherever a slot takes these. */
export const SHARED_SCOPES = {
  "shared::cta": since("7.8"),
  "shared::cluster": since("7.8", "sm_90"),
};

/** The executing CTA's shared memory, or a generic address that points into it. */
export const ownSharedSpace = maybe("shared", "shared::cta").where({ "shared::cta": since("7.8") });

/** The targets from Blackwell on that have architecture-specific features. */
export const BLACKWELL_FAMILIES = ["sm_100f", "sm_110f", "sm_120f"] as const;
