import { atom, red } from "./atom-red.ts";
import { redAsync } from "./red-async.ts";

export const ATOMIC = [atom, red, redAsync] as const;
