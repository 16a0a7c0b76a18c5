import { cvta, getctarank, isspacep, mapa } from "./addresses.ts";
import { stAsync, stBulk } from "./async-store.ts";
import { applypriority, discard, prefetch, prefetchu } from "./cache.ts";
import { createpolicy } from "./createpolicy.ts";
import { ld, ldGlobalNc, ldu, st } from "./load-store.ts";
import { multimemLdReduce, multimemRed, multimemSt } from "./multimem.ts";

export const MEMORY = [
  ld,
  ldGlobalNc,
  ldu,
  st,
  stAsync,
  stBulk,
  multimemLdReduce,
  multimemSt,
  multimemRed,
  prefetch,
  prefetchu,
  applypriority,
  discard,
  createpolicy,
  isspacep,
  cvta,
  mapa,
  getctarank,
] as const;
