import { alloc, dealloc, relinquishAllocPermit } from "./allocation.ts";
import { mma, mmaSparse, mmaStationary, mmaStationarySparse } from "./mma.ts";
import { cp, ld, ldRed, shift, st } from "./movement.ts";
import { commit, fence, wait } from "./synchronization.ts";

export const TCGEN05 = [
  alloc,
  dealloc,
  relinquishAllocPermit,
  ld,
  ldRed,
  st,
  wait,
  cp,
  shift,
  mma,
  mmaSparse,
  mmaStationary,
  mmaStationarySparse,
  fence,
  commit,
] as const;
