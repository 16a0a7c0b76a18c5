/** Remembers one result for each object, for as long as the object lives. An edit keeps most chunks, and so their results. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** Where each item starts when the items are laid end to end, and last of all their total size. */
export function runningTotals<Item>(items: readonly Item[], sizeOf: (item: Item) => number): Int32Array {
  const totals = new Int32Array(items.length + 1);
  for (let i = 0; i < items.length; i++) totals[i + 1] = totals[i] + sizeOf(items[i]);
  return totals;
}
