export const CACHE_POLICY = "An L2 cache policy from `createpolicy`";

/** For `st.async` and `red.async`. */
export const ASYNC_SLOTS = {
  mmio: { about: "Whether the address is a device register", omitted: "Ordinary memory" },
  completion: "How the end of the operation is made known",
};

export const ASYNC_MODIFIERS = {
  mmio: "Memory-mapped I/O: the access always happens, and is never cached or merged with another",
  "mbarrier::complete_tx::bytes": "When done, counts the bytes written off the mbarrier's pending transactions",
};

export const ASYNC_OPERANDS = { barrier: "The mbarrier to report to, in the same block as the address" };
