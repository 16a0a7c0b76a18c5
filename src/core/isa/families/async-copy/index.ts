import { tensormapReplace } from "./tensormap-replace.ts";

export const ASYNC_COPY = [tensormapReplace] as const;
