import { ARITHMETIC_MEANINGS } from "./arithmetic.ts";
import { ASYNC_COPY_MEANINGS } from "./async-copy.ts";
import { ATOMIC_MEANINGS } from "./atomic.ts";
import { COMPARISON_MEANINGS } from "./comparison.ts";
import { CONTROL_MEANINGS } from "./control.ts";
import { CONVERSION_MEANINGS } from "./conversion.ts";
import { LOGIC_MEANINGS } from "./logic.ts";
import { MATRIX_MEANINGS } from "./matrix.ts";
import type { FamilyMeaning } from "./meaning.ts";
import { MEMORY_MEANINGS } from "./memory/index.ts";
import { MOVEMENT_MEANINGS } from "./movement.ts";
import { SYNC_MEANINGS } from "./sync.ts";
import { TCGEN05_MEANINGS } from "./tcgen05.ts";
import { TEXTURE_MEANINGS } from "./texture.ts";
import { VIDEO_MEANINGS } from "./video.ts";
import { WARP_MEANINGS } from "./warp.ts";

export const FAMILY_MEANINGS: Readonly<Record<string, FamilyMeaning>> = {
  ...ARITHMETIC_MEANINGS,
  ...COMPARISON_MEANINGS,
  ...LOGIC_MEANINGS,
  ...CONVERSION_MEANINGS,
  ...MOVEMENT_MEANINGS,
  ...MEMORY_MEANINGS,
  ...ATOMIC_MEANINGS,
  ...ASYNC_COPY_MEANINGS,
  ...TEXTURE_MEANINGS,
  ...CONTROL_MEANINGS,
  ...SYNC_MEANINGS,
  ...WARP_MEANINGS,
  ...MATRIX_MEANINGS,
  ...TCGEN05_MEANINGS,
  ...VIDEO_MEANINGS,
};
