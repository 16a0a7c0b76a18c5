import { FORMAT_MODIFIERS, SCALING_MODIFIERS, SCALING_SLOTS } from "./matrix.ts";
import type { Meanings } from "./meaning.ts";

const CTA_GROUP = {
  slots: { ctaGroup: "Whose tensor memory takes part; the same throughout a kernel" },
  modifiers: {
    "cta_group::1": "This block (CTA) alone",
    "cta_group::2": "This block and its peer, the other block of a pair in the cluster",
  },
};

const ALLOCATION_ANCHOR = "tcgen05-instructions-tcgen05-alloc-dealloc-relinquish-alloc-permit";

const REPEATS = [2, 4, 8, 16, 32, 64, 128].map((count) => [`x${count}`, `The shape ${count} times, along the columns`]);

const REGISTER_ACCESS = {
  slots: {
    shape: "The lanes and bits of tensor memory that one repeat covers",
    count: "How many times the shape is repeated",
    pack: { about: "Whether two columns share a register", omitted: "Each 32-bit column fills a register" },
    unpack: { about: "Whether a register is split over two columns", omitted: "Each register fills a 32-bit column" },
    op: "How the loaded values are combined",
    abs: { about: "Whether signs are ignored", omitted: "Values are compared with their signs" },
    nan: { about: "Whether a NaN wins", omitted: "NaNs are skipped, unless all values are NaN" },
  },
  modifiers: {
    "16x64b": "16 lanes of 64 bits: one register in each thread",
    "16x128b": "16 lanes of 128 bits: two registers in each thread",
    "16x256b": "16 lanes of 256 bits: four registers in each thread",
    "32x32b": "32 lanes of 32 bits: each thread has one lane, in one register",
    "16x32bx2": "16 lanes of 32 bits, at two places: one register in each thread",
    x1: "The shape once",
    ...Object.fromEntries(REPEATS),
    "pack::16b": "16 bits from each of two neighbouring columns go into one register",
    "unpack::16b": "The halves of each register go into two neighbouring columns",
    min: "The smallest value",
    max: "The largest value",
    abs: "Compares absolute values",
    NaN: "The result is NaN if any value is",
  },
  operands: {
    result: "Receives this thread's share; ready only after `tcgen05.wait::ld`",
    reduced: "Receives the minimum or maximum of the values that this thread loaded",
    value: "This thread's share of the data",
    address: "The first cell, as lane (high 16 bits) and column (low 16 bits); the same in every thread",
    halfOffset: "What is added to the address for the second of the two accesses",
  },
};

function collectorMeanings(buffer: string, matrix: string, name: string): [string, string][] {
  return [
    [`collector::${buffer}::fill`, `Reads ${matrix} from memory, and keeps it in ${name}`],
    [`collector::${buffer}::use`, `May take ${matrix} from ${name}, which keeps it`],
    [`collector::${buffer}::lastuse`, `May take ${matrix} from ${name}, which then lets it go`],
    [`collector::${buffer}::discard`, `Reads ${matrix} from memory, and keeps nothing in ${name}`],
  ];
}

const MMA = {
  slots: {
    ...CTA_GROUP.slots,
    ...SCALING_SLOTS,
    sparsity: "That A is stored without the zero half of its elements",
    kind: "The class of the inputs; the instruction descriptor gives their exact types",
    aShift: { about: "Whether A moves down a row, as a convolution needs", omitted: "A stays where it is" },
    collector: {
      about: "Whether an input is kept in the tensor core for the next product",
      omitted: "Nothing is kept",
    },
  },
  modifiers: {
    ...CTA_GROUP.modifiers,
    ...SCALING_MODIFIERS,
    ...Object.fromEntries([
      ...collectorMeanings("a", "A", "the collector buffer"),
      ...[0, 1, 2, 3].flatMap((index) => collectorMeanings(`b${index}`, "B", `collector buffer ${index}`)),
    ]),
    sp: "A is sparse: half of each small group in a row is zero, and metadata says which half",
    "kind::f16": "16-bit floats, `f16` or `bf16`",
    "kind::tf32": "TensorFloat-32 values",
    "kind::i8": "8-bit integers, signed or unsigned",
    block16: "One scale factor for every 16 elements along k",
    block32: "One scale factor for every 32 elements along k",
    ashift: "Shifts the rows of A down by one in tensor memory, except the last",
  },
  operands: {
    d: "The accumulator in tensor memory, which receives the result",
    a: "A, in tensor memory",
    aDescriptor: "Describes A in shared memory: its address, strides and swizzling",
    bDescriptor: "Describes B in shared memory: its address, strides and swizzling",
    metadata: "In tensor memory, the place of each kept element of A within its group",
    instructionDescriptor: "Bit fields for the shape, the exact types, and any transposing or negating",
    disabledLanes: "One bit for each lane of tensor memory; where it is set, that lane of D is left as it is",
    aScale: "A's scale factors, in tensor memory",
    bScale: "B's scale factors, in tensor memory",
    accumulate: "True adds the product to D; false overwrites D with it",
    dScale: "D is divided by 2 to this power before the product is added",
    zeroColumnDescriptor: "Describes a pattern of columns of B that count as zero",
  },
};

const SOURCES = {
  sharedA: "A and B are in shared memory.",
  tensorA: "A is in tensor memory, and B in shared memory.",
};

const MMA_FORMS = {
  ...SOURCES,
  blockScaledSharedA: `Scales the inputs in blocks. ${SOURCES.sharedA}`,
  blockScaledTensorA: `Scales the inputs in blocks. ${SOURCES.tensorA}`,
};

export const TCGEN05_MEANINGS: Meanings<"tcgen05"> = {
  "tcgen05.alloc": {
    anchor: ALLOCATION_ANCHOR,
    summary:
      "Reserves columns of tensor memory, waiting until they are free, and stores their address in shared memory.",
    forms: { plain: "One warp allocates for its block, or one warp of each block for a pair." },
    slots: {
      ...CTA_GROUP.slots,
      space: {
        about: "The memory that receives the address",
        omitted: "A generic address, which must point into shared memory",
      },
      type: "The size of the address that is stored",
    },
    modifiers: CTA_GROUP.modifiers,
    operands: {
      destination: "Where in shared memory the new tensor-memory address is stored",
      columns: "How many columns of 128 lanes: a power of two from 32 to 512",
    },
  },
  "tcgen05.dealloc": {
    anchor: ALLOCATION_ANCHOR,
    summary: "Frees columns of tensor memory. A kernel must free all that it allocated before it exits.",
    forms: { plain: "One warp frees for its block, or one warp of each block for a pair." },
    slots: { ...CTA_GROUP.slots, type: "The size of the address" },
    modifiers: CTA_GROUP.modifiers,
    operands: { address: "The address that `tcgen05.alloc` gave", columns: "How many columns are freed" },
  },
  "tcgen05.relinquish_alloc_permit": {
    anchor: ALLOCATION_ANCHOR,
    summary: "Promises that this block will allocate no more tensor memory.",
    forms: { plain: "After this, `tcgen05.alloc` is illegal in the block." },
    ...CTA_GROUP,
  },
  "tcgen05.ld": {
    anchor: "tcgen05-instructions-tcgen05-ld",
    summary: "Starts loading a block of tensor memory into a warp's registers.",
    forms: { plain: "Loads a shape, repeated along the columns." },
    ...REGISTER_ACCESS,
  },
  "tcgen05.ld.red": {
    anchor: "tcgen05-instructions-tcgen05-ld",
    summary:
      "Starts loading a block of tensor memory into a warp's registers, and finds each lane's minimum or maximum.",
    forms: { float: "Compares 32-bit floats.", integer: "Compares 32-bit integers." },
    ...REGISTER_ACCESS,
  },
  "tcgen05.st": {
    anchor: "tcgen05-instructions-tcgen05-st",
    summary: "Starts storing a warp's registers to a block of tensor memory.",
    forms: { plain: "Stores a shape, repeated along the columns." },
    ...REGISTER_ACCESS,
  },
  "tcgen05.wait": {
    anchor: "tcgen05-instructions-tcgen05-wait",
    summary: "Waits until this thread's loads from tensor memory, or its stores to it, are complete.",
    forms: { loads: "Waits for every earlier `tcgen05.ld`.", stores: "Waits for every earlier `tcgen05.st`." },
  },
  "tcgen05.cp": {
    anchor: "tcgen05-instructions-tcgen05-cp",
    summary: "Starts copying a matrix from shared memory to tensor memory.",
    forms: { plain: "One thread starts the whole copy, which may unpack 6-bit or 4-bit elements on the way." },
    slots: {
      ...CTA_GROUP.slots,
      shape: "The lanes and bits that are copied",
      multicast: { about: "Which warps' lanes receive the same data", omitted: "Each lane is written once" },
      resultFormat: { about: "How the elements are held in tensor memory", omitted: "The bits are copied as they are" },
      sourceFormat: {
        about: "How the elements are packed in shared memory",
        omitted: "The bits are copied as they are",
      },
    },
    modifiers: {
      ...CTA_GROUP.modifiers,
      ...FORMAT_MODIFIERS,
      "128x256b": "128 lanes of 256 bits",
      "4x256b": "4 lanes of 256 bits",
      "128x128b": "128 lanes of 128 bits",
      "64x128b": "64 lanes of 128 bits, written twice",
      "32x128b": "32 lanes of 128 bits, written four times",
      "warpx2::02_13": "Multicasts to two pairs of warps: 0 with 2, and 1 with 3",
      "warpx2::01_23": "Multicasts to two pairs of warps: 0 with 1, and 2 with 3",
      warpx4: "All four warps receive the same data",
    },
    operands: {
      destination: "The first cell that is written in tensor memory",
      sourceDescriptor: "Describes the matrix in shared memory: its address, strides and swizzling",
    },
  },
  "tcgen05.shift": {
    anchor: "tcgen05-instructions-tcgen05-shift",
    summary: "Starts shifting the rows of a matrix in tensor memory down by one.",
    forms: { plain: "Shifts 32 bytes of every row but the last." },
    slots: { ...CTA_GROUP.slots, direction: "Which way the rows move" },
    modifiers: { ...CTA_GROUP.modifiers, down: "Down by one row" },
    operands: { address: "The matrix in tensor memory; its lane must be a multiple of 32" },
  },
  "tcgen05.mma": {
    anchor: "tcgen05-mma-instructions-mma",
    summary: "Starts D = A×B + D with the accumulator in tensor memory. One thread starts the whole product.",
    forms: MMA_FORMS,
    ...MMA,
  },
  "tcgen05.mma.sp": {
    anchor: "tcgen05-mma-instructions-mma-sp",
    summary: "Starts D = A×B + D in tensor memory, where half of A is zero in a regular pattern and is skipped.",
    forms: MMA_FORMS,
    ...MMA,
  },
  "tcgen05.mma.ws": {
    anchor: "tcgen05-mma-instructions-mma-ws",
    summary: "Starts a weight-stationary D = A×B + D, in which B can stay in the tensor core for several products.",
    forms: SOURCES,
    ...MMA,
  },
  "tcgen05.mma.ws.sp": {
    anchor: "tcgen05-mma-instructions-mma-ws-sp",
    summary: "Starts a weight-stationary D = A×B + D, where half of A is zero in a regular pattern and is skipped.",
    forms: SOURCES,
    ...MMA,
  },
  "tcgen05.fence": {
    anchor: "tcgen05-special-sync-operations-fence",
    summary: "Orders asynchronous `tcgen05` operations against a barrier or another meeting of threads.",
    forms: {
      beforeThreadSync: "Keeps earlier `tcgen05` operations before the synchronization that follows.",
      afterThreadSync: "Keeps later `tcgen05` operations after the synchronization that came before.",
    },
  },
  "tcgen05.commit": {
    anchor: "tcgen-async-sync-operations-commit",
    summary: "Has an mbarrier signalled once this thread's earlier `tcgen05` products, copies and shifts are complete.",
    forms: { plain: "Goes on at once; the arrival comes later." },
    slots: {
      ...CTA_GROUP.slots,
      completion: "How completion is signalled",
      space: {
        about: "The memory that the mbarrier is in",
        omitted: "A generic address, which must point into the cluster's shared memory",
      },
      multicast: {
        about: "Whether several blocks are signalled",
        omitted: "Only the mbarrier at the address is signalled",
      },
      type: "The size of the mbarrier",
    },
    modifiers: {
      ...CTA_GROUP.modifiers,
      "mbarrier::arrive::one": "Counts as one arrival at the mbarrier",
      "multicast::cluster": "Signals the mbarrier at the same offset in each block of the mask",
    },
    operands: {
      barrier: "The mbarrier that is signalled",
      ctaMask: "The blocks to signal, one bit for each rank in the cluster",
    },
  },
};
