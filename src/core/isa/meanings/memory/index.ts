import type { Meanings } from "../meaning.ts";
import { ADDRESS_MEANINGS } from "./addresses.ts";
import { CACHE_MEANINGS } from "./cache.ts";
import { LOAD_STORE_MEANINGS } from "./load-store.ts";
import { MULTIMEM_MEANINGS } from "./multimem.ts";

export const MEMORY_MEANINGS: Meanings<"memory"> = {
  ...LOAD_STORE_MEANINGS,
  ...MULTIMEM_MEANINGS,
  ...CACHE_MEANINGS,
  ...ADDRESS_MEANINGS,
};
