import { family, fault, flag, form, loadsFrom, oneOf, since, storesTo, writes } from "../../declare.ts";
import { BLACKWELL_FAMILIES, ownSharedSpace } from "../shared.ts";
import { packedBits } from "./fragments.ts";
import { LAYOUTS, sourceFormats, syncAligned, wideAddress } from "./slots.ts";

const BLACKWELL = since("8.6", ...BLACKWELL_FAMILIES);

interface Transfer {
  readonly shape: string;
  readonly count: string;
  readonly transpose: boolean | string;
  readonly space: string | undefined;
}

const count = oneOf("x1", "x2", "x4");
const halves = {
  ...syncAligned,
  shape: oneOf("m8n8"),
  count,
  transpose: flag("trans"),
  space: ownSharedSpace,
  type: oneOf("b16"),
};
const byteMatrices = { transpose: oneOf("trans"), space: ownSharedSpace, type: oneOf("b8") };

/** A matrix fills one register of each thread, except that 16×16 bytes fill two. */
const registerCount = (m: Transfer): number => Number(m.count.slice(1)) * (m.shape === "m16n16" ? 2 : 1);

const rowAddress = (access: typeof loadsFrom, { space }: Transfer) =>
  space ? access(space) : wideAddress(access(space));

const load = (m: Transfer) => ({ result: writes("b32").vector(registerCount(m)), address: rowAddress(loadsFrom, m) });
const store = (m: Transfer) => ({ address: rowAddress(storesTo, m), value: packedBits.vector(registerCount(m)) });

export const ldmatrix = family("ldmatrix", {
  ignores: LAYOUTS,
  needs: since("6.5", "sm_75"),
  forms: {
    halves: form({ slots: halves, operands: load }),
    bytes: form({
      slots: { ...syncAligned, shape: oneOf("m16n16").needs(BLACKWELL), count: oneOf("x1", "x2"), ...byteMatrices },
      operands: load,
    }),
    unpacking: form({
      slots: {
        ...syncAligned,
        shape: oneOf("m8n16", "m16n16").needs(BLACKWELL),
        count,
        transpose: flag("trans"),
        space: ownSharedSpace,
        resultFormat: oneOf("b8x16"),
        sourceFormat: oneOf(...sourceFormats).after("resultFormat"),
      },
      operands: load,
      rules: ({ shape, count, transpose }) =>
        shape === "m8n16"
          ? [transpose && fault("trans", "`.m8n16` cannot be transposed: drop `.trans`, or load `.m16n16`.")]
          : [
              !transpose && fault(shape, "`.m16n16` is always loaded transposed: add `.trans`."),
              count === "x4" &&
                fault(count, "A warp has row addresses for two `.m16n16` matrices: write `.x1` or `.x2`."),
            ],
    }),
  },
});

export const stmatrix = family("stmatrix", {
  ignores: LAYOUTS,
  needs: since("7.8", "sm_90"),
  forms: {
    halves: form({ slots: halves, operands: store }),
    bytes: form({
      slots: { ...syncAligned, shape: oneOf("m16n8").needs(BLACKWELL), count, ...byteMatrices },
      operands: store,
    }),
  },
});

export const movmatrix = family("movmatrix", {
  ignores: [...LAYOUTS, "bf16", "bf16x2", "tf32", "b1", "s4", "u4"],
  needs: since("7.8", "sm_75"),
  forms: {
    transpose: form({
      slots: { ...syncAligned, shape: oneOf("m8n8"), transpose: oneOf("trans"), type: oneOf("b16") },
      operands: () => ({ result: writes("b32"), source: packedBits }),
    }),
  },
});
