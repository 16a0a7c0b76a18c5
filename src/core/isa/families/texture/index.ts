import { tex, tld4 } from "./fetch.ts";
import { istypep, suq, txq } from "./query.ts";
import { suld, sured, sust } from "./surface.ts";

export const TEXTURE = [tex, tld4, txq, istypep, suld, sust, sured, suq] as const;
