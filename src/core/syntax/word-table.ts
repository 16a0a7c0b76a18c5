import { toScannable } from "./characters.ts";

export const NO_WORD = -1;

/** Numbers distinct words from zero, finding them in scanned bytes without making a string. */
export class WordTable {
  size = 0;
  /** Open addressing; a bucket holds a word's number plus one. */
  private buckets = new Int32Array(256);
  private hashes = new Int32Array(64);
  /** Word `n` is `pool[bounds[n]]` up to `pool[bounds[n + 1]]`. */
  private bounds = new Int32Array(65);
  private pool = new Uint8Array(1024);

  find(bytes: Uint8Array, start: number, end: number): number {
    const { buckets, bounds, pool } = this;
    const mask = buckets.length - 1;
    for (let bucket = hashOf(bytes, start, end) & mask; ; bucket = (bucket + 1) & mask) {
      const word = buckets[bucket] - 1;
      if (word === NO_WORD) return word;
      let at = bounds[word];
      if (bounds[word + 1] - at !== end - start) continue;
      let i = start;
      while (i < end && pool[at++] === bytes[i]) i++;
      if (i === end) return word;
    }
  }

  /** Adds a word that `find` did not find. */
  add(bytes: Uint8Array, start: number, end: number): number {
    const word = this.size++;
    if (word === this.hashes.length) this.grow();
    let at = this.bounds[word];
    if (at + end - start > this.pool.length) this.pool = resized(this.pool, new Uint8Array(2 * (at + end - start)));
    for (let i = start; i < end; i++) this.pool[at++] = bytes[i];
    this.bounds[word + 1] = at;
    this.hashes[word] = hashOf(bytes, start, end);
    this.place(word);
    return word;
  }

  addText(text: string): number {
    return this.add(toScannable(text).bytes, 0, text.length);
  }

  private place(word: number): void {
    const mask = this.buckets.length - 1;
    let bucket = this.hashes[word] & mask;
    while (this.buckets[bucket] !== 0) bucket = (bucket + 1) & mask;
    this.buckets[bucket] = word + 1;
  }

  private grow(): void {
    const count = this.hashes.length;
    this.hashes = resized(this.hashes, new Int32Array(2 * count));
    this.bounds = resized(this.bounds, new Int32Array(2 * count + 1));
    this.buckets = new Int32Array(8 * count);
    for (let word = 0; word < count; word++) this.place(word);
  }
}

function hashOf(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0;
  let i = start;
  // Four bytes to a multiplication, since each must wait for the one before.
  for (; i + 4 <= end; i += 4) {
    hash =
      (Math.imul(hash, 0x01000193) + (bytes[i] | (bytes[i + 1] << 8) | (bytes[i + 2] << 16) | (bytes[i + 3] << 24))) |
      0;
    hash ^= hash >>> 15;
  }
  for (; i < end; i++) hash = (Math.imul(hash, 131) + bytes[i]) | 0;
  // Numbered names hash to neighbours, which would pile up in runs of buckets.
  return Math.imul(hash, 0x9e3779b1) >>> 8;
}

export function resized<T extends Int32Array | Uint8Array>(from: ArrayLike<number>, to: T): T {
  to.set(from);
  return to;
}
