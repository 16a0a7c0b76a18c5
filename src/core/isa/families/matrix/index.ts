import { mma, mmaSparse } from "./mma.ts";
import { ldmatrix, movmatrix, stmatrix } from "./transfer.ts";
import { wgmmaCommitGroup, wgmmaFence, wgmmaMma, wgmmaMmaSparse, wgmmaWaitGroup } from "./wgmma.ts";
import { wmmaLoad, wmmaMma, wmmaStore } from "./wmma.ts";

export const MATRIX = [
  wmmaLoad,
  wmmaStore,
  wmmaMma,
  mma,
  ldmatrix,
  stmatrix,
  movmatrix,
  mmaSparse,
  wgmmaMma,
  wgmmaMmaSparse,
  wgmmaFence,
  wgmmaCommitGroup,
  wgmmaWaitGroup,
] as const;
