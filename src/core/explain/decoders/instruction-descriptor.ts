// The 32-bit descriptor that gives `tcgen05.mma` its shape and types.
import { type Bits, isExact } from "./bits.ts";
import { type Codes, type Field, type FieldLayout, field, readFields } from "./fields.ts";

const NARROW = { 0: "e4m3", 1: "e5m2", 3: "e2m3", 4: "e3m2", 5: "e2m1" };

/** `k` is for a dense product. Block-scaled kinds have `scales`, and their D is always `f32`. */
const KINDS = {
  tf32: { k: 8, inputs: { 2: "tf32" }, results: { 1: "f32" } },
  f16: { k: 16, inputs: ["f16", "bf16"], results: ["f16", "f32"] },
  f8f6f4: { k: 32, inputs: NARROW, results: ["f16", "f32"] },
  i8: { k: 32, inputs: ["u8", "s8"], results: { 2: "s32" } },
  mxf8f6f4: { k: 32, inputs: NARROW, scales: { 1: "ue8m0" } },
  mxf4: { k: 64, inputs: { 1: "e2m1" }, scales: { 1: "ue8m0" } },
  mxf4nvf4: { k: 64, inputs: { 1: "e2m1" }, scales: ["ue4m3", "ue8m0"] },
} satisfies Record<string, { k: number; inputs: Codes; results?: Codes; scales?: Codes }>;

export type ProductKind = keyof typeof KINDS;

/** What the instruction's own modifiers say. */
export interface Product {
  readonly kind: ProductKind;
  readonly isPair: boolean;
  readonly isSparse: boolean;
  readonly isStationary: boolean;
}

export interface InstructionDescriptor {
  readonly fields: Field[];
  /** As `m128n256k16 · f32 = bf16 × bf16`, where all is known and valid. */
  readonly summary?: string;
  /** Values that have a meaning, but not with this instruction's modifiers. */
  readonly conflicts: string[];
}

const NO_OR_YES = ["no", "yes"];
const NO = ["no"];

function layoutsOf(kind: ProductKind): FieldLayout[] {
  const codes = KINDS[kind];
  const isFourBit = codes.k === 64;
  const negations = kind === "i8" ? NO : NO_OR_YES;
  const majors = isFourBit ? ["K"] : ["K", "MN"];
  const transposed = "K-major is the plain layout, and MN-major the transposed one.";
  const common = [
    field("sparsity", 2, 1, ["dense", "sparse"]),
    field("A type", 7, 3, codes.inputs),
    field("B type", 10, isFourBit ? 2 : 3, codes.inputs),
    field("negate A", 13, 1, negations),
    field("negate B", 14, 1, negations),
    field("A major", 15, 1, majors, transposed),
    field("B major", 16, 1, majors, transposed),
    field("N", 17, 6, (code) => String(8 * code), "The columns of B and D, in units of 8."),
  ];
  if ("results" in codes) {
    return [
      ...common,
      field("selector", 0, 2, String, "Which part of the metadata a sparse product uses."),
      field("saturate", 3, 1, kind === "i8" ? NO_OR_YES : NO),
      field("D type", 4, 2, codes.results),
      field("M", 24, 5, (code) => String(16 * code), "The rows of A and D, in units of 16."),
      field("max shift", 30, 2, ["none", "8", "16", "32"], "How far .ws may shift B while it reuses it."),
    ];
  }
  const scaleIds = isFourBit ? { 0: "0", 2: "2" } : String;
  const scaleId = "The byte of each Tensor Memory word at which the scale factors start.";
  return [
    ...common,
    field("B scale ID", 4, 2, scaleIds, scaleId),
    field("scale type", 23, 1, codes.scales),
    field("M", 27, 2, (code) => String(128 * code), "The rows of A and D, in units of 128."),
    field("A scale ID", 29, 2, scaleIds, scaleId),
    ...(isFourBit ? [field("K", 31, 1, ["usual", "96"], "64 when dense and 128 when sparse, or 96 on sm_103a.")] : []),
  ];
}

type Meanings = Record<string, string | undefined>;

export function decodeInstructionDescriptor(product: Product, bits: Bits): InstructionDescriptor {
  const read = readFields(layoutsOf(product.kind), bits, 32);
  const said: Meanings = Object.fromEntries(read.map(({ name, meaning }) => [name, meaning]));
  const conflicts = conflictsOf(product, said);
  const fields = read.map((own): Field => (conflicts.has(own.name) ? { ...own, state: "invalid" } : own));
  const k = said.K === "96" ? 96 : KINDS[product.kind].k * (product.isSparse ? 2 : 1);
  const summary = `m${said.M}n${said.N}k${k} · ${said["D type"] ?? "f32"} = ${said["A type"]} × ${said["B type"]}`;
  const isSound = isExact(bits, 32) && fields.every(({ state }) => state !== "invalid");
  return { fields, summary: isSound ? summary : undefined, conflicts: [...conflicts.values()] };
}

/** By field. */
function conflictsOf(product: Product, said: Meanings): Map<string, string> {
  const conflicts = new Map<string, string>();
  const rows = rowsOf(product);
  if (said.M && !rows.includes(Number(said.M))) conflicts.set("M", `M must be ${rows.join(" or ")} here.`);
  const columns = columnsOf(product);
  if (said.N && !columns.allows(Number(said.N))) conflicts.set("N", `N must be ${columns.text} here.`);
  if (said.sparsity && (said.sparsity === "sparse") !== product.isSparse) {
    conflicts.set("sparsity", `The instruction ${product.isSparse ? "has" : "lacks"} \`.sp\`.`);
  }
  if (said["D type"] === "f16" && [said["A type"], said["B type"]].includes("bf16")) {
    conflicts.set("D type", "Products of `bf16` are summed in `f32`.");
  }
  if (said.K === "96" && (product.isSparse || !product.isPair || said.M === "128")) {
    conflicts.set("K", "K = 96 needs a dense product with `.cta_group::2` and M = 256.");
  }
  return conflicts;
}

function rowsOf({ kind, isPair, isSparse, isStationary }: Product): number[] {
  if (isStationary) return [32, 64, 128];
  if ("results" in KINDS[kind]) return isPair ? [128, 256] : [64, 128];
  if (!isPair) return [128];
  return isSparse ? [256] : [128, 256];
}

function columnsOf({ kind, isPair, isSparse, isStationary }: Product): { text: string; allows(n: number): boolean } {
  if (isStationary) {
    const widths = isSparse ? [64, 128] : [64, 128, 256];
    return { text: widths.join(" or "), allows: (n) => widths.includes(n) };
  }
  const step = (kind === "i8" ? 16 : 8) * (isPair ? 2 : 1);
  const extras = kind === "i8" && !isPair ? [8, 24] : [];
  return {
    text: [...extras, `a multiple of ${step} from ${step} to 256`].join(" or "),
    allows: (n) => extras.includes(n) || (n > 0 && n <= 256 && n % step === 0),
  };
}
