import {
  between,
  constant,
  family,
  fault,
  flag,
  form,
  loadsFrom,
  maybe,
  modifies,
  oneOf,
  optional,
  reads,
  since,
  undocumented,
} from "../../declare.ts";
import { packedBits } from "../matrix/fragments.ts";
import { KIND_GATES, SCALED_KINDS, type ScaledKind, scaleVectorSuitsKind, sparseKindNeeds } from "../matrix/kinds.ts";
import { ctaGroup, inTensorMemory, SPECIFIC_TARGETS, TCGEN05_TARGETS } from "./tensor-memory.ts";

const COLLECTOR_USES = ["fill", "use", "lastuse", "discard"] as const;

function collectorOf<const Buffer extends string>(...buffers: Buffer[]) {
  return maybe(...buffers.flatMap((buffer) => COLLECTOR_USES.map((use) => `collector::${buffer}::${use}` as const)));
}

const sparsity = oneOf("sp");
const kind = oneOf("kind::f16", "kind::tf32", "kind::f8f6f4", "kind::i8").where({ "kind::i8": KIND_GATES["kind::i8"] });
const collector = collectorOf("a");
const scaleVector = maybe("scale_vec::1X", "scale_vec::2X", "scale_vec::4X", "block16", "block32").where({
  "scale_vec::1X": SPECIFIC_TARGETS,
  "scale_vec::2X": SPECIFIC_TARGETS,
  "scale_vec::4X": SPECIFIC_TARGETS,
  block16: since("8.8"),
  block32: since("8.8"),
});

const unscaledSlots = { ctaGroup, kind, collector };
const shiftingSlots = { ctaGroup, kind, aShift: flag("ashift"), collector };
const scaledSlots = {
  ctaGroup,
  kind: oneOf(...SCALED_KINDS).where({ "kind::mxf4nvf4": since("8.7") }),
  blockScale: oneOf("block_scale"),
  scaleVector,
  collector,
};
const stationarySlots = { ctaGroup: oneOf("cta_group::1"), kind, collector: collectorOf("b0", "b1", "b2", "b3") };

const loaded = inTensorMemory(loadsFrom).inRegisters("b32");
const d = inTensorMemory(modifies).inRegisters("b32");
const descriptor = reads("u64");
const sharedA = { d, aDescriptor: descriptor, bDescriptor: descriptor };
const tensorA = { d, a: loaded, bDescriptor: descriptor };
const sparse = { metadata: loaded };

const instructionDescriptor = reads("u32");
const accumulate = reads("pred");
const scaled = { instructionDescriptor, aScale: loaded, bScale: loaded, accumulate };
const stationary = { instructionDescriptor, accumulate, zeroColumnDescriptor: optional(descriptor) };

const dScale = optional(constant("u32", between(0, 15)), since("8.6", "sm_100f"));
const D_SCALES: Record<string, typeof dScale> = {
  "kind::f16": dScale,
  "kind::tf32": dScale,
  "kind::i8": optional(constant("u32"), undocumented),
};

function unscaled(m: { ctaGroup: string; kind: string }) {
  return {
    instructionDescriptor,
    disabledLanes: optional(
      packedBits.vector(m.ctaGroup === "cta_group::2" ? 8 : 4).refusing("vectorRegister", "predicate"),
    ),
    accumulate,
    dScale: D_SCALES[m.kind],
  };
}

const shiftRules = ({ aShift, collector }: { aShift: boolean; collector?: string }) => [
  aShift &&
    (collector === "collector::a::fill" || collector === "collector::a::use") &&
    fault(
      collector,
      "`.ashift` changes A, so the collector cannot keep it: write `.collector::a::lastuse` or `.collector::a::discard`.",
    ),
];

const sparseScaleRules = (operands: { disabledLanes?: unknown; dScale?: unknown }, m: { kind: string }) => [
  m.kind === "kind::i8" &&
    operands.disabledLanes !== undefined &&
    operands.dScale !== undefined &&
    fault("dScale", "Only `.kind::f16` and `.kind::tf32` can scale D: drop the last operand."),
];

const scaleRules = (m: { kind: ScaledKind; scaleVector?: string }) => [scaleVectorSuitsKind(m, scaleVector.modifiers)];

export const mma = family("tcgen05.mma", {
  needs: TCGEN05_TARGETS,
  forms: {
    sharedA: form({ slots: unscaledSlots, operands: (m) => ({ ...sharedA, ...unscaled(m) }) }),
    tensorA: form({ slots: shiftingSlots, operands: (m) => ({ ...tensorA, ...unscaled(m) }), rules: shiftRules }),
    blockScaledSharedA: form({ slots: scaledSlots, operands: () => ({ ...sharedA, ...scaled }), rules: scaleRules }),
    blockScaledTensorA: form({ slots: scaledSlots, operands: () => ({ ...tensorA, ...scaled }), rules: scaleRules }),
  },
});

export const mmaSparse = family("tcgen05.mma.sp", {
  opcode: "tcgen05.mma",
  needs: TCGEN05_TARGETS,
  forms: {
    sharedA: form({
      slots: { sparsity, ...unscaledSlots },
      operands: (m) => ({ ...sharedA, ...sparse, ...unscaled(m) }),
      operandRules: sparseScaleRules,
    }),
    tensorA: form({
      slots: { sparsity, ...shiftingSlots },
      operands: (m) => ({ ...tensorA, ...sparse, ...unscaled(m) }),
      operandRules: sparseScaleRules,
      rules: shiftRules,
    }),
    blockScaledSharedA: form({
      slots: { sparsity, ...scaledSlots },
      operands: () => ({ ...sharedA, ...sparse, ...scaled }),
      rules: scaleRules,
      needsFor: sparseKindNeeds,
    }),
    blockScaledTensorA: form({
      slots: { sparsity, ...scaledSlots },
      operands: () => ({ ...tensorA, ...sparse, ...scaled }),
      rules: scaleRules,
      needsFor: sparseKindNeeds,
    }),
  },
});

export const mmaStationary = family("tcgen05.mma.ws", {
  needs: TCGEN05_TARGETS,
  forms: {
    sharedA: form({ slots: stationarySlots, operands: () => ({ ...sharedA, ...stationary }) }),
    tensorA: form({ slots: stationarySlots, operands: () => ({ ...tensorA, ...stationary }) }),
  },
});

export const mmaStationarySparse = family("tcgen05.mma.ws.sp", {
  opcode: "tcgen05.mma.ws",
  needs: TCGEN05_TARGETS,
  forms: {
    sharedA: form({
      slots: { sparsity, ...stationarySlots },
      operands: () => ({ ...sharedA, ...sparse, ...stationary }),
    }),
    tensorA: form({
      slots: { sparsity, ...stationarySlots },
      operands: () => ({ ...tensorA, ...sparse, ...stationary }),
    }),
  },
});
