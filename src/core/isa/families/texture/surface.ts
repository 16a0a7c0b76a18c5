import {
  because,
  family,
  fault,
  form,
  maybe,
  oneOf,
  reads,
  since,
  tuple,
  undocumented,
  writes,
} from "../../declare.ts";
import type { OperandFacts } from "../../family.ts";
import type { Access, Operand } from "../../operands.ts";
import type { TypeName } from "../../types.ts";
import { listOf } from "../../values.ts";
import { GEOMETRIES, type Geometry, handle, handleInRegisterNeeds } from "./images.ts";

const FERMI = since("2.0", "sm_20");
const BEYOND_2D = since("3.0", "sm_20");
const FORMATTED_ARRAYS = [undocumented, since("4.1", "sm_30")];

const geometry = oneOf("1d", "2d", "3d", "a1d", "a2d").where({ "3d": BEYOND_2D, a1d: BEYOND_2D, a2d: BEYOND_2D });
const vector = maybe("v2", "v4");
const rawType = oneOf("b32", "b8", "b16", "b64");
const boundsMode = oneOf("trap", "clamp", "zero").where({ clamp: since("2.0"), zero: since("2.0") });
const storeCacheOperator = maybe("wb", "cg", "cs", "wt").needs(FERMI);

function location(geometry: Geometry, memoryAccess: Access) {
  const coordinates = reads("s32").typed("fixed").vector(GEOMETRIES[geometry].coordinates).orLonger();
  return tuple({ surface: handle("surfref"), coordinates }).with({ space: "global", memoryAccess });
}

function data(element: Operand<"value">, vector: "v2" | "v4" | undefined) {
  return vector ? element.orWider().vector(vector === "v2" ? 2 : 4) : element.orWider().orBraced().orLonger();
}

function fitsIn128Bits(m: { vector?: string; type: string }) {
  const message = "A surface access moves at most 128 bits, so `.b64` takes `.v2` but not `.v4`.";
  return [m.vector === "v4" && m.type === "b64" && fault("v4", message)];
}

const operandRules = (o: { location?: OperandFacts }) => [handleInRegisterNeeds(o.location, "surface")];

export const suld = family("suld", {
  needs: since("1.5"),
  forms: {
    unformatted: form({
      opcode: "suld.b",
      slots: { geometry, cacheOperator: maybe("ca", "cg", "cs", "cv").needs(FERMI), vector, type: rawType, boundsMode },
      operands: (m) => ({ result: data(writes(m.type), m.vector), location: location(m.geometry, "read") }),
      rules: fitsIn128Bits,
      operandRules,
    }),
  },
});

/** ptxas takes a lone register for a vector that is stored, so the length in braces is left to `storeRules`. */
function storeOperands(m: { geometry: Geometry; type: TypeName; vector: "v2" | "v4" | undefined }) {
  return { location: location(m.geometry, "write"), value: data(reads(m.type), m.vector).orLonger() };
}

function storeRules(o: { location?: OperandFacts; value?: OperandFacts }, m: { vector?: string }) {
  const isTooLong = m.vector === "v2" && o.value?.length === 4;
  return [...operandRules(o), isTooLong && fault("value", "`.v2` stores a vector of 2 elements, but this one has 4.")];
}

export const sust = family("sust", {
  needs: since("1.5"),
  forms: {
    unformatted: form({
      opcode: "sust.b",
      slots: { geometry, cacheOperator: storeCacheOperator, vector, type: rawType, boundsMode },
      operands: storeOperands,
      rules: fitsIn128Bits,
      operandRules: storeRules,
    }),
    formatted: form({
      opcode: "sust.p",
      needs: FERMI,
      slots: {
        geometry: geometry.where({ a1d: FORMATTED_ARRAYS, a2d: FORMATTED_ARRAYS }),
        cacheOperator: storeCacheOperator.needs(undocumented),
        vector,
        type: oneOf("b32"),
        boundsMode,
      },
      operands: storeOperands,
      operandRules: storeRules,
    }),
  },
});

const reduction = {
  op: oneOf("add", "min", "max", "and", "or"),
  geometry: oneOf("1d", "2d", "3d").where({ "3d": BEYOND_2D }),
};
type ReductionOp = (typeof reduction.op)["valueType"];

function reductionForm<const Type extends "u32" | "s32" | "u64" | "s64" | "b32" | "b64">(
  opcode: string,
  typesOf: Record<ReductionOp, readonly Type[]>,
) {
  return form({
    opcode,
    slots: { ...reduction, type: oneOf(...new Set(Object.values(typesOf).flat())), boundsMode },
    operands: (m) => ({ location: location(m.geometry, "readWrite"), value: reads(m.type).orWider() }),
    rules: ({ op, type }) => {
      const fitting = listOf(
        typesOf[op].map((each) => `\`.${each}\``),
        "or",
      );
      return [
        !typesOf[op].includes(type) && fault(type, `\`.${op}\` on \`${opcode}\` takes ${fitting}, not \`.${type}\`.`),
      ];
    },
    needsFor: ({ op, type }) => op !== "add" && type.endsWith("64") && because(type, since("8.1", "sm_50")),
    operandRules,
  });
}

export const sured = family("sured", {
  needs: FERMI,
  forms: {
    byteAddressed: reductionForm("sured.b", {
      add: ["u32", "s32", "u64"],
      min: ["u32", "s32", "u64", "s64"],
      max: ["u32", "s32", "u64", "s64"],
      and: ["b32"],
      or: ["b32"],
    }),
    sampleAddressed: reductionForm("sured.p", {
      add: ["b32"],
      min: ["b32", "b64"],
      max: ["b32", "b64"],
      and: ["b32"],
      or: ["b32"],
    }),
  },
});
