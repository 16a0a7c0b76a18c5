import { createpolicy } from "./createpolicy.ts";
import { cvta } from "./cvta.ts";

export const MEMORY = [createpolicy, cvta] as const;
