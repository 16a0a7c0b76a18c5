import type { Meanings } from "./meaning.ts";

export const MEMORY_MEANINGS: Meanings<"memory"> = {
  createpolicy: {
    anchor: "data-movement-and-conversion-instructions-createpolicy",
    summary: "Builds a 64-bit L2 cache policy for the instructions that take `.L2::cache_hint`.",
    forms: {
      range: "Gives one address range the primary priority, and the memory around it the secondary one.",
      fractional: "Gives a fraction of all accesses the primary priority, and the rest the secondary one.",
      convert: "Turns an access property made with the CUDA API into a policy.",
    },
    slots: {
      primary: "The priority of the favoured accesses",
      secondary: { about: "The priority of the other accesses", omitted: "Their priority is left unchanged" },
      level: "The cache that the policy is for",
    },
    modifiers: { L2: "The L2 cache, shared by the whole GPU" },
    operands: {
      policy: "The opaque policy",
      address: "Where the primary range starts",
      primarySize: "The length of the primary range in bytes",
      totalSize: "The length in bytes of the primary and secondary ranges together",
      fraction: "The share of accesses that get the primary priority; 1.0 if left out",
      accessProperty: "A `cuda::access_property` value",
    },
  },
  cvta: {
    anchor: "data-movement-and-conversion-instructions-cvta",
    summary: "Converts between a generic address and an address in one state space.",
    forms: {
      toGeneric: "Makes a generic address from an address or a variable in the state space.",
      fromGeneric: "Makes an address in the state space from a generic one that points into it.",
    },
    slots: { space: "The state space on the non-generic side", size: "The width of the addresses" },
    operands: { result: "The converted address", address: "The address to convert" },
  },
};
