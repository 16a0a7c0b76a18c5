import type { Meanings } from "./meaning.ts";

const SECTION = "parallel-synchronization-and-communication-instructions";

const blockBarrier = {
  anchor: `${SECTION}-bar`,
  forms: {
    sync: "Arrives, and waits for the other threads.",
    arrive: "Arrives without waiting, as a producer does.",
    count: "Waits, and counts the threads whose predicate is true.",
    vote: "Waits, and combines the threads' predicates.",
  },
  slots: {
    scope: { about: "The threads that share the barrier", omitted: "`.cta`" },
    action: "What the thread does at the barrier",
    op: "How the predicates are combined",
    aligned: { about: "Whether all threads run this same instruction", omitted: "They may arrive at different ones" },
    type: "The type of the result",
  },
  modifiers: {
    sync: "Waits until all have arrived; their earlier memory accesses are then visible",
    arrive: "Counts as arrived, and goes on",
    red: "Waits like `.sync`, and reduces a predicate from each thread",
    popc: "How many predicates are true",
    and: "True if all predicates are",
    or: "True if any predicate is",
    aligned: "Every thread of the block must run this same instruction",
  },
  operands: {
    result: "The outcome, the same in every waiting thread",
    barrier: "Which of the block's 16 barriers, from 0",
    threadCount: "How many threads take part, a multiple of 32; the whole block if left out",
    "arrive/threadCount": "How many threads take part, arriving or waiting; a multiple of 32",
    condition: "This thread's predicate",
  },
};

const alias = "Different virtual addresses of the same memory";

const barrier = "The mbarrier object";
const mbarrierSlots = {
  space: { about: "The memory that the barrier is in", omitted: "A generic address, which points into shared memory" },
  scope: { about: "The threads that can observe the ordering", omitted: "`.cta`" },
  type: "The size of the barrier object",
};
const txSlots = {
  ...mbarrierSlots,
  semantics: { about: "How this is ordered against other accesses", omitted: "`.relaxed`" },
};

const arrival = {
  slots: {
    ...mbarrierSlots,
    semantics: { about: "How the arrival is ordered against earlier accesses", omitted: "`.release`" },
    noComplete: "Whether the arrival may complete the phase",
  },
  modifiers: { noComplete: "The pending count stays above zero, so the state suits `mbarrier.pending_count`" },
  operands: {
    state: "The barrier's phase before this arrival, for a later wait",
    "remote/state": "Always `_`: another block's barrier returns no state",
    "remoteExpectTx/state": "Always `_`: another block's barrier returns no state",
    barrier,
    count: "How many arrivals this counts as; 1 if left out",
    "noComplete/count": "How many arrivals this counts as",
    txCount: "How many more bytes the phase waits for",
  },
};

const wait = {
  anchor: `${SECTION}-mbarrier-test-wait-try-wait`,
  forms: {
    state: "Names the phase by the state that an arrival returned.",
    parity: "Names the phase by whether it is even or odd, so the thread need not have arrived.",
  },
  slots: {
    ...mbarrierSlots,
    semantics: { about: "How a successful wait is ordered against later accesses", omitted: "`.acquire`" },
  },
  operands: {
    isComplete: "True if the phase has completed",
    barrier,
    state: "What an arrival in that phase returned",
    parity: "0 for an even phase, such as the first, and 1 for an odd one",
    timeLimit: "A hint of how long to sleep at most, in nanoseconds",
  },
};

export const SYNC_MEANINGS: Meanings<"sync"> = {
  bar: {
    summary: "A barrier for a block's threads, which must all run this same instruction. `__syncthreads()` is one.",
    ...blockBarrier,
  },
  barrier: { summary: "A barrier for a block's threads, which may reach it on different paths.", ...blockBarrier },
  "bar.warp.sync": {
    anchor: `${SECTION}-bar-warp-sync`,
    summary: "A barrier for threads of one warp, as `__syncwarp()`.",
    forms: { sync: "Waits for the lanes in the mask, and orders memory accesses among them." },
    operands: { mask: "The lanes that take part, one bit each; it must include this thread" },
  },
  "barrier.cluster": {
    anchor: `${SECTION}-barrier-cluster`,
    summary: "A barrier for all threads of a cluster, in two halves so that work can go between them.",
    forms: { arrive: "Arrives without waiting.", wait: "Waits until every thread of the cluster has arrived." },
    slots: {
      "arrive/semantics": { about: "Whether earlier accesses are made visible", omitted: "`.release`" },
      "wait/semantics": { about: "Whether what the others released becomes visible", omitted: "`.acquire`" },
    },
    modifiers: { relaxed: "Only arrives, and orders no memory access" },
  },
  membar: {
    anchor: `${SECTION}-membar`,
    summary: "The older memory fence: others see this thread's earlier accesses before its later ones.",
    forms: {
      thread: "Orders this thread's accesses; from `sm_70` on it is `fence.sc`.",
      aliasProxy: "Orders accesses that reach the same memory through different addresses.",
    },
    slots: { level: "The threads for which the ordering holds", proxyKind: "The paths to memory that are ordered" },
    modifiers: { gl: "All threads of the program on this GPU", alias },
  },
  fence: {
    anchor: `${SECTION}-membar`,
    summary: "Orders this thread's memory accesses, as other threads or other hardware units see them.",
    forms: {
      thread: "Orders ordinary accesses for the threads in a scope.",
      sharedOnly: "A cheaper fence for a cluster, which orders shared memory alone.",
      mbarrierInit: "Makes this thread's `mbarrier.init` visible to the cluster, and nothing else.",
      aliasProxy: "Orders accesses that reach the same memory through different addresses.",
      asyncProxy: "Orders ordinary accesses against those of bulk copies and asynchronous matrix instructions.",
      tensormapRelease: "Publishes this thread's changes to tensor maps.",
      tensormapAcquire: "Makes later tensor copies see the published changes to one tensor map.",
      sharedOnlyAsyncProxy: "Orders ordinary accesses before asynchronous ones, in shared memory alone.",
    },
    slots: {
      "thread/semantics": { about: "How strong the ordering is", omitted: "`.acq_rel`" },
      restriction: "The only accesses that are ordered",
      proxyKind: "The paths to memory that are ordered",
      space: { about: "The memory whose accesses are ordered", omitted: "All memory" },
    },
    modifiers: {
      sc: "Like `.acq_rel`, and all such fences in the scope fall into one order; the slowest",
      acq_rel: "Both an acquire and a release fence, which is enough for most uses",
      acquire: "Later accesses see what was released before a value that this thread has read",
      release: "Earlier accesses are seen by whoever acquires a value that this thread writes later",
      "sync_restrict::shared::cta": "Accesses to this block's shared memory",
      "sync_restrict::shared::cluster": "Accesses to the shared memory of the cluster",
      mbarrier_init: "Earlier `mbarrier.init` instructions on this block's barriers",
      alias,
      async: "Ordinary accesses and asynchronous ones, in both directions",
      "async::generic": "From ordinary accesses to asynchronous ones",
      "tensormap::generic": "From ordinary writes to the TMA unit's reads of a tensor map",
    },
    operands: {
      tensorMap: "The generic address of the tensor map, in global memory",
      size: "The size of a tensor map, which is 128 bytes",
    },
  },
  griddepcontrol: {
    anchor: `${SECTION}-griddepcontrol`,
    summary: "Lets a kernel overlap with the one before it (programmatic dependent launch).",
    forms: { control: "Releases the grids that depend on this one, or waits for those that it depends on." },
    slots: { action: "Which side of the dependency this is" },
    modifiers: {
      launch_dependents: "Dependent grids may start once every block has run this or finished",
      wait: "Waits until the grids that this one depends on have finished and their writes are visible",
    },
  },
  "mbarrier.init": {
    anchor: `${SECTION}-mbarrier-init`,
    summary: "Makes eight bytes of shared memory into an mbarrier, which counts arriving threads and bytes.",
    forms: { init: "Starts phase 0, with no bytes expected." },
    slots: mbarrierSlots,
    operands: {
      barrier: "Where the mbarrier will be, aligned to 8 bytes",
      count: "How many arrivals each phase takes",
    },
  },
  "mbarrier.inval": {
    anchor: `${SECTION}-mbarrier-inval`,
    summary: "Ends an mbarrier's life, so that its memory can be used again.",
    forms: { invalidate: "After this, only `mbarrier.init` may treat the address as a barrier." },
    slots: mbarrierSlots,
    operands: { barrier },
  },
  "mbarrier.expect_tx": {
    anchor: `${SECTION}-mbarrier-expect-tx`,
    summary: "Tells an mbarrier to wait for more bytes from asynchronous copies.",
    forms: { expect: "Raises the count of outstanding bytes, without arriving." },
    slots: txSlots,
    operands: { barrier, txCount: "How many more bytes the phase waits for" },
  },
  "mbarrier.complete_tx": {
    anchor: `${SECTION}-mbarrier-complete-tx`,
    summary: "Tells an mbarrier that bytes have arrived, as a finished copy would.",
    forms: { complete: "Lowers the count of outstanding bytes, without moving any data." },
    slots: txSlots,
    operands: { barrier, txCount: "How many bytes count as delivered" },
  },
  "mbarrier.arrive": {
    anchor: `${SECTION}-mbarrier-arrive`,
    summary: "Signals arrival at an mbarrier, without waiting.",
    forms: {
      local: "Arrives at a barrier in this block's shared memory.",
      remote: "Arrives at a barrier of any block in the cluster; no state comes back.",
      expectTx: "Announces bytes that asynchronous copies will deliver, then arrives once.",
      remoteExpectTx: "Announces bytes and arrives at a barrier of any block in the cluster.",
      noComplete: "Arrives, promising that this does not complete the phase.",
    },
    ...arrival,
  },
  "mbarrier.arrive_drop": {
    anchor: `${SECTION}-mbarrier-arrive-drop`,
    summary: "Arrives at an mbarrier for the last time: later phases expect that many fewer arrivals.",
    forms: {
      local: "Leaves a barrier in this block's shared memory.",
      remote: "Leaves a barrier of any block in the cluster; no state comes back.",
      expectTx: "Announces bytes that asynchronous copies will deliver, then leaves.",
      remoteExpectTx: "Announces bytes and leaves a barrier of any block in the cluster.",
      noComplete: "Leaves, promising that this does not complete the phase.",
    },
    ...arrival,
  },
  "cp.async.mbarrier.arrive": {
    anchor: `${SECTION}-cp-async-mbarrier-arrive`,
    summary: "Makes an mbarrier wait for this thread's earlier `cp.async` copies.",
    forms: { arrive: "Arrives at the barrier later, when those copies have finished." },
    slots: {
      ...mbarrierSlots,
      noIncrement: {
        about: "Whether the arrival is one of those that the barrier was set up for",
        omitted: "The pending count first rises by one, to make room for it",
      },
    },
    modifiers: { noinc: "The count given to `mbarrier.init` must include this arrival" },
    operands: { barrier },
  },
  "mbarrier.test_wait": {
    summary: "Tests whether a phase of an mbarrier has completed, and returns at once.",
    ...wait,
  },
  "mbarrier.try_wait": {
    summary: "Waits a limited time for a phase of an mbarrier to complete, so it belongs in a loop.",
    ...wait,
  },
  "mbarrier.pending_count": {
    anchor: `${SECTION}-mbarrier-pending-count`,
    summary: "Reads from an mbarrier state how many arrivals were still missing.",
    forms: { query: "Decodes the state, without touching the barrier." },
    slots: { type: "The size of the state" },
    operands: { count: "The pending count before that arrival", state: "What a `.noComplete` arrival returned" },
  },
  "clusterlaunchcontrol.try_cancel": {
    anchor: `${SECTION}-clusterlaunchcontrol-try-cancel`,
    summary: "Asks to cancel a cluster of this grid that has not started, in order to take over its work.",
    forms: { request: "Sends the request; the answer arrives later in shared memory." },
    slots: {
      space: { about: "The memory that both addresses are in", omitted: "Generic addresses into shared memory" },
      completion: "How the answer's arrival is announced",
      multicast: { about: "Whether the whole cluster gets the answer", omitted: "Only this block gets it" },
      type: "The size of the answer",
    },
    modifiers: {
      "mbarrier::complete_tx::bytes": "The answer's 16 bytes are taken off the count that an mbarrier is waiting for",
      "multicast::cluster::all": "Every block of the cluster gets the answer and the signal, at the same offsets",
    },
    operands: {
      response: "Where the 16-byte answer goes, for `clusterlaunchcontrol.query_cancel`",
      barrier: "The mbarrier that is told when the answer is there",
    },
  },
  "clusterlaunchcontrol.query_cancel": {
    anchor: `${SECTION}-clusterlaunchcontrol-query-cancel`,
    summary: "Decodes the answer to `clusterlaunchcontrol.try_cancel`.",
    forms: {
      isCanceled: "Tells whether a cluster was cancelled.",
      firstBlock: "Gives the `%ctaid` of the cancelled cluster's first block.",
      firstBlockCoordinate: "Gives one coordinate of that block's `%ctaid`.",
    },
    slots: {
      query: "What is read from the answer",
      vector: "How many values come back",
      resultType: "The type of the result",
      sourceType: "The size of the answer",
    },
    modifiers: {
      is_canceled: "Whether the request succeeded",
      get_first_ctaid: "The first block's x, y and z",
      "get_first_ctaid::x": "The first block's x",
      "get_first_ctaid::y": "The first block's y",
      "get_first_ctaid::z": "The first block's z",
      v4: "Three coordinates, and a fourth value that means nothing",
    },
    operands: {
      "isCanceled/result": "True if this cluster is to do the cancelled one's work",
      result: "The block's position in the grid; undefined if nothing was cancelled",
      response: "The answer, loaded from shared memory",
    },
  },
};
