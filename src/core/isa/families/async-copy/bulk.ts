import { between, family, flag, form, pointsTo, reads, since, storesTo } from "../../declare.ts";
import { withinLowBits } from "../sync/low-bits.ts";
import {
  barrierIsAddress,
  blockToCluster,
  blockToGlobal,
  bulkBarrierOf,
  bulkSize,
  bulkSource,
  cacheHint,
  cachePolicyOf,
  ctaMaskOf,
  type Direction,
  globalToBlock,
  globalToCluster,
  globalToL2,
  HOPPER,
  inBulkGroup,
  multicast,
  onBarrier,
  SCOPES,
} from "./parts.ts";

const ignores = [...SCOPES, "b128"];
const masked = flag("cp_mask").needs(since("8.6", "sm_100"));

const copy = (m: Direction) => ({ destination: storesTo(m.destinationSpace), ...bulkSource(m) });
const byteMaskOf = (m: { masked: boolean }) => m.masked && reads("u16");
const ignoredBytes = withinLowBits(reads("u32"), between(0, 15));

export const cpAsyncBulk = family("cp.async.bulk", {
  ignores,
  needs: HOPPER,
  forms: {
    globalToBlock: form({
      slots: {
        ...globalToBlock,
        completion: onBarrier,
        cacheHint,
        ignoreOutOfBounds: flag("ignore_oob").needs(since("9.2")),
      },
      operands: (m) => ({
        ...copy(m),
        ignoreBytesLeft: m.ignoreOutOfBounds && ignoredBytes,
        ignoreBytesRight: m.ignoreOutOfBounds && ignoredBytes,
        barrier: bulkBarrierOf(m),
        cachePolicy: cachePolicyOf(m),
      }),
      operandRules: barrierIsAddress,
    }),
    globalToCluster: form({
      slots: { ...globalToCluster, completion: onBarrier, multicast, cacheHint },
      operands: (m) => ({
        ...copy(m),
        barrier: bulkBarrierOf(m),
        ctaMask: ctaMaskOf(m),
        cachePolicy: cachePolicyOf(m),
      }),
      operandRules: barrierIsAddress,
    }),
    blockToCluster: form({
      slots: { ...blockToCluster, completion: onBarrier },
      operands: (m) => ({ ...copy(m), barrier: bulkBarrierOf(m) }),
      operandRules: barrierIsAddress,
    }),
    blockToGlobal: form({
      slots: { ...blockToGlobal, completion: inBulkGroup, cacheHint, masked },
      operands: (m) => ({ ...copy(m), cachePolicy: cachePolicyOf(m), byteMask: byteMaskOf(m) }),
    }),
  },
});

export const cpAsyncBulkPrefetch = family("cp.async.bulk.prefetch", {
  needs: HOPPER,
  forms: {
    prefetch: form({
      slots: { ...globalToL2, cacheHint },
      operands: (m) => ({ source: pointsTo(m.sourceSpace), size: bulkSize, cachePolicy: cachePolicyOf(m) }),
    }),
  },
});

export const multimemCpAsyncBulk = family("multimem.cp.async.bulk", {
  ignores,
  needs: since("9.1", "sm_90"),
  forms: {
    blockToGlobal: form({
      slots: { ...blockToGlobal, completion: inBulkGroup, masked },
      operands: (m) => ({ ...copy(m), byteMask: byteMaskOf(m) }),
    }),
  },
});
