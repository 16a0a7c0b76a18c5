import { CONSTANT_BANKS } from "../../../syntax/keywords.ts";
import {
  because,
  family,
  fault,
  form,
  loadsFrom,
  maybe,
  oneOf,
  reads,
  removed,
  since,
  storesTo,
  undocumented,
  writes,
} from "../../declare.ts";
import type { Operand } from "../../operands.ts";
import { DATA_TYPES, type TypeName } from "../../types.ts";
import { SHARED_SCOPES } from "../shared.ts";
import {
  bitsOf,
  CLUSTER_SCOPE,
  cacheHint,
  cachePolicyFor,
  fitsIn128Bits,
  genericAddressing,
  globalSpace,
  isGlobalOrGeneric,
  lengthOf,
  onlyInGlobal,
  orUnified,
  SCOPES,
  SHARED_SPACES,
  systemWideB128,
  WHOLE_BYTE_TYPES,
} from "./access.ts";

const memoryModel = since("6.0", "sm_70");
const cacheOperators = since("2.0", "sm_20");
const wideAccess = since("8.8", "sm_100");
const constantBank = [since("1.5"), removed("2.2", { advice: "Use `.const` without a bank." })];

const weak = maybe("weak").needs(memoryModel);
const scope = oneOf(...SCOPES).where(CLUSTER_SCOPE);
const orderedSpace = maybe("global", ...SHARED_SPACES).where(SHARED_SCOPES);
const l1Eviction = maybe(
  "L1::evict_normal",
  "L1::evict_unchanged",
  "L1::evict_first",
  "L1::evict_last",
  "L1::no_allocate",
).needs(since("7.4", "sm_70"));
const l2Eviction = maybe("L2::evict_normal", "L2::evict_first", "L2::evict_last").needs(wideAccess);
const caching = { l1Eviction, l2Eviction, cacheHint };
const prefetchSize = maybe("L2::64B", "L2::128B", "L2::256B")
  .needs(since("7.4", "sm_75"))
  .where({ "L2::256B": since("7.4", "sm_80") });
const type = oneOf(...WHOLE_BYTE_TYPES, "b128").where({ b128: since("8.3", "sm_70") });
const data = { vector: maybe("v2", "v4", "v8"), type };

const volatileSlots = {
  semantics: oneOf("volatile").needs(since("1.1")),
  space: maybe("global", "local", ...SHARED_SPACES).where(SHARED_SCOPES),
  l2Eviction: l2Eviction.needs(undocumented),
};
const mmioSlots = {
  mmio: oneOf("mmio").needs(since("8.2", "sm_70")),
  semantics: oneOf("relaxed"),
  scope: oneOf("sys"),
  space: globalSpace,
  type,
};

/** The slots of every form of `ld` and `st`. */
interface Access {
  readonly semantics?: string;
  readonly scope?: string;
  readonly space?: string;
  readonly cacheOperator?: string;
  readonly l1Eviction?: string;
  readonly l2Eviction?: string;
  readonly cacheHint?: boolean;
  readonly prefetchSize?: string;
  readonly vector?: string;
  readonly type: TypeName;
}

const isWide = (m: Access): boolean => bitsOf(m) === 256 && m.type !== "b128";
const WIDE_SHAPES = "`.v8` of a 32-bit type or `.v4` of a 64-bit type";

function rules(m: Access) {
  const shape = `\`.${m.vector}.${m.type}\``;
  return [
    bitsOf(m) > 128 &&
      !isWide(m) &&
      fault(m.vector, `${shape} is too wide: above 128 bits there is only ${WIDE_SHAPES}.`),
    isWide(m) &&
      !isGlobalOrGeneric(m.space) &&
      fault(m.vector, `${shape} is 256 bits, which only global memory moves at once; \`.${m.space}\` takes up to 128.`),
    m.l2Eviction && !isWide(m) && fault(m.l2Eviction, `\`.${m.l2Eviction}\` needs a 256-bit access: ${WIDE_SHAPES}.`),
    m.cacheOperator &&
      m.l1Eviction &&
      fault(m.l1Eviction, `\`.${m.cacheOperator}\` and \`.${m.l1Eviction}\` both say how to cache the data: keep one.`),
    onlyInGlobal(m.l1Eviction, m.space),
    onlyInGlobal(m.cacheHint && "L2::cache_hint", m.space),
    onlyInGlobal(m.prefetchSize, m.space),
  ];
}

function needsFor(m: Access) {
  return [
    genericAddressing(m),
    systemWideB128(m),
    m.vector && isWide(m) && because(m.vector, wideAccess),
    m.vector === "v8" && DATA_TYPES[m.type].bits < 32 && because("v8", undocumented),
    m.semantics === "volatile" && m.space === "local" && because("local", since("9.1")),
  ];
}

const dataIn = (register: Operand<"value">, m: Access) => register.orWider().orBraced().vector(lengthOf(m));

function loadOperands(m: Access) {
  return {
    result: dataIn(writes(m.type), m),
    address: orUnified(loadsFrom(m.space).orArrayElement()),
    cachePolicy: cachePolicyFor(m),
  };
}

function storeOperands(m: Access) {
  const value = dataIn(reads(m.type), m);
  return {
    address: storesTo(m.space).orArrayElement(),
    value: isWide(m) ? value.orSink() : value,
    cachePolicy: cachePolicyFor(m),
  };
}

const load = { operands: loadOperands, rules, needsFor };
const store = { operands: storeOperands, rules, needsFor };

export const ld = family("ld", {
  forms: {
    weak: form({
      slots: {
        semantics: weak,
        space: maybe("const", "global", "local", "param", "param::entry", "param::func", ...SHARED_SPACES).where({
          ...SHARED_SCOPES,
          "param::entry": since("8.3"),
          "param::func": since("8.3"),
        }),
        cacheOperator: maybe("ca", "cg", "cs", "lu", "cv").needs(cacheOperators),
        ...caching,
        prefetchSize,
        ...data,
      },
      ...load,
    }),
    volatile: form({ slots: { ...volatileSlots, prefetchSize, ...data }, ...load }),
    ordered: form({
      slots: {
        semantics: oneOf("relaxed", "acquire").needs(memoryModel),
        scope,
        space: orderedSpace,
        ...caching,
        prefetchSize,
        ...data,
      },
      ...load,
    }),
    mmio: form({ slots: mmioSlots, ...load }),
    constantBank: form({ slots: { space: oneOf(...CONSTANT_BANKS).needs(constantBank), ...data }, ...load }),
  },
});

export const ldGlobalNc = family("ld.global.nc", {
  opcode: "ld",
  forms: {
    nonCoherent: form({
      slots: {
        space: oneOf("global"),
        cacheOperator: maybe("ca", "cg", "cs"),
        nonCoherent: oneOf("nc").needs(since("3.1", "sm_32")),
        ...caching,
        prefetchSize,
        ...data,
      },
      ...load,
    }),
  },
});

export const ldu = family("ldu", {
  needs: since("2.0", "sm_20"),
  forms: {
    uniform: form({
      slots: { space: globalSpace, vector: maybe("v2", "v4"), type },
      operands: (m) => ({ result: dataIn(writes(m.type), m), address: orUnified(loadsFrom(m.space).orArrayElement()) }),
      rules: (m) => [fitsIn128Bits(m)],
    }),
  },
});

export const st = family("st", {
  forms: {
    weak: form({
      slots: {
        semantics: weak,
        space: maybe("global", "local", "param", "param::func", ...SHARED_SPACES).where({
          ...SHARED_SCOPES,
          "param::func": since("8.3"),
        }),
        cacheOperator: maybe("wb", "cg", "cs", "wt").needs(cacheOperators),
        ...caching,
        ...data,
      },
      ...store,
    }),
    volatile: form({ slots: { ...volatileSlots, ...data }, ...store }),
    ordered: form({
      slots: {
        semantics: oneOf("relaxed", "release").needs(memoryModel),
        scope,
        space: orderedSpace,
        ...caching,
        ...data,
      },
      ...store,
    }),
    mmio: form({ slots: mmioSlots, ...store }),
  },
});
