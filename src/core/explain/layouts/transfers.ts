// `ldmatrix` and `stmatrix`, drawn as the rows lie in shared memory, and `movmatrix`.
import { dimensionsOf, WARP_THREADS } from "../../isa/families/matrix/fragments.ts";
import { elementsPerRegister, type Fragment } from "./layout.ts";
import { tiled, transposed } from "./tiles.ts";

export interface Transfer {
  readonly shape: string;
  readonly count: string;
  readonly transpose: boolean | string;
  readonly type?: string;
  readonly sourceFormat?: string;
}

const ROW_BITS = 128;

const SOURCE_FORMATS: Record<string, string> = {
  b6x16_p32: "In memory a row is sixteen 6-bit values and 32 bits of padding; each value arrives in a byte.",
  b4x16_p64: "In memory a row is sixteen 4-bit values and 64 bits of padding; each value arrives in a byte.",
};

export function transferFragment(transfer: Transfer, role: "result" | "value"): Fragment {
  const { shape, count, transpose, sourceFormat = "" } = transfer;
  const type = transfer.type ?? sourceFormat.slice(0, 2);
  const bits = type === "b16" ? 16 : 8;
  const { m, n } = dimensionsOf(shape);
  const perMatrix = (m * n) / WARP_THREADS;
  const matrices = Number(count.slice(1));
  const columns = ROW_BITS / bits;
  // Four threads share the n elements of a row as the registers see it.
  const run = n / 4;
  return {
    ...{ role, title: role === "result" ? "Loaded rows" : "Stored rows", type, bits },
    ...{ rows: (m * n) / columns, columns, axes: ["row", "column"], threads: WARP_THREADS },
    panels: Array.from({ length: matrices }, (_, index) => `matrix ${index + 1}`),
    hasRowAddresses: true,
    note: SOURCE_FORMATS[sourceFormat],
    elementsPerThread: matrices * perMatrix,
    place(thread, index) {
      const [row, column] = tiled(thread, index % perMatrix, run, m / 8);
      const position = [row, column, Math.floor(index / perMatrix)] as const;
      return transpose ? transposed(position) : position;
    },
  };
}

/** Both pictures show the source matrix, so that an element keeps its place and changes its owner. */
export function movmatrixFragments(): Fragment[] {
  const run = elementsPerRegister(16);
  const matrix = {
    ...{ type: "b16", bits: 16, rows: 8, columns: 8, axes: ["row", "column"] as const },
    ...{ threads: WARP_THREADS, elementsPerThread: run },
  };
  return [
    { ...matrix, role: "source", title: "Source", place: (thread, index) => tiled(thread, index, run, 1) },
    {
      ...matrix,
      role: "result",
      title: "Result",
      note: "Each element is drawn at its place in the source.",
      place: (thread, index) => transposed(tiled(thread, index, run, 1)),
    },
  ];
}
