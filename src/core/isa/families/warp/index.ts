import { activemask, elect, match } from "./lanes.ts";
import { redux } from "./redux.ts";
import { shfl, shflSync } from "./shfl.ts";
import { vote, voteSync } from "./vote.ts";

export const WARP = [shfl, shflSync, vote, voteSync, match, activemask, redux, elect] as const;
