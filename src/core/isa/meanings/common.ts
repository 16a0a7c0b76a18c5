import type { SlotMeaning } from "./meaning.ts";

/** By slot name. */
export const COMMON_SLOTS: Readonly<Record<string, SlotMeaning>> = {
  type: { about: "The type of the values" },
  space: {
    about: "The memory that the address is in",
    omitted: "A generic address, whose memory is found at run time",
  },
  vector: { about: "How many values move together", omitted: "A single value" },
  semantics: { about: "How this is ordered against other memory accesses" },
  scope: { about: "The threads for which the ordering holds" },
  rounding: { about: "How an inexact result is rounded" },
  ftz: { about: "Whether subnormal numbers become zero", omitted: "Subnormal numbers are kept" },
  saturate: { about: "Whether the result is clamped", omitted: "The result is not clamped" },
  sync: { about: "Whether the threads wait for each other first" },
  aligned: { about: "Whether the whole warp runs this together", omitted: "The warp's threads may arrive separately" },
  cacheHint: { about: "Whether an L2 cache policy is passed", omitted: "No cache policy operand" },
};

const MODIFIERS: Readonly<Record<string, string>> = {
  pred: "A predicate: true or false",
  f16: "16-bit float: 5 exponent bits, 10 fraction bits",
  bf16: "16-bit brain float: 8 exponent bits, 7 fraction bits",
  tf32: "TensorFloat-32: the range of f32 with 10 fraction bits, held in 32 bits",
  f32: "32-bit IEEE float",
  f64: "64-bit IEEE float",
  ue8m0: "8-bit scale factor: an unsigned power of two",
  ue4m3: "7-bit scale factor in a byte: 4 exponent bits, 3 fraction bits, no sign",
  s2f6: "8-bit signed fixed point with 6 fraction bits",

  global: "Global memory, which every thread on the device can reach",
  shared: "The shared memory of this thread's block (CTA)",
  "shared::cta": "The shared memory of this thread's block (CTA)",
  "shared::cluster": "The shared memory of any block in this thread's cluster",
  local: "Local memory, private to the thread",
  const: "Read-only constant memory",
  param: "The parameters of a kernel or a function",
  "param::entry": "The parameters of the kernel",
  "param::func": "The parameters of a device function or of a call",

  weak: "No ordering, and no promise if another thread races with it",
  relaxed: "Atomic, but orders no other access",
  acquire: "Later accesses of this thread cannot move before it",
  release: "Earlier accesses of this thread cannot move after it",
  acq_rel: "No access of this thread can move across it, either way",
  cta: "The threads of this block (CTA)",
  cluster: "The threads of this cluster of blocks",
  gpu: "All threads of the program on this GPU",
  sys: "All threads of the program, on every GPU and on the host",

  rn: "Round to nearest; ties go to even",
  rna: "Round to nearest; ties go away from zero",
  rz: "Round toward zero",
  rm: "Round down, toward minus infinity",
  rp: "Round up, toward plus infinity",
  ftz: "Subnormal inputs and results become zero, keeping their sign",
  sync: "The threads taking part wait until all of them have reached this instruction",
  aligned: "Every thread of the warp must run this same instruction",
  "L2::cache_hint": "The last operand is an L2 cache policy from `createpolicy`",
};

const EVICTION: Readonly<Record<string, string>> = {
  evict_normal: "evicted in the usual order",
  evict_first: "evicted first, which suits streaming data",
  evict_last: "evicted last, which suits data that is used again",
  evict_unchanged: "left with the priority that it has",
  no_allocate: "not kept at all",
};

const COUNTS: Readonly<Record<string, string>> = { 2: "Two", 4: "Four", 8: "Eight" };
const INTEGER_KINDS: Readonly<Record<string, string>> = { u: "unsigned", s: "signed" };

const PATTERNS: readonly (readonly [RegExp, (...groups: string[]) => string | undefined])[] = [
  [/^b(\d+)$/, (bits) => (bits === "1" ? "A single bit" : `${bits} bits of any type`)],
  [/^([us])(\d+)$/, (kind, bits) => `${bits}-bit ${INTEGER_KINDS[kind]} integer`],
  [
    /^e(\d)m(\d)$/,
    (e, m) => `${1 + Number(e) + Number(m)}-bit float: ${e} exponent bits, ${m} fraction bit${m === "1" ? "" : "s"}`,
  ],
  [
    /^(\w+)x([24])$/,
    (type, count) =>
      commonModifier(type) && `${COUNTS[count]} values packed in one register, each: ${commonModifier(type)}`,
  ],
  [/^v([248])$/, (count) => `${COUNTS[count]} consecutive values at once`],
  [
    /^(L[12])::([a-z_]+)$/,
    (level, priority) => EVICTION[priority] && `In the ${level} cache the data is ${EVICTION[priority]}`,
  ],
  [/^L2::(\d+)B$/, (bytes) => `Asks to prefetch the surrounding ${bytes} bytes into L2`],
  [/^m(\d+)n(\d+)k(\d+)$/, (m, n, k) => `A is ${m}×${k}, B is ${k}×${n}, and the result is ${m}×${n}`],
];

/** What a modifier means wherever its family does not say otherwise. */
export function commonModifier(modifier: string): string | undefined {
  if (Object.hasOwn(MODIFIERS, modifier)) return MODIFIERS[modifier];
  for (const [pattern, describe] of PATTERNS) {
    const groups = pattern.exec(modifier)?.slice(1);
    if (groups) return describe(...groups);
  }
  return undefined;
}
