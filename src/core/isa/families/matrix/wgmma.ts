import {
  among,
  atLeast,
  because,
  between,
  constant,
  family,
  form,
  oneOf,
  reads,
  since,
  undocumented,
  updates,
} from "../../declare.ts";
import type { Needs } from "../../gates.ts";
import type { Slot } from "../../slots.ts";
import { bitsOf, dimensionsOf, type ElementType, fragment, sideData, WARP_THREADS } from "./fragments.ts";
import { bitCounting, LAYOUTS, saturate, VECTOR_SIZES } from "./slots.ts";

const HOPPER = since("8.0", "sm_90a");
const IGNORED = [...LAYOUTS, ...VECTOR_SIZES, "pred"];
const WARPGROUP_THREADS = 4 * WARP_THREADS;

interface Product {
  readonly sparsity?: string;
  readonly shape: string;
  readonly dType: ElementType;
  readonly aType: ElementType;
  readonly bType: ElementType;
}

const groupWide = { sync: oneOf("sync"), aligned: oneOf("aligned").omissible(undocumented) };

const FLOAT_WIDTHS = Array.from({ length: 32 }, (_, index) => 8 * (index + 1));
const INTEGER_WIDTHS = FLOAT_WIDTHS.filter((n) => n <= 32 || n % 16 === 0);

function shapes<const K extends number>(widths: readonly number[], k: K) {
  return { ...groupWide, shape: oneOf(...widths.map((n) => `m64n${n}k${k}` as const)) };
}

function types<Accumulator extends Slot, Input extends Slot>(accumulator: Accumulator, input: Input) {
  return { dType: accumulator, aType: input, bType: input };
}

const HALF = types(oneOf("f16", "f32"), oneOf("f16"));
const BFLOAT = types(oneOf("f32"), oneOf("bf16"));
const TENSOR_FLOAT = types(oneOf("f32"), oneOf("tf32"));
const FLOAT8 = types(oneOf("f16", "f32"), oneOf("e4m3", "e5m2"));
const INT8 = { saturate, ...types(oneOf("s32"), oneOf("s8", "u8")) };
const SINGLE_BIT = { ...types(oneOf("s32"), oneOf("b1")), ...bitCounting, op: oneOf("and") };

const descriptor = reads("u64");
const sign = constant("s32", among(1, -1));
const transpose = constant("s32", among(0, 1));

function accumulator({ shape, dType }: Product) {
  const { m, n } = dimensionsOf(shape);
  return fragment(updates, dType, (m * n) / WARPGROUP_THREADS);
}

function fragmentOfA({ shape, aType, dType, sparsity }: Product) {
  const { m, k } = dimensionsOf(shape);
  const registers = fragment(reads, aType, (m * (sparsity ? k / 2 : k)) / WARPGROUP_THREADS);
  return dType === "s32" ? registers : registers.inRegisters("b32", "f16x2").registerOnly();
}

const sparseOperands = (m: Product) => ({
  metadata: sideData,
  selector: constant("u32", between(0, bitsOf(m.aType) > 8 ? 1 : 0)),
});

const scaling = (m: Product) => ({
  accumulate: reads("pred").within(among(0, 1)),
  aSign: m.dType !== "s32" && sign,
  bSign: m.dType !== "s32" && sign,
});

const canTranspose = (m: Product): boolean => bitsOf(m.aType) === 16;
const sharedInputs = (m: Product) => ({ d: accumulator(m), aDescriptor: descriptor, bDescriptor: descriptor });
const registerInputs = (m: Product) => ({ d: accumulator(m), a: fragmentOfA(m), bDescriptor: descriptor });
const registerOptions = (m: Product) => ({ ...scaling(m), bTranspose: canTranspose(m) && transpose });
const sharedOptions = (m: Product) => ({
  ...scaling(m),
  aTranspose: canTranspose(m) && transpose,
  bTranspose: canTranspose(m) && transpose,
});

const needsFor = (m: Product): Needs => m.dType === "s32" && m.aType !== m.bType && because(m.bType, since("8.4"));

const denseShared = { operands: (m: Product) => ({ ...sharedInputs(m), ...sharedOptions(m) }), needsFor };
const denseRegisters = { operands: (m: Product) => ({ ...registerInputs(m), ...registerOptions(m) }), needsFor };

const dense = {
  half: { ...shapes(FLOAT_WIDTHS, 16), ...HALF },
  bfloat: { ...shapes(FLOAT_WIDTHS, 16), ...BFLOAT },
  tensorFloat: { ...shapes(FLOAT_WIDTHS, 8), ...TENSOR_FLOAT },
  float8: { ...shapes(FLOAT_WIDTHS, 32), ...FLOAT8 },
  int8: { ...shapes(INTEGER_WIDTHS, 32), ...INT8 },
  singleBit: { ...shapes(INTEGER_WIDTHS, 256), ...SINGLE_BIT },
};

export const wgmmaMma = family("wgmma.mma_async", {
  ignores: IGNORED,
  needs: HOPPER,
  forms: {
    half: form({ slots: dense.half, ...denseShared }),
    halfFromRegisters: form({ slots: dense.half, ...denseRegisters }),
    bfloat: form({ slots: dense.bfloat, ...denseShared }),
    bfloatFromRegisters: form({ slots: dense.bfloat, ...denseRegisters }),
    tensorFloat: form({ slots: dense.tensorFloat, ...denseShared }),
    tensorFloatFromRegisters: form({ slots: dense.tensorFloat, ...denseRegisters }),
    float8: form({ slots: dense.float8, ...denseShared }),
    float8FromRegisters: form({ slots: dense.float8, ...denseRegisters }),
    int8: form({ slots: dense.int8, ...denseShared }),
    int8FromRegisters: form({ slots: dense.int8, ...denseRegisters }),
    singleBit: form({ slots: dense.singleBit, ...denseShared }),
    singleBitFromRegisters: form({ slots: dense.singleBit, ...denseRegisters }),
  },
});

const sparseShared = {
  operands: (m: Product) => ({ ...sharedInputs(m), ...sparseOperands(m), ...sharedOptions(m) }),
  needsFor,
};
const sparseRegisters = {
  operands: (m: Product) => ({ ...registerInputs(m), ...sparseOperands(m), ...registerOptions(m) }),
  needsFor,
};

const sp = { sparsity: oneOf("sp").needs(since("8.2")) };
const sparse = {
  half: { ...sp, ...shapes(FLOAT_WIDTHS, 32), ...HALF },
  bfloat: { ...sp, ...shapes(FLOAT_WIDTHS, 32), ...BFLOAT },
  tensorFloat: { ...sp, ...shapes(FLOAT_WIDTHS, 16), ...TENSOR_FLOAT },
  float8: { ...sp, ...shapes(FLOAT_WIDTHS, 64), ...FLOAT8 },
  int8: { ...sp, ...shapes(INTEGER_WIDTHS, 64), ...INT8 },
};

export const wgmmaMmaSparse = family("wgmma.mma_async.sp", {
  ignores: IGNORED,
  opcode: "wgmma.mma_async",
  needs: HOPPER,
  forms: {
    half: form({ slots: sparse.half, ...sparseShared }),
    halfFromRegisters: form({ slots: sparse.half, ...sparseRegisters }),
    bfloat: form({ slots: sparse.bfloat, ...sparseShared }),
    bfloatFromRegisters: form({ slots: sparse.bfloat, ...sparseRegisters }),
    tensorFloat: form({ slots: sparse.tensorFloat, ...sparseShared }),
    tensorFloatFromRegisters: form({ slots: sparse.tensorFloat, ...sparseRegisters }),
    float8: form({ slots: sparse.float8, ...sparseShared }),
    float8FromRegisters: form({ slots: sparse.float8, ...sparseRegisters }),
    int8: form({ slots: sparse.int8, ...sparseShared }),
    int8FromRegisters: form({ slots: sparse.int8, ...sparseRegisters }),
  },
});

const plain = form({ slots: groupWide });

export const wgmmaFence = family("wgmma.fence", { needs: HOPPER, forms: { plain } });
export const wgmmaCommitGroup = family("wgmma.commit_group", { needs: HOPPER, forms: { plain } });

export const wgmmaWaitGroup = family("wgmma.wait_group", {
  needs: HOPPER,
  forms: {
    plain: form({
      slots: groupWide,
      operands: () => ({ pendingGroups: constant("u32", atLeast(0)) }),
    }),
  },
});
