import type { Meanings } from "../meaning.ts";

const param = "The parameters of the kernel";
const clusterSlots = {
  space: { about: "The kind of address", omitted: "A generic address that points into shared memory" },
  type: "The width of the address",
};

export const ADDRESS_MEANINGS = {
  isspacep: {
    anchor: "data-movement-and-conversion-instructions-isspacep",
    summary: "Tests whether a generic address points into a state space.",
    forms: { test: "Sets a predicate, which can guard a `cvta.to`." },
    slots: { space: "The state space to test for" },
    modifiers: { param, global: "Global memory, which here includes the kernel's parameters" },
    operands: { result: "True if the address is in the space", address: "A generic address" },
  },
  cvta: {
    anchor: "data-movement-and-conversion-instructions-cvta",
    summary: "Converts between a generic address and an address in one state space.",
    forms: {
      toGeneric: "Makes a generic address from an address or a variable in the state space.",
      fromGeneric: "Makes an address in the state space from a generic one that points into it.",
    },
    slots: { space: "The state space on the non-generic side", size: "The width of the addresses" },
    modifiers: { param },
    operands: { result: "The converted address", address: "The address to convert" },
  },
  mapa: {
    anchor: "data-movement-and-conversion-instructions-mapa",
    summary: "Finds the same place in the shared memory of another block of the cluster.",
    forms: { map: "Turns a shared address into the matching one of the block with a given rank." },
    slots: clusterSlots,
    operands: {
      result: "The address in that block",
      address: "An address or a variable in shared memory",
      rank: "The block's number in the cluster, as its `%cluster_ctarank`",
    },
  },
  getctarank: {
    anchor: "data-movement-and-conversion-instructions-getctarank",
    summary: "Finds which block of the cluster owns a shared address.",
    forms: { rank: "Gives the rank of the block whose shared memory holds the address." },
    slots: clusterSlots,
    operands: {
      result: "The block's number in the cluster, always 32 bits",
      address: "An address or a variable in shared memory",
    },
  },
} satisfies Partial<Meanings<"memory">>;
