import { mbarrierArrive } from "./mbarrier-arrive.ts";

export const SYNC = [mbarrierArrive] as const;
