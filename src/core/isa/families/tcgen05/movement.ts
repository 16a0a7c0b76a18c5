import {
  constant,
  family,
  fault,
  flag,
  form,
  loadsFrom,
  maybe,
  modifies,
  oneOf,
  reads,
  since,
  storesTo,
  writes,
} from "../../declare.ts";
import { listOf } from "../../values.ts";
import { packedBits, WARP_THREADS } from "../matrix/fragments.ts";
import { LAYOUTS, sourceFormats, syncAligned } from "../matrix/slots.ts";
import { ctaGroup, inTensorMemory, plainVector, SPECIFIC_TARGETS, TCGEN05_TARGETS } from "./tensor-memory.ts";

const MOST_REGISTERS = 128;

interface Access {
  readonly shape: string;
  readonly count: string;
}

/** A shape is lanes × bits, perhaps twice over, and is shared out among the warp's threads. */
function registersPerRepeat(shape: string): number {
  const bits = shape.split("x").reduce((size, factor) => size * Number.parseInt(factor, 10), 1);
  return bits / WARP_THREADS / 32;
}

const registerCount = (m: Access): number => registersPerRepeat(m.shape) * Number(m.count.slice(1));

function fitsRegisters(m: Access) {
  const most = `.x${MOST_REGISTERS / registersPerRepeat(m.shape)}`;
  const message = `\`.${m.shape}\` repeats at most \`${most}\`, which fills ${MOST_REGISTERS} registers.`;
  return [registerCount(m) > MOST_REGISTERS && fault(m.count, message)];
}

const REPEATS = ["x2", "x4", "x8", "x16", "x32", "x64", "x128"] as const;
const block = {
  ...syncAligned,
  shape: oneOf("16x64b", "16x128b", "16x256b", "32x32b", "16x32bx2"),
  count: oneOf("x1", ...REPEATS),
};
const halfOffset = (m: Access) => m.shape === "16x32bx2" && constant("u32");

export const ld = family("tcgen05.ld", {
  ignores: LAYOUTS,
  needs: TCGEN05_TARGETS,
  forms: {
    plain: form({
      slots: { ...block, pack: flag("pack::16b"), type: oneOf("b32") },
      operands: (m) => ({
        result: plainVector(writes("b32"), registerCount(m)),
        address: inTensorMemory(loadsFrom),
        halfOffset: halfOffset(m),
      }),
      rules: fitsRegisters,
    }),
  },
});

const reducing = {
  ...syncAligned,
  shape: oneOf("32x32b", "16x32bx2"),
  count: oneOf(...REPEATS),
  op: oneOf("min", "max"),
};
const reducingOperands = (m: Access) => ({
  result: plainVector(writes("b32"), registerCount(m)),
  reduced: writes("b32").orBraced(),
  address: inTensorMemory(loadsFrom),
  halfOffset: halfOffset(m),
});

export const ldRed = family("tcgen05.ld.red", {
  ignores: LAYOUTS,
  needs: since("8.8", "sm_103f", "sm_110f"),
  forms: {
    float: form({
      slots: { ...reducing, abs: flag("abs"), nan: flag("NaN"), type: oneOf("f32") },
      operands: reducingOperands,
    }),
    integer: form({ slots: { ...reducing, type: oneOf("u32", "s32") }, operands: reducingOperands }),
  },
});

export const st = family("tcgen05.st", {
  ignores: LAYOUTS,
  needs: TCGEN05_TARGETS,
  forms: {
    plain: form({
      slots: { ...block, unpack: flag("unpack::16b"), type: oneOf("b32") },
      operands: (m) => ({
        address: inTensorMemory(storesTo),
        halfOffset: halfOffset(m),
        value: plainVector(packedBits, registerCount(m)),
      }),
      rules: fitsRegisters,
    }),
  },
});

/** The shapes of fewer than 128 lanes that must be repeated to fill them. */
const MULTICASTS: Partial<Record<string, readonly string[]>> = {
  "64x128b": ["warpx2::02_13", "warpx2::01_23"],
  "32x128b": ["warpx4"],
};

function multicastSuitsShape({ shape, multicast }: { shape: string; multicast?: string }) {
  const fitting = MULTICASTS[shape];
  if (!fitting) return multicast && fault(multicast, `\`.${shape}\` is not multicast: drop \`.${multicast}\`.`);
  const wanted = listOf(
    fitting.map((each) => `\`.${each}\``),
    "or",
  );
  return (
    !fitting.includes(multicast ?? "") &&
    fault(multicast ?? shape, `\`.${shape}\` needs ${wanted}, which repeats its rows to fill all 128 lanes.`)
  );
}

export const cp = family("tcgen05.cp", {
  ignores: LAYOUTS,
  needs: TCGEN05_TARGETS,
  forms: {
    plain: form({
      slots: {
        ctaGroup,
        shape: oneOf("128x256b", "4x256b", "128x128b", "64x128b", "32x128b"),
        multicast: maybe("warpx2::02_13", "warpx2::01_23", "warpx4"),
        resultFormat: maybe("b8x16"),
        sourceFormat: maybe(...sourceFormats).after("resultFormat"),
      },
      operands: () => ({ destination: inTensorMemory(storesTo), sourceDescriptor: reads("u64") }),
      rules: ({ resultFormat, sourceFormat, ...m }) => [
        multicastSuitsShape(m),
        resultFormat &&
          !sourceFormat &&
          fault(resultFormat, "`.b8x16` needs a source format after it: add `.b6x16_p32` or `.b4x16_p64`."),
        sourceFormat &&
          !resultFormat &&
          fault(sourceFormat, `\`.${sourceFormat}\` needs the result format \`.b8x16\` before it.`),
      ],
    }),
  },
});

export const shift = family("tcgen05.shift", {
  needs: SPECIFIC_TARGETS,
  forms: {
    plain: form({
      slots: { ctaGroup, direction: oneOf("down") },
      operands: () => ({ address: inTensorMemory(modifies) }),
    }),
  },
});
