import { atLeast, constant, family, flag, form, since } from "../../declare.ts";
import { HOPPER } from "./parts.ts";

const AMPERE = since("7.0", "sm_80");
const operands = () => ({ pendingGroups: constant("u32").usuallyWithin(atLeast(0)) });

export const commitGroup = family("cp.async.commit_group", { needs: AMPERE, forms: { commit: form({}) } });
export const waitGroup = family("cp.async.wait_group", { needs: AMPERE, forms: { wait: form({ operands }) } });
export const waitAll = family("cp.async.wait_all", { needs: AMPERE, forms: { wait: form({}) } });

export const bulkCommitGroup = family("cp.async.bulk.commit_group", { needs: HOPPER, forms: { commit: form({}) } });
export const bulkWaitGroup = family("cp.async.bulk.wait_group", {
  needs: HOPPER,
  forms: { wait: form({ slots: { read: flag("read") }, operands }) },
});
