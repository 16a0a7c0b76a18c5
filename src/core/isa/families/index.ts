import { ARITHMETIC } from "./arithmetic/index.ts";
import { ASYNC_COPY } from "./async-copy/index.ts";
import { ATOMIC } from "./atomic/index.ts";
import { COMPARISON } from "./comparison/index.ts";
import { CONTROL } from "./control/index.ts";
import { CONVERSION } from "./conversion/index.ts";
import { LOGIC } from "./logic/index.ts";
import { MATRIX } from "./matrix/index.ts";
import { MEMORY } from "./memory/index.ts";
import { MOVEMENT } from "./movement/index.ts";
import { SYNC } from "./sync/index.ts";
import { TCGEN05 } from "./tcgen05/index.ts";
import { TEXTURE } from "./texture/index.ts";
import { VIDEO } from "./video/index.ts";
import { WARP } from "./warp/index.ts";

/** Every family, by what it is for. */
export const CATEGORIES = {
  arithmetic: ARITHMETIC,
  comparison: COMPARISON,
  logic: LOGIC,
  conversion: CONVERSION,
  movement: MOVEMENT,
  memory: MEMORY,
  atomic: ATOMIC,
  asyncCopy: ASYNC_COPY,
  texture: TEXTURE,
  control: CONTROL,
  sync: SYNC,
  warp: WARP,
  matrix: MATRIX,
  tcgen05: TCGEN05,
  video: VIDEO,
} as const;
