import type { Meanings } from "./meaning.ts";

const SECTION = "data-movement-and-conversion-instructions";

/** The copies draw on one vocabulary, of which each uses a part. */
const copy = {
  slots: {
    destinationSpace: "The memory that is written",
    sourceSpace: "The memory that is read",
    level: "The cache to fill",
    completion: "How the end of the copy is announced",
    multicast: { about: "Whether several blocks receive the data", omitted: "One block receives it" },
    masked: { about: "Whether only some bytes are written", omitted: "Every byte is written" },
    op: "How each element is combined with the one already there",
    noftz: { about: "That 16-bit sums keep subnormal numbers", omitted: "Not a sum of 16-bit floats" },
    type: "The type of the elements",
  },
  modifiers: {
    L2: "The L2 cache, which the whole GPU shares",
    "L2::cache_hint": "Takes an L2 cache policy from `createpolicy` as an operand",
    "mbarrier::complete_tx::bytes": "The bytes copied are taken off the count that an mbarrier is waiting for",
    bulk_group: "The copy joins this thread's next bulk group, for `cp.async.bulk.wait_group`",
    "multicast::cluster": "Each block in `ctaMask` gets the data and the signal, at the same offsets",
    cp_mask: "Writes only the bytes that `byteMask` picks in each 16",
    and: "Bitwise AND",
    or: "Bitwise OR",
    xor: "Bitwise XOR",
    add: "The sum",
    inc: "Counts up, and wraps to 0 after reaching the source element",
    dec: "Counts down, and wraps to the source element from 0 or from above it",
    min: "The smaller of the two",
    max: "The larger of the two",
    noftz: "Subnormal inputs and results are kept",
  },
  operands: {
    destination: "Where the data goes, aligned to 16 bytes",
    source: "Where the data comes from, aligned to 16 bytes",
    size: "How many bytes, a multiple of 16",
    barrier: "The mbarrier that is told how many bytes have arrived",
    ctaMask: "The blocks that receive the data, one bit for each rank in the cluster",
    byteMask: "One bit for each byte of every 16; a set bit copies it",
    cachePolicy: "How L2 should keep the data, from `createpolicy`",
  },
};

const multimemCopy = {
  ...copy,
  operands: { ...copy.operands, destination: "A multimem address, which stands for a buffer on each of several GPUs" },
};

const tensorCopy = {
  slots: {
    ...copy.slots,
    rank: "How many dimensions the tensor has",
    mode: { about: "Which elements move, and how they are laid out", omitted: "`.tile`" },
    ctaGroup: { about: "Which block the mbarrier may be in", omitted: "`.cta_group::1`" },
  },
  modifiers: {
    ...copy.modifiers,
    "1d": "One dimension",
    "2d": "Two dimensions",
    "3d": "Three dimensions",
    "4d": "Four dimensions",
    "5d": "Five dimensions",
    tile: "A box of the tensor, which keeps its shape",
    "tile::gather4": "Four separate rows of a matrix, gathered into one tile",
    "tile::scatter4": "One tile, scattered to four separate rows of a matrix",
    im2col: "Pixels of a batch of images, unrolled into a column for a convolution",
    "im2col::w": "Like `.im2col`, but along the width alone, with a halo",
    "im2col::w::128": "Like `.im2col::w`, for exactly 128 pixels, with a halo after every 32",
    im2col_no_offs: "A column of pixels written back to its images, with no filter offsets",
    "cta_group::1": "The mbarrier is in the block that receives the data",
    "cta_group::2": "The mbarrier is in that block or in the other one of its pair",
  },
  operands: {
    ...copy.operands,
    destination: "Where the data goes in shared memory",
    source: "The data in shared memory",
    tensor: "The tensor in global memory, and the place in it",
    tensorMap: "The generic address of the tensor map, which holds the tensor's shape and the size of a box",
    coordinates: "Where the box starts, innermost dimension first; for four rows, the column and then each row",
    im2colInfo: "The filter offset in each spatial dimension; in the `::w` modes, the halo and the offset in width",
  },
};

const pendingGroups = "How many of the newest groups may still be unfinished; 0 waits for all";

export const ASYNC_COPY_MEANINGS: Meanings<"asyncCopy"> = {
  "cp.async": {
    anchor: `${SECTION}-cp-async`,
    summary: "Starts copying 4, 8 or 16 bytes from global to shared memory, without using a register or waiting.",
    forms: { copy: "Copies the bytes, or fewer of them followed by zeros." },
    slots: {
      ...copy.slots,
      cacheOperator: "Which caches keep the data",
      prefetchSize: { about: "How much nearby data L2 should fetch too", omitted: "No prefetch is asked for" },
    },
    modifiers: { ca: "Cached in L1 and L2", cg: "Cached in L2 alone; only for 16 bytes" },
    operands: {
      destination: "Where the bytes go, aligned to their size",
      source: "Where the bytes come from, aligned to their size",
      size: "How many bytes are written",
      sourceSize:
        "How many bytes are read, the rest being zeros; or a predicate, which if true makes all of them zeros",
      cachePolicy: copy.operands.cachePolicy,
    },
  },
  "cp.async.commit_group": {
    anchor: `${SECTION}-cp-async-commit-group`,
    summary: "Bundles this thread's `cp.async` copies into a group that it can wait for.",
    forms: { commit: "Makes a group of the copies since the last one, even if there are none." },
  },
  "cp.async.wait_group": {
    anchor: `${SECTION}-cp-async-wait-group`,
    summary: "Waits for this thread's older groups of `cp.async` copies.",
    forms: { wait: "Waits until only the newest groups can be unfinished." },
    operands: { pendingGroups },
  },
  "cp.async.wait_all": {
    anchor: `${SECTION}-cp-async-wait-group`,
    summary: "Waits for all of this thread's `cp.async` copies.",
    forms: { wait: "Commits a group, then waits for every group." },
  },
  "cp.async.bulk": {
    anchor: `${SECTION}-cp-async-bulk`,
    summary: "Hands the TMA unit a contiguous range of bytes to copy, and goes on without waiting.",
    forms: {
      globalToBlock: "From global memory to this block's shared memory.",
      globalToCluster: "From global memory to the shared memory of one or more blocks in the cluster.",
      blockToCluster: "From this block's shared memory to that of another block in the cluster.",
      blockToGlobal: "From this block's shared memory to global memory.",
    },
    slots: {
      ...copy.slots,
      ignoreOutOfBounds: {
        about: "Whether the source's ends may lie outside its allocation",
        omitted: "The whole source must be valid",
      },
    },
    modifiers: {
      ...copy.modifiers,
      ignore_oob: "Up to 15 bytes at each end may be out of bounds; they arrive with any value",
    },
    operands: {
      ...copy.operands,
      ignoreBytesLeft: "How many bytes at the start may be out of bounds",
      ignoreBytesRight: "How many bytes at the end may be out of bounds",
    },
  },
  "cp.reduce.async.bulk": {
    anchor: `${SECTION}-cp-reduce-async-bulk`,
    summary: "Starts combining an array in shared memory into another array, atomically for each element.",
    forms: {
      blockToCluster: "Into the shared memory of a block in the cluster.",
      blockToGlobal: "Into global memory.",
    },
    ...copy,
  },
  "cp.async.bulk.prefetch": {
    anchor: `${SECTION}-cp-async-bulk-prefetch`,
    summary: "Asks for a range of global memory to be brought into L2.",
    forms: { prefetch: "A hint, with nothing to wait for." },
    ...copy,
  },
  "multimem.cp.async.bulk": {
    anchor: `${SECTION}-multimem-cp-async-bulk`,
    summary: "Starts copying a range of shared memory to several GPUs at once.",
    forms: { blockToGlobal: "Into the global memory of each GPU behind a multimem address." },
    ...multimemCopy,
  },
  "multimem.cp.reduce.async.bulk": {
    anchor: `${SECTION}-multimem-cp-reduce-async-bulk`,
    summary: "Starts combining an array in shared memory into an array on each of several GPUs.",
    forms: { blockToGlobal: "Into the global memory of each GPU behind a multimem address." },
    ...multimemCopy,
  },
  "cp.async.bulk.tensor": {
    anchor: `${SECTION}-cp-async-bulk-tensor`,
    summary: "Hands the TMA unit a box of a tensor to copy between global and shared memory, without waiting.",
    forms: {
      globalToBlock: "Loads the box into this block's shared memory.",
      globalToCluster: "Loads the box into the shared memory of one or more blocks in the cluster.",
      blockToGlobal: "Stores the box from this block's shared memory.",
    },
    ...tensorCopy,
  },
  "cp.reduce.async.bulk.tensor": {
    anchor: `${SECTION}-cp-reduce-async-bulk-tensor`,
    summary: "Starts combining a box in shared memory into a global tensor, atomically for each element.",
    forms: { blockToGlobal: "The tensor map gives the type of the elements." },
    ...tensorCopy,
  },
  "cp.async.bulk.prefetch.tensor": {
    anchor: `${SECTION}-cp-async-bulk-prefetch-tensor`,
    summary: "Asks for a box of a tensor to be brought into L2.",
    forms: { prefetch: "A hint, with nothing to wait for." },
    ...tensorCopy,
  },
  "cp.async.bulk.commit_group": {
    anchor: `${SECTION}-cp-async-bulk-commit-group`,
    summary: "Bundles this thread's `.bulk_group` copies into a group that it can wait for.",
    forms: { commit: "Makes a group of the bulk copies since the last one, even if there are none." },
  },
  "cp.async.bulk.wait_group": {
    anchor: `${SECTION}-cp-async-bulk-wait-group`,
    summary: "Waits for this thread's older groups of bulk copies.",
    forms: { wait: "Waits until only the newest groups can be unfinished." },
    slots: { read: { about: "How far the copies must have got", omitted: "Their writes are visible to this thread" } },
    modifiers: { read: "Waits only until the sources have been read, so that they can be reused" },
    operands: { pendingGroups },
  },
  "tensormap.replace": {
    anchor: `${SECTION}-tensormap-replace`,
    summary: "Changes one field of a TMA tensor map in memory.",
    forms: {
      scalar: "Sets a field that the map has one of.",
      perDimension: "Sets a field of one dimension.",
      enumerated: "Sets a field to one of its numbered choices.",
    },
    slots: {
      mode: "The kind of tensor map",
      field: "The field to change",
      size: "The size of the map",
      type: "The field's width",
    },
    modifiers: {
      tile: "A map for tiled copies",
      b1024: "A tensor map takes 128 bytes",
      global_address: "Where the tensor starts in global memory",
      rank: "The number of dimensions, less one",
      box_dim: "The extent of the copied box, in elements",
      global_dim: "The extent of the tensor, in elements",
      global_stride: "The distance between neighbours in this dimension, in bytes",
      element_stride: "The step between the elements that are copied",
      elemtype: "The type of the elements",
      interleave_layout: "How channels are interleaved in global memory",
      swizzle_mode: "How the box is swizzled in shared memory",
      swizzle_atomicity: "The size of the pieces that swizzling moves",
      fill_mode: "What elements outside the tensor read as",
    },
    operands: { tensorMap: "The tensor map", dimension: "Which dimension, from 0", value: "The field's new value" },
  },
  "tensormap.cp_fenceproxy": {
    anchor: "parallel-synchronization-and-communication-instructions-tensormap-cp-fenceproxy",
    summary: "Publishes a tensor map that was edited in shared memory: copies it to global memory and releases it.",
    forms: { blockToGlobal: "The whole warp copies the map; a tensormap acquire fence must precede its use." },
    slots: { ...copy.slots, proxyKind: "The two paths to memory that are ordered" },
    modifiers: {
      "tensormap::generic": "From ordinary writes to the TMA unit's reads of a tensor map",
      release: "The copy is visible to whoever then acquires the map",
    },
    operands: {
      destination: "Where the map goes in global memory",
      source: "The map in shared memory",
      size: "The size of a tensor map, which is 128 bytes",
    },
  },
};
