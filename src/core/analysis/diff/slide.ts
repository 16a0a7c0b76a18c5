// Among lines of one shape, shapes cannot tell which line is the inserted one. The data flow can.
import { align, UNMATCHED } from "./align.ts";
import type { Listing } from "./listing.ts";
import { Renaming } from "./renaming.ts";

/** Each trial reads the whole function. One that is rewritten all over gains little from them. */
const MAX_TRIALS = 120;
const MAX_GAPS = 24;
/** A longer range is searched from coarse to fine. */
const SAMPLES = 12;

/** Lines that only one side has. Indexes count the matched pairs, and the gap lies before pair `at`. */
interface Gap {
  readonly side: 0 | 1;
  readonly at: number;
  readonly length: number;
}

type Pairs = [number[], number[]];

export function bestRenaming(before: Listing, after: Listing): Renaming {
  const first = withGapsSlid(before, after);
  const conflicts = first.countConflicts();
  if (conflicts < 2) return first;
  // A line that differs anyway may have tied its result to the wrong register, and so spoilt the next use.
  const second = new Renaming(before, after, first.matches, first);
  return second.countConflicts() < conflicts ? second : first;
}

/** Aligns the code by shape, and moves each insertion or removal to where the fewest names conflict. */
function withGapsSlid(before: Listing, after: Listing): Renaming {
  const shapes = [before, after].map(({ code }) => code.map(({ shape }) => shape));
  let best = new Renaming(before, after, align(shapes[0], shapes[1]));
  let fewest = best.countConflicts();
  if (fewest === 0) return best;

  let pairs: Pairs = [[...best.matches.keys()].filter((i) => best.matches[i] !== UNMATCHED), []];
  pairs[1] = pairs[0].map((i) => best.matches[i]);
  const gapAt = (at: number, side: 0 | 1): Gap => {
    return { side, at, length: (pairs[side][at] ?? shapes[side].length) - (pairs[side][at - 1] ?? -1) - 1 };
  };
  const gaps = Array.from({ length: pairs[0].length + 1 }, (_, at) => [gapAt(at, 0), gapAt(at, 1)])
    .flat()
    .filter(({ length }) => length > 0);
  if (gaps.length > MAX_GAPS) return best;

  let trials = 0;
  for (const { at, side } of gaps) {
    const gap = gapAt(at, side);
    const origin = pairs;
    let [low, high] = rangeOf(gap, origin[side], shapes[side]);
    const tried = new Set([at]);
    let chosen = at;
    for (let step = Number.POSITIVE_INFINITY; step > 1; ) {
      step = Math.ceil((high - low + 1) / SAMPLES);
      for (let to = low; to <= high && fewest > 0 && trials < MAX_TRIALS; to += step) {
        if (tried.has(to)) continue;
        tried.add(to);
        trials++;
        const moved = withGapAt(origin, gap, to);
        const matches = new Int32Array(shapes[0].length).fill(UNMATCHED);
        for (const [n, i] of moved[0].entries()) matches[i] = moved[1][n];
        const renaming = new Renaming(before, after, matches);
        const conflicts = renaming.countConflicts();
        if (conflicts < fewest) [best, fewest, pairs, chosen] = [renaming, conflicts, moved, to];
      }
      [low, high] = [Math.max(low, chosen - step), Math.min(high, chosen + step)];
    }
  }
  return best;
}

/** The first and last place where the gap could lie with all matched shapes still equal. */
function rangeOf({ at, length }: Gap, matched: readonly number[], shapes: readonly string[]): [number, number] {
  let [low, high] = [at, at];
  if (length === 0) return [low, high];
  const fits = (pair: number, by: number) => shapes[matched[pair]] === shapes[matched[pair] + by];
  while (low > 0 && matched[at - 1] - matched[low - 1] === at - low && fits(low - 1, length)) low--;
  while (high < matched.length && matched[high] - matched[at] === high - at && fits(high, -length)) high++;
  return [low, high];
}

function withGapAt(pairs: Pairs, { side, at, length }: Gap, to: number): Pairs {
  const moved = pairs[side].map((index, n) => index + length * (Number(n >= to) - Number(n >= at)));
  return side === 0 ? [moved, pairs[1]] : [pairs[0], moved];
}
