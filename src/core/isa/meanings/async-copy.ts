import type { Meanings } from "./meaning.ts";

export const ASYNC_COPY_MEANINGS: Meanings<"asyncCopy"> = {
  "tensormap.replace": {
    anchor: "data-movement-and-conversion-instructions-tensormap-replace",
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
};
