import type { Meanings } from "../meaning.ts";

const prefetchAnchor = "data-movement-and-conversion-instructions-prefetch-prefetchu";
const L2 = "The L2 cache, shared by the whole GPU";
const line = { address: "The start of the line, aligned to 128 bytes", size: "The length in bytes, always 128" };

export const CACHE_MEANINGS = {
  prefetch: {
    anchor: prefetchAnchor,
    summary: "Brings the line that holds an address into a cache, ahead of its use.",
    forms: {
      level: "Fetches a line of global or local memory into L1 or L2.",
      priority: "Fetches a line of global memory into L2, with an eviction priority.",
      tensorMap: "Fetches a tensor map, ahead of the `cp.async.bulk.tensor` that uses it.",
    },
    slots: { level: "The cache to fill", l2Eviction: "How soon L2 gives the line up", tensorMap: "What is fetched" },
    modifiers: {
      L1: "The L1 cache of this multiprocessor",
      L2,
      tensormap: "A tensor map, which describes a tensor's layout",
    },
    operands: { address: "Any address in the line", "tensorMap/address": "The tensor map" },
  },
  prefetchu: {
    anchor: prefetchAnchor,
    summary: "Brings the line that holds a generic address into the uniform cache.",
    forms: { uniform: "Fetches a line of global memory; an address in any other space is ignored." },
    slots: { level: "The cache to fill" },
    modifiers: { L1: "The first level of the uniform cache" },
    operands: { address: "Any generic address in the line" },
  },
  applypriority: {
    anchor: "data-movement-and-conversion-instructions-applypriority",
    summary: "Gives a line in L2 the normal eviction priority again.",
    forms: { line: "Changes the priority of 128 bytes of global memory." },
    slots: { l2Eviction: "The new priority" },
    operands: line,
  },
  discard: {
    anchor: "data-movement-and-conversion-instructions-discard",
    summary: "Lets L2 drop a line without writing it back to memory.",
    forms: { line: "Leaves 128 bytes of global memory undefined until they are written again." },
    slots: { level: "The cache that may drop the line" },
    modifiers: { L2 },
    operands: line,
  },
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
    modifiers: { L2 },
    operands: {
      policy: "The opaque policy",
      address: "Where the primary range starts",
      primarySize: "The length of the primary range in bytes",
      totalSize: "The length in bytes of the primary and secondary ranges together",
      fraction: "The share of accesses that get the primary priority; 1.0 if left out",
      accessProperty: "A `cuda::access_property` value",
    },
  },
} satisfies Partial<Meanings<"memory">>;
