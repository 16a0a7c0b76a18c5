// The operands of D = A×B + C, for `mma` and `wgmma`.
import { bitsOf, dimensionsOf, type ElementType, WARP_THREADS } from "../../isa/families/matrix/fragments.ts";
import { defaultScaleVector, isPacked, type ScaledKind } from "../../isa/families/matrix/kinds.ts";
import { elementsPerRegister, type Fragment, type Position, type Undrawn } from "./layout.ts";
import { tiled, transposed } from "./tiles.ts";

type Role = "a" | "b" | "c" | "d";

export type Product = Readonly<Record<`${Role}Type`, ElementType>> & {
  readonly shape: string;
  readonly aLayout?: string;
  readonly bLayout?: string;
  readonly sparsity?: string;
  readonly blockScale?: string;
  readonly kind: ScaledKind;
  readonly scaleVector?: string;
  readonly scaleType: string;
};

/** The value of an element of a vector operand, where it is a constant. */
export type ConstantIn = (role: string, index: number) => number | undefined;

const AXES = { a: ["m", "k"], b: ["k", "n"], c: ["m", "n"], d: ["m", "n"] } as const;
const MMA_ROLES = ["a", "b", "c", "d"] as const;
const WARPGROUP_THREADS = 4 * WARP_THREADS;

const PADDING: Partial<Record<ElementType, string>> = {
  e3m2: "Each value takes bits 0–5 of its byte.",
  e2m3: "Each value takes bits 0–5 of its byte.",
  e2m1: "Each value takes bits 2–5 of its byte.",
};

function operand(product: Product, role: Role, threads: number): Fragment {
  const size = dimensionsOf(product.shape);
  const type = product[`${role}Type`];
  const bits = type === "e2m1" && isPacked(product.kind) ? 4 : bitsOf(type);
  const axes = AXES[role];
  const [rows, columns] = axes.map((axis) => size[axis]);
  const run = role === "a" || role === "b" ? elementsPerRegister(bits) : 2;
  const tilesDown = size.m === 8 ? 1 : 2;
  return {
    ...{ role, title: role.toUpperCase(), type, bits, rows, columns, axes, threads },
    note: bits === 8 ? PADDING[type] : undefined,
    elementsPerThread: (rows * columns) / threads,
    place: (thread, index) =>
      role === "b" ? transposed(tiled(thread, index, run, 1)) : tiled(thread, index, run, tilesDown),
  };
}

/** Volta's shape: lanes 4p to 4p + 3, with the four that are 16 above them, compute product p. */
function quadPairOperand(product: Product, role: Role): Fragment {
  const whole = operand(product, role, WARP_THREADS);
  const inPanel = (lane: number, upper: number, i: number): Position => {
    if (role === "a") return product.aLayout === "row" ? [lane + upper, i] : [i + upper, lane];
    if (role === "b") return product.bLayout === "row" ? [lane, i + upper] : [i, lane + upper];
    if (whole.type === "f16") return [lane + upper, i];
    return [(lane & 1) + (i & 2) + upper, (i & 4) + (lane & 2) + (i & 1)];
  };
  return {
    ...whole,
    panels: [1, 2, 3, 4].map((number) => `product ${number}`),
    elementsPerThread: 4 * whole.elementsPerThread,
    place(thread, index) {
      const [row, column] = inPanel(thread % 4, thread < 16 ? 0 : 4, index);
      return [row, column, (thread >> 2) % 4];
    },
  };
}

const multiplesBelowFour = (step: number) => [0, 1, 2, 3].filter((value) => value % step === 0);

/** Of each four threads the selector picks two for A's factors and one for B's, and then the bytes that count. */
function scaleFactors(product: Product, matrix: "a" | "b", constantIn: ConstantIn): Fragment {
  const { kind, scaleVector = defaultScaleVector(kind), scaleType } = product;
  const blocks = Number.parseInt(scaleVector.slice("scale_vec::".length), 10);
  const suppliers = matrix === "a" ? 2 : 1;
  const selected = (index: number, valid: number[]) =>
    valid.find((value) => value === constantIn(`${matrix}ScaleSelector`, index));
  const byte = selected(0, multiplesBelowFour(blocks));
  const choice = selected(1, matrix === "a" ? [0, 1] : [0, 1, 2, 3]);
  const firstByte = byte ?? 0;
  const firstLane = (choice ?? 0) * suppliers;
  const isAssumed = byte === undefined || choice === undefined;
  const selector = `{${firstByte}, ${choice ?? 0}}`;
  return {
    ...{ role: `${matrix}Scale`, title: `Scale of ${matrix.toUpperCase()}`, type: scaleType, bits: 8 },
    ...(matrix === "a"
      ? { rows: 16, columns: blocks, axes: ["m", "block"] }
      : { rows: blocks, columns: 8, axes: ["block", "n"] }),
    threads: WARP_THREADS,
    note: isAssumed ? `The selector is not a valid constant; drawn for ${selector}.` : undefined,
    elementsPerThread: 4,
    place(thread, index) {
      const supplier = (thread % 4) - firstLane;
      const block = index - firstByte;
      if (supplier < 0 || supplier >= suppliers || block < 0 || block >= blocks) return undefined;
      const position = [8 * supplier + (thread >> 2), block] as const;
      return matrix === "a" ? position : transposed(position);
    },
  };
}

const undrawn = (role: Role, reason: string): Undrawn => ({ role, title: role.toUpperCase(), reason });

export function mmaFragments(product: Product, constantIn: ConstantIn): (Fragment | Undrawn)[] {
  const { shape, aType, blockScale } = product;
  if (shape === "m8n8k4" && aType !== "f64") {
    if (aType === "f16") return MMA_ROLES.map((role) => quadPairOperand(product, role));
    const reason = `ptxas accepts .m8n8k4 with .${aType}, but neither the manual nor CuTe gives its layout.`;
    return [{ role: "", title: "A, B, C and D", reason }];
  }
  const scales = blockScale ? (["a", "b"] as const).map((matrix) => scaleFactors(product, matrix, constantIn)) : [];
  return [...MMA_ROLES.map((role) => operand(product, role, WARP_THREADS)), ...scales];
}

const SPARSE = "Where a sparse matrix's elements lie depends on its metadata, and no such layout has been verified.";
const SINGLE_BIT = "The manual has no formula for .b1 and CuTe has no layout for it, so it could not be verified.";

export const sparseMmaFragments = (): Undrawn[] => [{ role: "", title: "Sparse mma", reason: SPARSE }];

export function wgmmaFragments(product: Product, isAInRegisters: boolean): (Fragment | Undrawn)[] {
  const roles: Role[] = isAInRegisters ? ["a", "d"] : ["d"];
  return roles.map((role) => {
    if (product.aType === "b1") return undrawn(role, SINGLE_BIT);
    return product.sparsity && role === "a" ? undrawn(role, SPARSE) : operand(product, role, WARPGROUP_THREADS);
  });
}
