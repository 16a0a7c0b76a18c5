import { cpAsyncBulk, cpAsyncBulkPrefetch, multimemCpAsyncBulk } from "./bulk.ts";
import { cpReduceAsyncBulk, multimemCpReduceAsyncBulk } from "./bulk-reduce.ts";
import { cpAsync } from "./cp-async.ts";
import { bulkCommitGroup, bulkWaitGroup, commitGroup, waitAll, waitGroup } from "./groups.ts";
import { cpAsyncBulkPrefetchTensor, cpAsyncBulkTensor, cpReduceAsyncBulkTensor } from "./tensor.ts";
import { tensormapCpFenceproxy } from "./tensormap-copy.ts";
import { tensormapReplace } from "./tensormap-replace.ts";

export const ASYNC_COPY = [
  cpAsync,
  commitGroup,
  waitGroup,
  waitAll,
  cpAsyncBulk,
  cpReduceAsyncBulk,
  cpAsyncBulkPrefetch,
  multimemCpAsyncBulk,
  multimemCpReduceAsyncBulk,
  cpAsyncBulkTensor,
  cpReduceAsyncBulkTensor,
  cpAsyncBulkPrefetchTensor,
  bulkCommitGroup,
  bulkWaitGroup,
  tensormapReplace,
  tensormapCpFenceproxy,
] as const;
