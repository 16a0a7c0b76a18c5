export { memoize } from "../syntax/memo.ts";

/** Where each item starts when the items are laid end to end, and last of all their total size. */
export function runningTotals<Item>(items: readonly Item[], sizeOf: (item: Item) => number): Int32Array {
  const totals = new Int32Array(items.length + 1);
  for (let i = 0; i < items.length; i++) totals[i + 1] = totals[i] + sizeOf(items[i]);
  return totals;
}
