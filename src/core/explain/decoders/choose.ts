// Which decoder an operand gets, by the instruction table alone.
import type { OperandRole } from "../../isa/operands.ts";
import type { Match } from "../../isa/spelling.ts";
import type { FamilyName } from "../../nodes/instruction.ts";
import { isFloatFormat, type Packing, packingOf } from "./floats.ts";
import type { Product, ProductKind } from "./instruction-descriptor.ts";
import type { ShuffleMode } from "./lanes.ts";
import type { PermuteMode } from "./prmt.ts";
import { TENSOR_MAP_CODES, type TensorMapField } from "./tensor-map.ts";

export type Decoder =
  | { readonly kind: "float"; readonly packing: Packing }
  | { readonly kind: "lop3" | "members" | "wgmmaDescriptor" | "tcgen05Descriptor" | "zeroColumnDescriptor" }
  | { readonly kind: "prmt"; readonly mode?: PermuteMode }
  | { readonly kind: "shuffle"; readonly mode: ShuffleMode }
  | { readonly kind: "instructionDescriptor"; readonly product: Product }
  | { readonly kind: "tensorMap"; readonly field: TensorMapField };

export interface Choice {
  readonly decoder: Decoder;
  /** The roles whose values it decodes. */
  readonly roles: readonly string[];
  /** The roles that it only names. */
  readonly context?: readonly string[];
}

const each = (decoder: Decoder, ...roles: string[]): Choice[] => roles.map((role) => ({ decoder, roles: [role] }));

/** The most telling first. An instruction may lack some of the roles. */
function specialChoices({ form, values }: Match): Choice[] {
  const family = form.family.name as FamilyName;
  switch (family) {
    case "lop3":
      return [{ decoder: { kind: "lop3" }, roles: ["truthTable"], context: ["a", "b", "c"] }];
    case "prmt": {
      const mode = values.mode as PermuteMode | undefined;
      return [{ decoder: { kind: "prmt", mode }, roles: ["selector"], context: ["a", "b", "result"] }];
    }
    case "shfl":
    case "shfl.sync":
      return [{ decoder: { kind: "shuffle", mode: values.mode as ShuffleMode }, roles: ["lane", "bounds", "mask"] }];
    case "vote.sync":
    case "match.sync":
    case "redux.sync":
    case "elect.sync":
    case "bar.warp.sync":
      return each({ kind: "members" }, "mask");
    case "wgmma.mma_async":
    case "wgmma.mma_async.sp":
      return each({ kind: "wgmmaDescriptor" }, "aDescriptor", "bDescriptor");
    case "tcgen05.cp":
      return each({ kind: "tcgen05Descriptor" }, "sourceDescriptor");
    case "tcgen05.mma":
    case "tcgen05.mma.sp":
    case "tcgen05.mma.ws":
    case "tcgen05.mma.ws.sp": {
      const product = {
        kind: String(values.kind).replace("kind::", "") as ProductKind,
        isPair: values.ctaGroup === "cta_group::2",
        isSparse: Boolean(values.sparsity),
        isStationary: family === "tcgen05.mma.ws" || family === "tcgen05.mma.ws.sp",
      };
      return [
        ...each({ kind: "instructionDescriptor", product }, "instructionDescriptor"),
        ...each({ kind: "tcgen05Descriptor" }, "aDescriptor", "bDescriptor"),
        ...each({ kind: "zeroColumnDescriptor" }, "zeroColumnDescriptor"),
      ];
    }
    case "tensormap.replace": {
      const field = values.field as TensorMapField;
      return field in TENSOR_MAP_CODES ? each({ kind: "tensorMap", field }, "value") : [];
    }
    default:
      return [];
  }
}

/** Nothing for an operand that holds no floating-point numbers. */
function packingIn({ form, values }: Match, { name, operand }: OperandRole): Packing | undefined {
  // A matrix fragment may travel in untyped registers, and then only its slot names the elements.
  const type = (form.category === "matrix" && values[`${name}Type`]) || operand.types[0]?.replace(/x[24]$/, "");
  // Tensor cores read a tf32 from the top bits of an f32.
  const format = type === "tf32" ? "f32" : type;
  if (!isFloatFormat(format)) return undefined;
  const isPadded = format === "e2m1" && (values.kind === "kind::f8f6f4" || values.kind === "kind::mxf8f6f4");
  return isPadded ? { format, stride: 8, padding: 2 } : packingOf(format);
}

export function chooseDecoders(match: Match): Choice[] {
  const floats = match.roles.flatMap((role) => {
    const packing = role.operand.access !== "write" && packingIn(match, role);
    return packing ? each({ kind: "float", packing }, role.name) : [];
  });
  return [...specialChoices(match), ...floats];
}
