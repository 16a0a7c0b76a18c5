// What the instructions that load, store or modify memory have in common.
import { because, fault, flag, maybe, modifies, oneOf, reads, since } from "../../declare.ts";
import type { Operand } from "../../operands.ts";
import { DATA_TYPES, type TypeName } from "../../types.ts";
import { listOf } from "../../values.ts";

export const SCOPES = ["cta", "cluster", "gpu", "sys"] as const;
export const CLUSTER_SCOPE = { cluster: since("7.8", "sm_90") };
export const SHARED_SPACES = ["shared", "shared::cta", "shared::cluster"] as const;

export const WHOLE_BYTE_TYPES = [
  ...(["b8", "b16", "b32", "b64", "u8", "u16", "u32", "u64"] as const),
  ...(["s8", "s16", "s32", "s64", "f32", "f64"] as const),
] as const;

export const cacheHint = flag("L2::cache_hint").needs(since("7.4", "sm_80"));
export const completion = oneOf("mbarrier::complete_tx::bytes");
export const globalSpace = maybe("global");
export const asyncToGlobal = since("8.7", "sm_100");

export const cachePolicyFor = (m: { cacheHint?: boolean }) => m.cacheHint && reads("u64").typed("fixed");

/** ptxas expands some instructions into others, and then refuses an address in a register of 8 or 16 bits. */
export const fullWidth = (address: Operand<"address">) => address.inRegisters("b32", "u32", "s32", "b64", "u64", "s64");

interface Data {
  readonly vector?: string;
  readonly type: TypeName;
}

export const lengthOf = ({ vector }: { vector?: string }) => (vector ? Number(vector.slice(1)) : undefined);
export const bitsOf = (m: Data): number => DATA_TYPES[m.type].bits * (lengthOf(m) ?? 1);

export const choiceOf = (modifiers: readonly string[]): string =>
  listOf(
    modifiers.map((modifier) => `\`.${modifier}\``),
    "or",
  );

export const isGlobalOrGeneric = (space: string | undefined): boolean => space === undefined || space === "global";

/** ptxas takes `[a].unified` on a global or generic address that follows a result. */
export const orUnified = (address: Operand<"address">) =>
  isGlobalOrGeneric(address.space) ? address.withSelector(["unified"]) : address;

export function fitsIn128Bits(m: Data) {
  const message = `\`.${m.vector}.${m.type}\` is ${bitsOf(m)} bits, but a vector holds at most 128 here.`;
  return bitsOf(m) > 128 && fault(m.vector, message);
}

export function onlyInGlobal(modifier: string | false | undefined, space: string | undefined) {
  const message = `\`.${modifier}\` applies only to global memory, not to \`.${space}\`: use \`.global\` or a generic address.`;
  return modifier && !isGlobalOrGeneric(space) && fault(modifier, message);
}

export function typeSuitsOp<Op extends string>(
  typesOfOp: Readonly<Record<Op, readonly string[]>>,
  { op, type }: { op: Op; type: string },
) {
  const types = typesOfOp[op];
  return !types.includes(type) && fault(type, `\`.${op}\` works on ${choiceOf(types)} here, not on \`.${type}\`.`);
}

export function mmioIsSystemWide({ mmio, scope }: { mmio: boolean; scope?: string }) {
  return mmio && scope !== "sys" && fault("mmio", "`.mmio` reaches outside the GPU, so it needs the scope `.sys`.");
}

/** `st.async` and `red.async` report to an mbarrier beside the address. */
export function completionBarrier({ space }: { space?: string }) {
  return space ? modifies(space) : fullWidth(modifies(space));
}

export function systemWideB128({ scope, type }: { scope?: string; type: string }) {
  return scope === "sys" && type === "b128" && because("sys", since("8.4"));
}

export const genericAddressing = ({ space }: { space?: string }) => !space && since("2.0", "sm_20");
