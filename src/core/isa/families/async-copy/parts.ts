// What the asynchronous copies have in common.
import { between, fault, flag, loadsFrom, modifies, oneOf, reads, since } from "../../declare.ts";
import type { OperandFacts } from "../../family.ts";

export const HOPPER = since("8.0", "sm_90");

/** ptxas reads a scope on a bulk copy, which has none. */
export const SCOPES = ["cta", "cluster", "gpu", "sys"];

export const cacheHint = flag("L2::cache_hint");
export const multicast = flag("multicast::cluster");

// A copy into shared memory reports to an mbarrier, and one into global memory joins a bulk group.
export const onBarrier = oneOf("mbarrier::complete_tx::bytes");
export const inBulkGroup = oneOf("bulk_group");

export const globalToBlock = {
  destinationSpace: oneOf("shared::cta").needs(since("8.6")),
  sourceSpace: oneOf("global"),
};
export const globalToCluster = { destinationSpace: oneOf("shared::cluster"), sourceSpace: oneOf("global") };
export const blockToCluster = { destinationSpace: oneOf("shared::cluster"), sourceSpace: oneOf("shared::cta") };
export const blockToGlobal = { destinationSpace: oneOf("global"), sourceSpace: oneOf("shared::cta") };
export const globalToL2 = { level: oneOf("L2"), sourceSpace: oneOf("global") };

export interface Direction {
  readonly destinationSpace: string;
  readonly sourceSpace: string;
}

export const bulkSize = reads("u32")
  .typed("fixed")
  .within(between(0, 2 ** 20 - 16, 16));
export const bulkSource = (m: { sourceSpace: string }) => ({ source: loadsFrom(m.sourceSpace), size: bulkSize });
export const barrierOf = (m: Direction) => modifies(m.destinationSpace);

/** As the fourth and last operand ptxas takes a bare 64-bit register too, mistaking it for a cache policy. */
export const bulkBarrierOf = (
  m: Direction & { cacheHint?: boolean; multicast?: boolean; ignoreOutOfBounds?: boolean },
) =>
  m.cacheHint || m.multicast || m.ignoreOutOfBounds
    ? barrierOf(m)
    : barrierOf(m).orUnbracketed(reads("u64"), reads("u16").orBraced().orLonger());

export const barrierIsAddress = ({ barrier }: { barrier?: OperandFacts }) => [
  barrier?.space === "shared" && !barrier.length && fault("barrier", "The barrier is an address: put it in brackets."),
];

export const ctaMaskOf = (m: { multicast: boolean }) => m.multicast && reads("u16");
export const cachePolicyOf = (m: { cacheHint: boolean }) => m.cacheHint && reads("u64").typed("fixed");

export const reduction = oneOf("and", "or", "xor", "add", "inc", "dec", "min", "max");
