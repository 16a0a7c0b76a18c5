// The one-to-one renaming that an alignment suggests. Every matched line votes, so that one odd use is outvoted
// and shows as the change, wherever it stands.
import { UNMATCHED } from "./align.ts";
import type { Listing } from "./listing.ts";

/** Callers tell parameters by their places, so no number of uses outvotes their order. */
const PARAMETER_VOTES = 1e9;

/** Enough to beat a name's only other vote. */
const SPELLING_VOTES = 1.5;

export class Renaming {
  /** For each name of `before`, its name in `after`. */
  readonly forward: Int32Array;
  private readonly backward: Int32Array;
  /** For each place in a side's code, how many matched lines precede it. */
  private readonly ranks: [Int32Array, Int32Array];

  constructor(
    private readonly before: Listing,
    private readonly after: Listing,
    readonly matches: Int32Array,
    /** An earlier vote. Where it found a line to differ in one name, the line's other names count half. */
    earlier?: Renaming,
  ) {
    const width = after.names.length;
    const votes = new Map<number, number>();
    const vote = (name: number, other: number, weight: number) =>
      votes.set(name * width + other, (votes.get(name * width + other) ?? 0) + weight);
    this.ranks = [new Int32Array(before.code.length + 1), new Int32Array(after.code.length + 1)];
    for (let i = 0; i < matches.length; i++) {
      if (matches[i] === UNMATCHED) continue;
      this.ranks[0][i + 1] = this.ranks[1][matches[i] + 1] = 1;
      const { names, role } = before.code[i];
      const others = after.code[matches[i]].names;
      for (let n = 0; n < names.length; n++) {
        const isDoubtful = earlier && names.some((name, m) => m !== n && !earlier.agree(name, others[m]));
        const weight = role === "parameter" ? PARAMETER_VOTES : isDoubtful ? 0.5 : 1;
        vote(names[n], others[n], weight);
      }
      for (const [name, other] of this.reordered(names, others)) vote(name, other, SPELLING_VOTES);
    }
    for (const ranks of this.ranks) for (let i = 1; i < ranks.length; i++) ranks[i] += ranks[i - 1];

    this.forward = new Int32Array(before.names.length).fill(UNMATCHED);
    this.backward = new Int32Array(width).fill(UNMATCHED);
    // The sort is stable, so a tie goes to the earlier line, which is usually the definition.
    for (const [pair] of [...votes].sort((x, y) => y[1] - x[1])) {
      const [name, other] = [Math.floor(pair / width), pair % width];
      if (!this.areFree(name, other)) continue;
      this.forward[name] = other;
      this.backward[other] = name;
    }
  }

  /**
   * Pairs names by spelling where two lines hold the same undeclared ones in another order. A fragment may not show
   * where its values come from, and then nothing else tells swapped operands from a renumbering.
   */
  private reordered(names: readonly number[], others: readonly number[]): [number, number][] {
    if (names.length < 2 || !this.before.names[names[0]].spelling) return [];
    const places = names.map((name) =>
      others.findIndex((other) => this.after.names[other].spelling === (this.before.names[name].spelling ?? "")),
    );
    if (places.includes(UNMATCHED)) return [];
    return places.flatMap((place, n) => (others[place] === others[n] ? [] : [[names[n], others[place]]]));
  }

  private areFree(name: number, other: number): boolean {
    return this.forward[name] === UNMATCHED && this.backward[other] === UNMATCHED;
  }

  /** Labels agree when they stand between the same two matched lines. */
  agree(name: number, other: number): boolean {
    const [from, to] = [this.before.names[name].target, this.after.names[other].target];
    if (from !== undefined && to !== undefined) return this.ranks[0][from] === this.ranks[1][to];
    return this.forward[name] === other || this.areFree(name, other);
  }

  /** For a matched line of `before`. */
  holdsAt(index: number): boolean {
    const others = this.after.code[this.matches[index]].names;
    return this.before.code[index].names.every((name, n) => this.agree(name, others[n]));
  }

  /** The names of `before` whose counterparts are registers of another type. */
  retyped(): number[] {
    const { before, after, forward } = this;
    return [...forward.keys()].filter(
      (name) => forward[name] !== UNMATCHED && before.names[name].type !== after.names[forward[name]].type,
    );
  }

  countConflicts(): number {
    const lines = this.matches.reduce((sum, match, i) => sum + Number(match !== UNMATCHED && !this.holdsAt(i)), 0);
    return lines + Math.sign(this.retyped().length);
  }
}
