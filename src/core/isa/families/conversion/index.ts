import { cvt } from "./cvt.ts";
import { cvtPack } from "./cvt-pack.ts";

export const CONVERSION = [cvt, cvtPack] as const;
