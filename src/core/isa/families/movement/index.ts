import { mov } from "./mov.ts";
import { prmt } from "./prmt.ts";

export const MOVEMENT = [mov, prmt] as const;
