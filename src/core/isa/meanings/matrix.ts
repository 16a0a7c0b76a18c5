import type { Meanings } from "./meaning.ts";

const LAYOUTS = {
  row: "Row-major: the elements of a row lie side by side",
  col: "Column-major: the elements of a column lie side by side",
};

const PRODUCT_SLOTS = {
  shape: "The sizes of the matrices",
  aLayout: "How A is laid out",
  bLayout: "How B is laid out",
  dType: "The type of the result, D",
  aType: "The type of A's elements",
  bType: "The type of B's elements",
  cType: "The type of C, which is added to the product",
  saturate: { about: "Whether an overflowing sum is clamped", omitted: "An integer sum wraps around" },
  rounding: { about: "How each multiply-add is rounded", omitted: "Round to nearest; ties go to even" },
  op: "What takes the place of multiplying two bits",
  popc: "How the resulting bits are summed",
  sparsity: "That A is stored without the zero half of its elements",
};

const PRODUCT_MODIFIERS = {
  ...LAYOUTS,
  satfinite: "A sum that overflows stops at the smallest or largest 32-bit integer",
  xor: "XORs a row of A with a column of B, so that differing bits are counted",
  and: "ANDs a row of A with a column of B, so that bits set in both are counted",
  popc: "Counts the set bits, and adds the count to the accumulator",
  sp: "A is sparse: half of each small group in a row is zero, and metadata says which half",
};

const PRODUCT_OPERANDS = {
  d: "This thread's share of the result, A×B + C",
  a: "This thread's share of A, the left factor",
  b: "This thread's share of B, the right factor",
  c: "This thread's share of C, which is added; often the same registers as `d`",
};

const SPARSE_OPERANDS = {
  a: "This thread's share of the elements of A that are kept, which are half of them",
  metadata: "Packed indices that give the place of each kept element of A within its group",
  selector: "Which threads of each group of four supply the metadata",
};

const PRODUCT_FORMS = {
  half: "Multiplies 16-bit floats, summing in 16 or 32 bits.",
  bfloat: "Multiplies bfloat16 values, summing in 32-bit floats.",
  tensorFloat: "Multiplies TensorFloat-32 values, summing in 32-bit floats.",
  int8: "Multiplies 8-bit integers, summing in 32 bits.",
};
const DOUBLE = "Multiplies and sums 64-bit floats, as exactly as `fma` does.";
const INT4 = "Multiplies 4-bit integers, summing in 32 bits.";
const SINGLE_BIT = "Combines rows and columns of single bits, and counts the set bits.";

const IMPLIED_ALIGNED = {
  about: "That the whole warp runs this together",
  omitted: "Implied; only before PTX ISA 6.3",
};

const WMMA_IN_MEMORY = {
  slots: {
    aligned: IMPLIED_ALIGNED,
    layout: "How the matrix is laid out in memory",
    shape: "The sizes of the product that the matrix is part of",
    type: "The type of the matrix's elements",
  },
  modifiers: LAYOUTS,
  operands: {
    a: "Receives this thread's share of A, in an order that only `wmma` knows",
    b: "Receives this thread's share of B, in an order that only `wmma` knows",
    c: "Receives this thread's share of C, in an order that only `wmma` knows",
    d: "This thread's share of the matrix, as `wmma.mma` or `wmma.load.c` left it",
    address: "The matrix's first element; the same in every thread",
    stride: "Elements from the start of one row (or column) to the next; if left out, there is no gap between them",
  },
};

/** What `mma` and `tcgen05.mma` mean by the same words. */
export const SCALING_MODIFIERS = {
  "kind::f8f6f4": "Floats of 8, 6 or 4 bits, in any pairing",
  "kind::mxf8f6f4": "Floats of 8, 6 or 4 bits, with a power-of-two scale for every 32",
  "kind::mxf4": "Tightly packed 4-bit floats, with a power-of-two scale for every 32",
  "kind::mxf4nvf4": "Tightly packed 4-bit floats, with a scale for every 16 or 32",
  block_scale: "Each block of a row of A, and of a column of B, is first multiplied by its own scale factor",
  "scale_vec::1X": "One scale factor for each row of A and each column of B",
  "scale_vec::2X": "Two scale factors for each row of A and each column of B",
  "scale_vec::4X": "Four scale factors for each row of A and each column of B",
};

export const SCALING_SLOTS = {
  blockScale: "That the inputs are scaled in blocks",
  scaleVector: {
    about: "How many elements share a scale factor",
    omitted: "The kind's own: one factor for `.kind::mxf8f6f4`, two for `.kind::mxf4`",
  },
};

const MMA = {
  slots: {
    ...PRODUCT_SLOTS,
    ...SCALING_SLOTS,
    kind: { about: "The class of the inputs, and how they are packed", omitted: "8-bit floats only" },
    scaleType: "The type of the scale factors",
  },
  modifiers: {
    ...PRODUCT_MODIFIERS,
    ...SCALING_MODIFIERS,
    "sp::ordered_metadata": "A is sparse, and the indices in the metadata rise; on some GPUs far faster than `.sp`",
    "quadPair/m8n8k4": "Four separate products, each of an 8×4 A and a 4×8 B on eight threads",
  },
  operands: {
    ...PRODUCT_OPERANDS,
    aScale: "Four bytes that may hold scale factors for A",
    aScaleSelector:
      "`{byte, thread}`: the first byte of `aScale` to use, and which pair of each four threads supplies it",
    bScale: "Four bytes that may hold scale factors for B",
    bScaleSelector:
      "`{byte, thread}`: the first byte of `bScale` to use, and which one of each four threads supplies it",
  },
};

const MMA_FORMS = {
  ...PRODUCT_FORMS,
  narrowFloat: "Multiplies floats of 8, 6 or 4 bits, each held in a byte.",
  blockScaled: "Multiplies floats of 8, 6 or 4 bits whose blocks each have a scale factor.",
  int4: INT4,
};

export const FORMAT_MODIFIERS = {
  b8x16: "Sixteen elements, each in a byte of its own",
  b6x16_p32: "Sixteen packed 6-bit elements, then 32 bits of padding",
  b4x16_p64: "Sixteen packed 4-bit elements, then 64 bits of padding",
};

const TRANSFER = {
  slots: {
    shape: "The rows and columns of each matrix",
    count: "How many matrices move",
    transpose: {
      about: "Whether each matrix is transposed on the way",
      omitted: "Rows in memory are rows in registers",
    },
    space: {
      about: "The memory that the rows are in",
      omitted: "A generic address, which must point into shared memory",
    },
    type: "The size of an element",
    resultFormat: "How the elements are held in registers",
    sourceFormat: "How the elements are packed in memory",
  },
  modifiers: {
    ...FORMAT_MODIFIERS,
    m8n8: "8 rows of 8 elements",
    m8n16: "8 rows of 16 elements",
    m16n8: "16 rows of 8 elements",
    m16n16: "16 rows of 16 elements",
    x1: "One matrix",
    x2: "Two matrices",
    x4: "Four matrices",
    trans: "Rows and columns change places",
  },
  operands: {
    result: "Receives this thread's share of each matrix, in the layout that `mma` takes",
    value: "This thread's share of each matrix, in the layout that `mma` gives",
    address:
      "The start of one 16-byte row: lane 0 names the first row, lane 1 the next, and so on through the matrices",
  },
};

const WARPGROUP = {
  slots: {
    aligned: {
      about: "That the whole warpgroup runs this together",
      omitted: "Implied, though the manual requires it",
    },
  },
  modifiers: { aligned: "Every thread of the warpgroup's four warps must run this same instruction" },
};

const WGMMA = {
  slots: { ...PRODUCT_SLOTS, ...WARPGROUP.slots, dType: "The type of the accumulator, D" },
  modifiers: { ...PRODUCT_MODIFIERS, ...WARPGROUP.modifiers },
  operands: {
    d: "This thread's share of the accumulator; not to be touched until `wgmma.wait_group`",
    a: PRODUCT_OPERANDS.a,
    aDescriptor: "Describes A in shared memory: its address, strides and swizzling",
    bDescriptor: "Describes B in shared memory: its address, strides and swizzling",
    accumulate: "True adds the product to D; false overwrites D with it",
    aSign: "1 takes A as it is; -1 negates it",
    bSign: "1 takes B as it is; -1 negates it",
    aTranspose: "0 if A runs along k in shared memory; 1 if along m",
    bTranspose: "0 if B runs along k in shared memory; 1 if along n",
  },
};

const FLOAT8 = "Multiplies 8-bit floats, summing in 16 or 32 bits.";
const fromShared = (product: string): string => `${product} A and B are in shared memory.`;
const fromRegisters = (product: string): string => `${product} A is in registers, and B in shared memory.`;

const WGMMA_FORMS = {
  half: fromShared(PRODUCT_FORMS.half),
  halfFromRegisters: fromRegisters(PRODUCT_FORMS.half),
  bfloat: fromShared(PRODUCT_FORMS.bfloat),
  bfloatFromRegisters: fromRegisters(PRODUCT_FORMS.bfloat),
  tensorFloat: fromShared(PRODUCT_FORMS.tensorFloat),
  tensorFloatFromRegisters: fromRegisters(PRODUCT_FORMS.tensorFloat),
  float8: fromShared(FLOAT8),
  float8FromRegisters: fromRegisters(FLOAT8),
  int8: fromShared(PRODUCT_FORMS.int8),
  int8FromRegisters: fromRegisters(PRODUCT_FORMS.int8),
};

export const MATRIX_MEANINGS: Meanings<"matrix"> = {
  "wmma.load": {
    anchor: "warp-level-matrix-instructions-wmma-ld",
    summary: "Loads a matrix from memory and spreads it over a warp's registers, ready for `wmma.mma`.",
    forms: { a: "Loads A, the left factor.", b: "Loads B, the right factor.", c: "Loads C, the accumulator." },
    ...WMMA_IN_MEMORY,
  },
  "wmma.store": {
    anchor: "warp-level-matrix-instructions-wmma-st",
    summary: "Gathers a result matrix from a warp's registers and stores it to memory.",
    forms: { d: "Stores D, the result of `wmma.mma`." },
    ...WMMA_IN_MEMORY,
  },
  "wmma.mma": {
    anchor: "warp-level-matrix-instructions-wmma-mma",
    summary: "Computes D = A×B + C on the tensor cores, for matrices that a warp loaded with `wmma.load`.",
    forms: { ...PRODUCT_FORMS, double: DOUBLE, int4: INT4, singleBit: SINGLE_BIT },
    slots: { ...PRODUCT_SLOTS, aligned: IMPLIED_ALIGNED },
    modifiers: {
      ...PRODUCT_MODIFIERS,
      "half/satfinite": "An infinite result becomes the largest finite one, and NaN becomes zero",
    },
    operands: PRODUCT_OPERANDS,
  },
  mma: {
    anchor: "warp-level-matrix-instructions-mma",
    summary:
      "Computes D = A×B + C on the tensor cores, with each thread of a warp holding set elements of each matrix.",
    forms: {
      ...MMA_FORMS,
      quadPair: "Four small products of 16-bit floats at once, one for every eight threads. Fast only on `sm_70`.",
      double: DOUBLE,
      singleBit: SINGLE_BIT,
    },
    ...MMA,
  },
  ldmatrix: {
    anchor: "warp-level-matrix-instructions-ldmatrix",
    summary: "Loads up to four small matrices from shared memory into a warp's registers, laid out for `mma`.",
    forms: {
      halves: "Loads 8×8 matrices of 16-bit elements.",
      bytes: "Loads 16×16 matrices of bytes, transposed.",
      unpacking: "Loads packed 6-bit or 4-bit elements, and gives each a byte.",
    },
    ...TRANSFER,
  },
  stmatrix: {
    anchor: "warp-level-matrix-instructions-stmatrix",
    summary: "Stores up to four small matrices from a warp's registers to shared memory.",
    forms: { halves: "Stores 8×8 matrices of 16-bit elements.", bytes: "Stores 16×8 matrices of bytes, transposed." },
    ...TRANSFER,
  },
  movmatrix: {
    anchor: "warp-level-matrix-instructions-movmatrix",
    summary: "Transposes a matrix that is spread over a warp's registers, without going through memory.",
    forms: { transpose: "Transposes an 8×8 matrix of 16-bit elements." },
    slots: {
      ...TRANSFER.slots,
      shape: "The rows and columns of the matrix",
      transpose: "That the matrix is transposed",
    },
    modifiers: TRANSFER.modifiers,
    operands: {
      result: "Receives two neighbouring elements of a column of the source",
      source: "Two neighbouring elements of a row; four threads hold the whole row",
    },
  },
  "mma.sp": {
    anchor: "warp-level-matrix-instructions-sparse-mma",
    summary: "Computes D = A×B + C across a warp, where half of A is zero in a regular pattern and is skipped.",
    forms: MMA_FORMS,
    ...MMA,
    operands: { ...MMA.operands, ...SPARSE_OPERANDS },
  },
  "wgmma.mma_async": {
    anchor: "asynchronous-warpgroup-level-matrix-instructions-wgmma-mma",
    summary: "Starts D = A×B + D on the tensor cores for a warpgroup of four warps, and goes on without waiting.",
    forms: { ...WGMMA_FORMS, singleBit: fromShared(SINGLE_BIT), singleBitFromRegisters: fromRegisters(SINGLE_BIT) },
    ...WGMMA,
  },
  "wgmma.mma_async.sp": {
    anchor: "asynchronous-warpgroup-level-matrix-instructions-wgmma-mma-sp",
    summary: "Starts D = A×B + D for a warpgroup, where half of A is zero in a regular pattern and is skipped.",
    forms: WGMMA_FORMS,
    ...WGMMA,
    operands: { ...WGMMA.operands, ...SPARSE_OPERANDS },
  },
  "wgmma.fence": {
    anchor: "asynchronous-warpgroup-level-matrix-instructions-wgmma-fence",
    summary: "Orders earlier uses of registers before the `wgmma.mma_async` instructions that use them next.",
    forms: { plain: "Needed before the first product, and whenever other code has touched its registers." },
    ...WARPGROUP,
  },
  "wgmma.commit_group": {
    anchor: "asynchronous-warpgroup-level-matrix-instructions-wgmma-commit-group",
    summary:
      "Gathers the `wgmma.mma_async` operations started since the last commit into a group that can be waited for.",
    forms: { plain: "Closes the current group, even an empty one." },
    ...WARPGROUP,
  },
  "wgmma.wait_group": {
    anchor: "asynchronous-warpgroup-level-matrix-instructions-wgmma-wait-group",
    summary: "Waits for committed groups of `wgmma.mma_async` operations, so that their registers can be used again.",
    forms: { plain: "Waits for all groups but the newest few." },
    ...WARPGROUP,
    operands: { pendingGroups: "How many of the newest groups may still be running; 0 waits for all" },
  },
};
