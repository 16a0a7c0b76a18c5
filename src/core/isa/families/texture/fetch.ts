import {
  family,
  fault,
  form,
  maybe,
  oneOf,
  operandNeeds,
  optional,
  reads,
  since,
  tuple,
  undocumented,
  writes,
} from "../../declare.ts";
import type { ModuleFacts, OperandFacts, ValuesOf } from "../../family.ts";
import { GEOMETRIES, type Geometry, handle, handleInRegisterNeeds } from "./images.ts";

const OFFSETS_AND_DEPTH = since("4.3", "sm_30");

interface Fetch {
  readonly geometry: Geometry;
  readonly resultType: "f32" | "u32" | "s32" | "f16" | "f16x2";
  readonly coordinateType: "f32" | "s32";
}

const isArray = (geometry: Geometry): boolean => geometry.startsWith("a");
const isCube = (geometry: Geometry): boolean => geometry.endsWith("cube");
const isMultisample = (geometry: Geometry): boolean => geometry.endsWith("ms");

function resultAndLocation({ geometry, resultType, coordinateType }: Fetch) {
  const texels = resultType === "f16x2" ? writes(resultType).vector(2).refusing("sink") : writes(resultType).vector(4);
  const coordinates = reads(coordinateType).vector(GEOMETRIES[geometry].coordinates).orLonger();
  return {
    result: texels.withPredicate("allowed"),
    location: tuple({
      texture: handle("texref"),
      sampler: optional(handle("samplerref")),
      coordinates: isArray(geometry) ? coordinates.withIndex() : coordinates,
    }).with({ space: "global", memoryAccess: "read" }),
  };
}

function offsetIn(geometry: Geometry) {
  const offset = reads("s32").typed("fixed").vector(GEOMETRIES[geometry].axes);
  return !isCube(geometry) && optional(offset.length < 4 ? offset.orLonger() : offset, OFFSETS_AND_DEPTH);
}

const depthReference = reads("f32");

/** ptxas takes one integer for the offset of any geometry. On `.3d` its register must be declared as an integer. */
function scalarOffsetAndDepth({ geometry, coordinateType }: Fetch) {
  const offset = reads("s32").typed("fixed");
  if (geometry === "3d") return { offset: offset.inRegisters("u32", "s32") };
  return { offset, depthReference: coordinateType === "f32" && optional(depthReference) };
}

function samplerSuitsMode(location: OperandFacts | undefined, geometry: Geometry, { textureMode }: ModuleFacts) {
  if (!location?.parts?.sampler) {
    const message = "Under `texmode_independent` a fetch names its sampler too: write `[texture, sampler, {…}]`.";
    return textureMode === "independent" && fault("location", message);
  }
  if (location.parts.coordinates?.length === undefined) {
    return fault("coordinates", "After a sampler the coordinates must stand in braces, as in `{x, y}`.");
  }
  if (textureMode !== "unified") return undefined;
  return isCube(geometry)
    ? fault("sampler", "A separate sampler needs `texmode_independent` in the `.target` directive.")
    : operandNeeds("sampler", "A sampler without `texmode_independent`", [undocumented, OFFSETS_AND_DEPTH]);
}

function fetchOperandRules(
  { result, location }: { result?: OperandFacts; location?: OperandFacts },
  { geometry }: Fetch,
  module: ModuleFacts,
) {
  return [
    samplerSuitsMode(location, geometry, module),
    handleInRegisterNeeds(location, "texture"),
    result?.hasPredicate && operandNeeds("result", "The residency predicate", since("7.1", "sm_60")),
  ];
}

const texSlots = {
  mipmap: maybe("base", "level", "grad").attached().needs(since("3.1", "sm_20")),
  geometry: oneOf("1d", "2d", "3d", "a1d", "a2d", "cube", "acube", "2dms", "a2dms").where({
    a1d: since("2.3"),
    a2d: since("2.3"),
    cube: since("3.0"),
    acube: since("3.0", "sm_20"),
    "2dms": since("3.2", "sm_30"),
    a2dms: since("3.2", "sm_30"),
  }),
  vector: oneOf("v4", "v2"),
  resultType: oneOf("f32", "u32", "s32", "f16", "f16x2").where({
    f16: since("4.2", "sm_53"),
    f16x2: since("4.2", "sm_53"),
  }),
  coordinateType: oneOf("f32", "s32"),
};
type Tex = ValuesOf<typeof texSlots>;

function texOperands(m: Tex) {
  const gradient = m.mipmap === "grad" && reads("f32").vector(GEOMETRIES[m.geometry].axes).refusing("integerAsFloat");
  return {
    ...resultAndLocation(m),
    level: m.mipmap === "level" && reads(m.coordinateType).orBraced().orLonger(),
    gradientX: gradient,
    gradientY: gradient,
    offset: offsetIn(m.geometry),
  };
}

function texRules({ mipmap, geometry, vector, resultType, coordinateType }: Tex) {
  const wanted = resultType === "f16x2" ? "v2" : "v4";
  return [
    vector !== wanted &&
      fault(vector, `A texel has four channels, so \`.${resultType}\` needs \`.${wanted}\` on \`tex\`.`),
    isCube(geometry) &&
      coordinateType !== "f32" &&
      fault(geometry, `\`.${geometry}\` is addressed by a direction, so its coordinate type must be \`.f32\`.`),
    isMultisample(geometry) &&
      coordinateType !== "s32" &&
      fault(geometry, `\`.${geometry}\` is never filtered, so its coordinate type must be \`.s32\`.`),
    isMultisample(geometry) &&
      (mipmap === "level" || mipmap === "grad") &&
      fault(mipmap, `A \`.${geometry}\` texture has no mipmaps, so it takes no \`.${mipmap}\`.`),
  ];
}

function depthCanBeCompared({ geometry, coordinateType }: Tex) {
  return [
    geometry === "3d" && fault(geometry, "A `.3d` texture cannot be compared with a depth."),
    coordinateType !== "f32" && fault(coordinateType, "A depth comparison needs `.f32` coordinates."),
  ];
}

const cubeGradientNeeds = (m: Tex) => m.mipmap === "grad" && isCube(m.geometry) && since("4.3", "sm_20");

export const tex = family("tex", {
  ignores: ["uni"],
  forms: {
    sample: form({
      slots: texSlots,
      operands: texOperands,
      rules: texRules,
      needsFor: cubeGradientNeeds,
      operandRules: fetchOperandRules,
    }),
    depthCompare: form({
      needs: OFFSETS_AND_DEPTH,
      slots: texSlots,
      operands: (m) => ({ ...texOperands(m), depthReference }),
      rules: (m) => [...texRules(m), ...depthCanBeCompared(m)],
      operandRules: fetchOperandRules,
    }),
    scalarOffset: form({
      needs: [undocumented, OFFSETS_AND_DEPTH],
      slots: texSlots,
      operands: (m) => ({ ...texOperands(m), ...scalarOffsetAndDepth(m) }),
      rules: texRules,
      operandRules: fetchOperandRules,
    }),
  },
});

const gatherSlots = {
  component: oneOf("r", "g", "b", "a"),
  geometry: oneOf("2d", "a2d", "cube", "acube").where({
    a2d: since("4.3", "sm_30"),
    cube: since("4.3", "sm_30"),
    acube: since("4.3", "sm_30"),
  }),
  vector: oneOf("v4"),
  resultType: oneOf("f32", "u32", "s32"),
  coordinateType: oneOf("f32"),
};

const gatherOperands = (m: Fetch) => ({ ...resultAndLocation(m), offset: offsetIn(m.geometry) });

export const tld4 = family("tld4", {
  needs: since("2.2", "sm_20"),
  ignores: ["uni"],
  forms: {
    gather: form({ slots: gatherSlots, operands: gatherOperands, operandRules: fetchOperandRules }),
    depthCompare: form({
      needs: OFFSETS_AND_DEPTH,
      slots: gatherSlots,
      operands: (m) => ({ ...gatherOperands(m), depthReference }),
      operandRules: fetchOperandRules,
    }),
    scalarOffset: form({
      needs: [undocumented, OFFSETS_AND_DEPTH],
      slots: gatherSlots,
      operands: (m) => ({ ...resultAndLocation(m), ...scalarOffsetAndDepth(m) }),
      operandRules: fetchOperandRules,
    }),
  },
});
