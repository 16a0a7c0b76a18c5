import type { Meanings } from "../meaning.ts";
import { ASYNC_MODIFIERS, ASYNC_OPERANDS, ASYNC_SLOTS, CACHE_POLICY } from "./shared.ts";

const semantics = { about: "How this is ordered against other memory accesses", omitted: "As `.weak`" };

const cachingSlots = {
  l1Eviction: { about: "How soon L1 gives the data up", omitted: "The usual priority" },
  l2Eviction: { about: "How soon L2 gives the data up, for 256-bit accesses", omitted: "The usual priority" },
};
const loadSlots = {
  ...cachingSlots,
  type: "The type in memory; a wider register is sign-extended for a signed type, and otherwise zero-extended",
  cacheOperator: { about: "Which caches keep the data", omitted: "As `.ca`" },
  prefetchSize: { about: "How much nearby memory to bring into L2 as well", omitted: "No prefetch is asked for" },
};
const orderingSlots = { semantics, mmio: "Marks the address as a device register" };

const orderingModifiers = {
  volatile: "Always performed, like a relaxed access at system scope",
  mmio: ASYNC_MODIFIERS.mmio,
};
const loadOperators = {
  ca: "Cache at all levels, for data that is likely to be read again",
  cg: "Cache in L2 but not in L1",
  cs: "Streaming: the data is probably read once, so it is evicted first",
};
const constantBanks = Object.fromEntries(
  Array.from({ length: 11 }, (_, bank) => [`const[${bank}]`, `Bank ${bank} of constant memory`]),
);

const loadOperands = { result: "The loaded value", address: "Where to read, aligned to the size of the whole access" };
const storeOperands = { address: "Where to write, aligned to the size of the whole access", value: "What to store" };

export const LOAD_STORE_MEANINGS = {
  ld: {
    anchor: "data-movement-and-conversion-instructions-ld",
    summary: "Loads a value or a vector from memory into registers.",
    forms: {
      weak: "An ordinary load, which does not synchronize with other threads.",
      volatile: "A load that the compiler may not remove or merge with another.",
      ordered: "An atomic load, which can synchronize with the threads in a scope.",
      mmio: "Reads a memory-mapped device register.",
      constantBank: "Loads from a numbered bank of constant memory, as before PTX ISA 2.2.",
    },
    slots: { ...loadSlots, ...orderingSlots },
    modifiers: {
      ...orderingModifiers,
      ...loadOperators,
      ...constantBanks,
      lu: "Last use: a line of local memory need not be written back; in global memory, as `.cs`",
      cv: "Treat a cached line of system memory as stale, and fetch it again",
    },
    operands: { ...loadOperands, cachePolicy: CACHE_POLICY },
  },
  "ld.global.nc": {
    anchor: "data-movement-and-conversion-instructions-ld-global-nc",
    summary: "Loads from global memory through the read-only cache, as CUDA's `__ldg` does.",
    forms: { nonCoherent: "Loads data that nothing writes while the kernel runs." },
    slots: { ...loadSlots, nonCoherent: "Chooses the read-only cache" },
    modifiers: { ...loadOperators, nc: "Non-coherent: the load may miss writes made while the kernel runs" },
    operands: { ...loadOperands, cachePolicy: CACHE_POLICY },
  },
  ldu: {
    anchor: "data-movement-and-conversion-instructions-ldu",
    summary: "Loads read-only global data from an address that is the same for the whole warp.",
    forms: { uniform: "Reads once for all threads of the warp." },
    slots: { type: loadSlots.type },
    operands: { ...loadOperands, address: "Where to read; every thread of the warp must give the same address" },
  },
  st: {
    anchor: "data-movement-and-conversion-instructions-st",
    summary: "Stores a value or a vector to memory.",
    forms: {
      weak: "An ordinary store, which does not synchronize with other threads.",
      volatile: "A store that the compiler may not remove or merge with another.",
      ordered: "An atomic store, which can synchronize with the threads in a scope.",
      mmio: "Writes a memory-mapped device register.",
    },
    slots: {
      ...cachingSlots,
      ...orderingSlots,
      type: "The type in memory; of a wider register, the low bits are stored",
      cacheOperator: { about: "Which caches keep the data", omitted: "As `.wb`" },
    },
    modifiers: {
      ...orderingModifiers,
      param: "The arguments of a call, or the function's own return value",
      wb: "Write back: the data stays in the coherent caches until it is evicted",
      cg: loadOperators.cg,
      cs: "Streaming: the data is probably not used again, so it is evicted first",
      wt: "Write through L2 to system memory",
    },
    operands: { ...storeOperands, cachePolicy: CACHE_POLICY },
  },
  "st.async": {
    anchor: "data-movement-and-conversion-instructions-st-async",
    summary: "Starts a store, and carries on without waiting for it.",
    forms: {
      cluster: "Stores to the shared memory of a block in the cluster, and reports to an mbarrier there.",
      global: "Stores to global memory, ordered after this thread's earlier accesses.",
      withoutBarrier:
        "Names a completion mechanism but no mbarrier, which ptxas accepts but the manual does not define.",
    },
    slots: {
      ...ASYNC_SLOTS,
      semantics,
      scope: { about: "The threads that the store can synchronize with", omitted: "A weak store" },
    },
    modifiers: ASYNC_MODIFIERS,
    operands: { ...storeOperands, ...ASYNC_OPERANDS },
  },
  "st.bulk": {
    anchor: "data-movement-and-conversion-instructions-st-bulk",
    summary: "Fills a range of shared memory with zeros.",
    forms: { zero: "Clears up to 16 MiB with one instruction." },
    slots: { semantics },
    operands: {
      address: "Where the range starts",
      size: "The length in bytes, a multiple of 8",
      value: "What to fill with; only 0 is allowed",
    },
  },
} satisfies Partial<Meanings<"memory">>;
