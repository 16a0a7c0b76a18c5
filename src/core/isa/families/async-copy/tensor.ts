import { family, fault, form, loadsFrom, maybe, oneOf, reads, since, storesTo, tuple } from "../../declare.ts";
import type { Needs } from "../../gates.ts";
import type { Access, Operand } from "../../operands.ts";
import { typesIn } from "../../types.ts";
import {
  barrierOf,
  blockToGlobal,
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
  reduction,
} from "./parts.ts";

const DATA_CENTER_BLACKWELL = since("8.6", "sm_100f", "sm_110f");

/** ptxas does not look at the type of the register that points to a tensor map. */
const ANY_REGISTER = typesIn(-1);

const rank = oneOf("1d", "2d", "3d", "4d", "5d");
const ctaGroup = maybe("cta_group::1", "cta_group::2").needs(DATA_CENTER_BLACKWELL);

const loadModeWith = (gatherNeeds: Needs) =>
  maybe("tile", "tile::gather4", "im2col", "im2col::w", "im2col::w::128").where({
    "tile::gather4": gatherNeeds,
    "im2col::w": gatherNeeds,
    "im2col::w::128": DATA_CENTER_BLACKWELL,
  });

interface Layout {
  readonly rank: string;
  readonly mode: string | undefined;
}

const dimensionsOf = (m: Layout): number => Number.parseInt(m.rank, 10);
const movesFourRows = (m: Layout): boolean => m.mode === "tile::gather4" || m.mode === "tile::scatter4";

/** `[map, {x, y}]`. `memoryAccess` is what happens to the tensor that the map describes. */
function tensorOf(m: Layout, memoryAccess: Access | undefined) {
  const tensorMap = reads("u64")
    .inRegisters(...ANY_REGISTER)
    .registerOnly()
    .orVariable("global");
  const coordinates = reads("s32").vector(movesFourRows(m) ? 5 : dimensionsOf(m));
  return tuple({ tensorMap, coordinates }).with({ space: "global", memoryAccess });
}

function im2colInfoOf(m: Layout) {
  if (!m.mode?.startsWith("im2col")) return undefined;
  return reads("u16").vector(m.mode === "im2col" ? Math.max(dimensionsOf(m) - 2, 1) : 2);
}

/** On a tensor copy ptxas does not insist on the brackets around a shared address. */
const loosely = (address: Operand<"address">) =>
  address.orArrayElement().orUnbracketed(
    reads("f32")
      .inRegisters(...ANY_REGISTER)
      .orSpecialRegister(),
  );

const load = (m: Layout & Direction) => ({
  destination: loosely(storesTo(m.destinationSpace)),
  tensor: tensorOf(m, "read"),
  barrier: loosely(barrierOf(m)),
  im2colInfo: im2colInfoOf(m),
});

const store = (memoryAccess: Access) => (m: Layout & Direction & { cacheHint: boolean }) => ({
  tensor: tensorOf(m, memoryAccess),
  source: loosely(loadsFrom(m.sourceSpace)),
  cachePolicy: cachePolicyOf(m),
});

function modeSuitsRank(m: Layout) {
  const refusal = (why: string, ranks: string) =>
    fault(m.rank, `\`.${m.mode}\` ${why}, so it needs ${ranks}, not \`.${m.rank}\`.`);
  return [
    movesFourRows(m) && m.rank !== "2d" && refusal("moves four rows of a matrix", "`.2d`"),
    m.mode?.startsWith("im2col") &&
      dimensionsOf(m) < 3 &&
      refusal("works on batches of images", "`.3d`, `.4d` or `.5d`"),
  ];
}

export const cpAsyncBulkTensor = family("cp.async.bulk.tensor", {
  needs: HOPPER,
  forms: {
    globalToBlock: form({
      slots: {
        rank,
        ...globalToBlock,
        mode: loadModeWith(since("8.6", "sm_100")),
        completion: onBarrier,
        ctaGroup,
        cacheHint,
      },
      operands: (m) => ({ ...load(m), cachePolicy: cachePolicyOf(m) }),
      rules: modeSuitsRank,
    }),
    globalToCluster: form({
      slots: {
        rank,
        ...globalToCluster,
        mode: loadModeWith(DATA_CENTER_BLACKWELL),
        completion: onBarrier,
        multicast,
        ctaGroup,
        cacheHint,
      },
      operands: (m) => ({ ...load(m), ctaMask: ctaMaskOf(m), cachePolicy: cachePolicyOf(m) }),
      rules: modeSuitsRank,
    }),
    blockToGlobal: form({
      slots: {
        rank,
        ...blockToGlobal,
        mode: maybe("tile", "tile::scatter4", "im2col_no_offs").where({ "tile::scatter4": DATA_CENTER_BLACKWELL }),
        completion: inBulkGroup,
        cacheHint,
      },
      operands: store("write"),
      rules: modeSuitsRank,
    }),
  },
});

export const cpReduceAsyncBulkTensor = family("cp.reduce.async.bulk.tensor", {
  needs: HOPPER,
  forms: {
    blockToGlobal: form({
      slots: {
        rank,
        ...blockToGlobal,
        op: reduction,
        mode: maybe("tile", "im2col_no_offs"),
        completion: inBulkGroup,
        cacheHint,
      },
      operands: store("readWrite"),
      rules: modeSuitsRank,
    }),
  },
});

export const cpAsyncBulkPrefetchTensor = family("cp.async.bulk.prefetch.tensor", {
  needs: HOPPER,
  forms: {
    prefetch: form({
      slots: { rank, ...globalToL2, mode: loadModeWith(DATA_CENTER_BLACKWELL), cacheHint },
      operands: (m) => ({ tensor: tensorOf(m, undefined), im2colInfo: im2colInfoOf(m), cachePolicy: cachePolicyOf(m) }),
      rules: modeSuitsRank,
    }),
  },
});
