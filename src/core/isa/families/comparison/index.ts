import { set, setp } from "./compare.ts";
import { selp, slct } from "./select.ts";

export const COMPARISON = [set, setp, selp, slct] as const;
