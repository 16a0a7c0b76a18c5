import { bar, barrier, barrierCluster, barWarpSync } from "./barrier.ts";
import { fence, membar } from "./fence.ts";
import { griddepcontrol, queryCancel, tryCancel } from "./launch-control.ts";
import {
  cpAsyncMbarrierArrive,
  mbarrierCompleteTx,
  mbarrierExpectTx,
  mbarrierInit,
  mbarrierInval,
  mbarrierPendingCount,
} from "./mbarrier.ts";
import { mbarrierArrive, mbarrierArriveDrop } from "./mbarrier-arrive.ts";
import { mbarrierTestWait, mbarrierTryWait } from "./mbarrier-wait.ts";

export const SYNC = [
  bar,
  barrier,
  barWarpSync,
  barrierCluster,
  membar,
  fence,
  griddepcontrol,
  mbarrierInit,
  mbarrierInval,
  mbarrierExpectTx,
  mbarrierCompleteTx,
  mbarrierArrive,
  mbarrierArriveDrop,
  cpAsyncMbarrierArrive,
  mbarrierTestWait,
  mbarrierTryWait,
  mbarrierPendingCount,
  tryCancel,
  queryCancel,
] as const;
