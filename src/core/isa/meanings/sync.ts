import type { Meanings } from "./meaning.ts";

export const SYNC_MEANINGS: Meanings<"sync"> = {
  "mbarrier.arrive": {
    anchor: "parallel-synchronization-and-communication-instructions-mbarrier-arrive",
    summary: "Signals arrival at an mbarrier, without waiting.",
    forms: {
      local: "Arrives at a barrier in this block's shared memory.",
      remote: "Arrives at a barrier of any block in the cluster; no state comes back.",
      expectTx: "Announces bytes that asynchronous copies will deliver, then arrives once.",
      remoteExpectTx: "Announces bytes and arrives at a barrier of any block in the cluster.",
      noComplete: "Arrives, promising that this does not complete the phase.",
    },
    slots: {
      semantics: { about: "How the arrival is ordered against earlier accesses", omitted: "`.release`" },
      scope: { about: "The threads that can observe the ordering", omitted: "`.cta`" },
      noComplete: "Whether the arrival may complete the phase",
      type: "The size of the barrier object",
    },
    modifiers: { noComplete: "The pending count stays above zero, so the state suits `mbarrier.pending_count`" },
    operands: {
      state: "The barrier's phase before this arrival, for a later wait",
      barrier: "The mbarrier object",
      count: "How many arrivals this counts as; 1 if left out",
      txCount: "How many more bytes the phase waits for",
    },
  },
};
