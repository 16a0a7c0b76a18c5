// Matches up two lists of keys, in time that grows with their length and not with its square.
import { diffArrays } from "diff";
import { lastAtOrBefore } from "../../syntax/tree.ts";

export const UNMATCHED = -1;

/** Myers' algorithm takes the square of the number of edits, and may take this many steps for each key. */
const STEPS_PER_KEY = 200;
/** So many keys in a row tell a place even in unrolled code. */
const LANDMARK_LENGTH = 4;

/** For each key of `before`, the index of its match in `after`. The matches ascend. */
export function align(before: readonly string[], after: readonly string[]): Int32Array {
  const numbers = new Map<string, number>();
  const numberOf = (key: string) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  const [a, b] = [before.map(numberOf), after.map(numberOf)];
  const matches = new Int32Array(a.length).fill(UNMATCHED);

  /** False if the stretches differ too much. Their common ends are matched even then. */
  function alignStretch(i: number, aEnd: number, j: number, bEnd: number): boolean {
    while (i < aEnd && j < bEnd && a[i] === b[j]) matches[i++] = j++;
    while (i < aEnd && j < bEnd && a[aEnd - 1] === b[bEnd - 1]) matches[--aEnd] = --bEnd;
    if (i === aEnd || j === bEnd) return true;
    const maxEditLength = Math.ceil(Math.sqrt(STEPS_PER_KEY * (aEnd - i + bEnd - j)));
    const parts = diffArrays(a.slice(i, aEnd), b.slice(j, bEnd), { maxEditLength });
    for (const { added, removed, count } of parts ?? []) {
      if (added) j += count;
      else if (removed) i += count;
      else for (let n = 0; n < count; n++) matches[i++] = j++;
    }
    return parts !== undefined;
  }

  if (alignStretch(0, a.length, 0, b.length)) return matches;
  matches.fill(UNMATCHED);
  let [i, j] = [0, 0];
  for (const [nextI, nextJ] of [...landmarks(a, b), [a.length, b.length]]) {
    alignStretch(i, nextI, j, nextJ);
    [i, j] = [nextI, nextJ];
  }
  return matches;
}

/** The longest ascending chain of places that occur once on each side, as in patience diff. */
function landmarks(a: readonly number[], b: readonly number[]): [number, number][] {
  const inB = uniquePlaces(b);
  const ends = [UNMATCHED];
  type Chain = { place: [number, number]; rest: Chain } | undefined;
  const chains: Chain[] = [undefined];
  for (const [key, i] of uniquePlaces(a)) {
    const j = inB.get(key) ?? UNMATCHED;
    if (i === UNMATCHED || j === UNMATCHED) continue;
    const length = lastAtOrBefore(ends, j);
    ends[length + 1] = j;
    chains[length + 1] = { place: [i, j], rest: chains[length] };
  }
  const places = [];
  for (let chain = chains.at(-1); chain; chain = chain.rest) places.push(chain.place);
  return places.reverse();
}

function uniquePlaces(keys: readonly number[]): Map<string, number> {
  const places = new Map<string, number>();
  for (let at = 0; at + LANDMARK_LENGTH <= keys.length; at++) {
    const key = keys.slice(at, at + LANDMARK_LENGTH).join();
    places.set(key, places.has(key) ? UNMATCHED : at);
  }
  return places;
}
