import type { Meanings } from "./meaning.ts";

const GEOMETRIES = {
  "1d": "One dimension: the coordinates are `{x}`",
  "2d": "Two dimensions: the coordinates are `{x, y}`",
  "3d": "Three dimensions: the coordinates are `{x, y, z, unused}`",
  a1d: "An array of 1D layers: the coordinates are `{layer, x}`",
  a2d: "An array of 2D layers: the coordinates are `{layer, x, y, unused}`",
  cube: "A cube map: the coordinates are a direction from its centre, `{s, t, r, unused}`",
  acube: "An array of cube maps: the coordinates are `{layer, s, t, r}`",
  "2dms": "2D with several samples in each texel: the coordinates are `{sample, x, y, unused}`",
  a2dms: "An array of multisample layers: the coordinates are `{layer, sample, x, y}`",
};

const FETCH_SLOTS = {
  geometry: "The shape of the texture",
  vector: "How many registers the result fills",
  resultType: "The type of the values fetched",
  coordinateType: "The type of the coordinates",
};

const TEXTURE = "The texture: a `.texref` variable, or a handle in a 64-bit register";
const SURFACE = "The surface: a `.surfref` variable, or a handle in a 64-bit register";
const SCALAR_OFFSET = "A fetch whose offset is one integer, where the manual asks for a vector.";
const RESIDENCY = "A predicate after `|` tells whether the data was resident in memory";

const FETCH_OPERANDS = {
  location: "The texture, and the place in it",
  texture: TEXTURE,
  sampler: "How to filter and wrap. Only `texmode_independent` keeps this apart from the texture",
  coordinates: "The place to fetch from, laid out as the geometry says",
  offset: "Whole texels to add to each coordinate, from -8 to 7",
  depthReference: "The depth that each texel is compared with, giving 1.0 for a pass and 0.0 otherwise",
};

const IMAGE_QUERIES = {
  width: "The width, in elements",
  height: "The height, in elements",
  depth: "The depth, in elements",
  channel_data_type: "The format of a channel, as the source language numbers it",
  channel_order: "The channels and their order, as the source language numbers them",
  array_size: "The number of layers, or 0 if it is not an array",
  memory_layout: "1 if the data lies linearly in memory, otherwise 0",
};

const QUERY_SLOTS = { query: "The property to read", type: "The type of the answer" };

const SURFACE_SLOTS = {
  geometry: "The shape of the surface",
  cacheOperator: { about: "How the data is cached", omitted: "The usual caching" },
  boundsMode: "What happens outside the surface",
};

const SURFACE_MODIFIERS = {
  ...GEOMETRIES,
  trap: "An access outside the surface aborts the kernel",
  clamp: "An access outside the surface goes to the nearest place inside it",
  zero: "A write outside the surface is dropped",
  cg: "Caches in L2 but not in L1",
  cs: "Streaming: the data is probably used once, so it is evicted first",
};

const SURFACE_OPERANDS = {
  location: "The surface, and the place in it",
  surface: SURFACE,
  coordinates: "The place, laid out as the geometry says; `x` counts bytes, not elements",
};
const IN_SAMPLES = "The place, laid out as the geometry says; `x` counts samples";

export const TEXTURE_MEANINGS: Meanings<"texture"> = {
  tex: {
    anchor: "texture-instructions-tex",
    summary: "Reads a texture at some coordinates, with the filtering and wrapping that its sampler sets.",
    forms: {
      sample: "Gives the four channels at the coordinates.",
      depthCompare: "Compares a depth texture's texels with a reference and filters the outcomes, as for a shadow map.",
      scalarOffset: SCALAR_OFFSET,
    },
    slots: {
      ...FETCH_SLOTS,
      mipmap: { about: "How the mipmap level is chosen", omitted: "Level 0, the most detailed" },
    },
    modifiers: {
      ...GEOMETRIES,
      base: "Level 0, the most detailed",
      level: "An operand gives the level of detail",
      grad: "The level of detail follows from two gradients of the coordinates",
      v4: "Four registers, one for each channel",
      v2: "Two registers, each with two channels packed in it",
    },
    operands: {
      ...FETCH_OPERANDS,
      result: `The red, green, blue and alpha channels. ${RESIDENCY}`,
      level: "The level of detail; 0 is the most detailed",
      gradientX: "How fast each coordinate changes along x (dPdx)",
      gradientY: "How fast each coordinate changes along y (dPdy)",
    },
  },
  tld4: {
    anchor: "texture-instructions-tld4",
    summary: "Gathers one channel from each of the four texels that bilinear filtering would blend.",
    forms: {
      gather: "Gives the four values unfiltered.",
      depthCompare: "Compares each of the four texels of a depth texture with a reference.",
      scalarOffset: SCALAR_OFFSET,
    },
    slots: { ...FETCH_SLOTS, component: "The channel to gather" },
    modifiers: {
      ...GEOMETRIES,
      r: "The red (first) channel",
      g: "The green (second) channel",
      b: "The blue (third) channel",
      a: "The alpha (fourth) channel",
      v4: "Four registers, one for each texel",
    },
    operands: { ...FETCH_OPERANDS, result: `The four texels, anticlockwise from the lower left. ${RESIDENCY}` },
  },
  txq: {
    anchor: "texture-instructions-txq",
    summary: "Reads a property of a texture or a sampler.",
    forms: {
      texture: "A texture's size or format.",
      level: "The size of one mipmap level.",
      sampler: "How a sampler filters and wraps.",
    },
    slots: QUERY_SLOTS,
    modifiers: {
      ...IMAGE_QUERIES,
      normalized_coords: "1 if coordinates run from 0 to 1, or 0 if they count texels",
      num_mipmap_levels: "The number of mipmap levels, or 0 if it has no mipmaps",
      num_samples: "The samples in each texel, or 0 if it is not a multisample texture",
      filter_mode: "The filtering: nearest or linear",
      addr_mode_0: "How the first coordinate wraps, mirrors or clamps at the edge",
      addr_mode_1: "How the second coordinate wraps, mirrors or clamps at the edge",
      addr_mode_2: "How the third coordinate wraps, mirrors or clamps at the edge",
      force_unnormalized_coords: "1 if the sampler makes coordinates count texels, whatever the texture says",
    },
    operands: {
      result: "The property's value",
      handle: "What is asked about",
      texture: TEXTURE,
      sampler: "The sampler; without `texmode_independent`, the texture stands for its own sampler",
      level: "The mipmap level; 0 is the most detailed",
    },
  },
  istypep: {
    anchor: "texture-instructions-istypep",
    summary: "Tests whether a handle refers to a texture, a sampler or a surface.",
    forms: { test: "True if the handle is of the kind named." },
    slots: { type: "The kind to test for" },
    modifiers: { texref: "A texture", samplerref: "A sampler", surfref: "A surface" },
    operands: { result: "Whether the handle is of that kind", handle: "The handle to test" },
  },
  suld: {
    anchor: "surface-instructions-suld",
    summary: "Loads from a surface, an image that kernels can both read and write.",
    forms: { unformatted: "Raw bits, with no filtering and no conversion of format." },
    slots: SURFACE_SLOTS,
    modifiers: {
      ...SURFACE_MODIFIERS,
      zero: "A load outside the surface gives zero",
      ca: "Caches at every level",
      cv: "Treats any cached copy as stale, and fetches again",
    },
    operands: { ...SURFACE_OPERANDS, result: "The data loaded" },
  },
  sust: {
    anchor: "surface-instructions-sust",
    summary: "Stores to a surface, an image that kernels can both read and write.",
    forms: {
      unformatted: "Raw bits, with no conversion of format.",
      formatted: "Red, green, blue and alpha values, converted to the surface's format.",
    },
    slots: SURFACE_SLOTS,
    modifiers: {
      ...SURFACE_MODIFIERS,
      wb: "Write-back: the data may stay in the cache for now",
      wt: "Write-through: the data goes on through L2 to system memory",
    },
    operands: {
      ...SURFACE_OPERANDS,
      "formatted/coordinates": IN_SAMPLES,
      value: "The data to store",
      "formatted/value": "The channels, read as `.f32`, `.u32` or `.s32` according to the surface's format",
    },
  },
  sured: {
    anchor: "surface-instructions-sured",
    summary: "Combines a value into an element of a surface, and returns nothing.",
    forms: {
      byteAddressed: "The place is given in bytes, and the type says whether the data is signed.",
      sampleAddressed: "The place is given in samples, and the surface's format says whether the data is signed.",
    },
    slots: { ...SURFACE_SLOTS, op: "How the value is combined with the element" },
    modifiers: {
      ...SURFACE_MODIFIERS,
      add: "Adds the value",
      min: "Keeps the smaller of the two",
      max: "Keeps the larger of the two",
      and: "Keeps the bits set in both",
      or: "Keeps the bits set in either",
    },
    operands: { ...SURFACE_OPERANDS, "sampleAddressed/coordinates": IN_SAMPLES, value: "The value to combine" },
  },
  suq: {
    anchor: "surface-instructions-suq",
    summary: "Reads a property of a surface.",
    forms: { surface: "A surface's size, format or layout." },
    slots: QUERY_SLOTS,
    modifiers: IMAGE_QUERIES,
    operands: { result: "The property's value", handle: "What is asked about", surface: SURFACE },
  },
};
