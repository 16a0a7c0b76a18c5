import { tensormapReplace } from "./async-copy/tensormap-replace.ts";
import { createpolicy } from "./memory/createpolicy.ts";
import { cvta } from "./memory/cvta.ts";
import { mbarrierArrive } from "./sync/mbarrier-arrive.ts";
import { redux } from "./sync/redux.ts";

/** Every family, by what it is for. */
export const CATEGORIES = {
  memory: [createpolicy, cvta],
  asyncCopy: [tensormapReplace],
  synchronization: [mbarrierArrive, redux],
} as const;
