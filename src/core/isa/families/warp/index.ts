import { redux } from "./redux.ts";

export const WARP = [redux] as const;
