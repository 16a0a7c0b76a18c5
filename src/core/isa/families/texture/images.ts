// What textures and surfaces share: handles and geometries.
import { operandNeeds, reads, since } from "../../declare.ts";
import type { OperandFacts } from "../../family.ts";

/** An opaque variable by name, or a register that holds a handle. */
export function handle(...types: ("texref" | "samplerref" | "surfref")[]) {
  return reads("u64")
    .or(...types)
    .registerOnly();
}

export function handleInRegisterNeeds(image: OperandFacts | undefined, role: "texture" | "sampler" | "surface") {
  const isRegister = image?.parts?.[role]?.space === "reg";
  return isRegister && operandNeeds(role, `A ${role} handle in a register`, since("3.1", "sm_20"));
}

/** Vector lengths, where three is padded to four. `axes` leaves out the layer and the sample number. */
export const GEOMETRIES = {
  "1d": { coordinates: 1, axes: 1 },
  "2d": { coordinates: 2, axes: 2 },
  "3d": { coordinates: 4, axes: 4 },
  a1d: { coordinates: 2, axes: 1 },
  a2d: { coordinates: 4, axes: 2 },
  cube: { coordinates: 4, axes: 4 },
  acube: { coordinates: 4, axes: 4 },
  "2dms": { coordinates: 4, axes: 2 },
  a2dms: { coordinates: 4, axes: 2 },
};

export type Geometry = keyof typeof GEOMETRIES;
