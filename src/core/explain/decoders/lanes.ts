export const LANES = Array.from({ length: 32 }, (_, lane) => lane);

export const hasLane = (mask: number, lane: number): boolean => ((mask >>> lane) & 1) === 1;

/** As "lanes 0–3, 8". */
export function listLanes(lanes: readonly number[]): string {
  if (lanes.length === LANES.length) return "all 32 lanes";
  if (lanes.length === 0) return "no lane";
  const firsts = lanes.filter((lane) => !lanes.includes(lane - 1));
  const lasts = lanes.filter((lane) => !lanes.includes(lane + 1));
  const runs = firsts.map((first, index) => (first === lasts[index] ? first : `${first}–${lasts[index]}`));
  return `${lanes.length === 1 ? "lane" : "lanes"} ${runs.join(", ")}`;
}

export const membersOf = (mask: number): number[] => LANES.filter((lane) => hasLane(mask, lane));

export type ShuffleMode = "up" | "down" | "bfly" | "idx";

export interface LaneRoute {
  readonly source: number;
  /**
   * `outOfRange`: the lane keeps its own value, and its predicate is false. `undefined`: the source is no member.
   * `absent`: the lane itself is none.
   */
  readonly outcome: "reads" | "outOfRange" | "undefined" | "absent";
}

export interface Shuffle {
  readonly routes: LaneRoute[];
  readonly clamp: number;
  readonly segmentMask: number;
  /** Missing where the segment mask does not cut the warp into runs of neighbours. */
  readonly segmentWidth?: number;
  readonly rule: string;
}

export function decodeShuffle(mode: ShuffleMode, laneOperand: number, bounds: number, members: number): Shuffle {
  const step = laneOperand & 31;
  const clamp = bounds & 31;
  const segmentMask = (bounds >> 8) & 31;
  const position = step & ~segmentMask;
  const routes = LANES.map((lane): LaneRoute => {
    const first = lane & segmentMask;
    const limit = first | (clamp & ~segmentMask);
    const wanted = { up: lane - step, down: lane + step, bfly: lane ^ step, idx: first | position }[mode];
    const isInRange = mode === "up" ? wanted >= limit : wanted <= limit;
    const source = isInRange ? wanted : lane;
    if (!hasLane(members, lane)) return { source, outcome: "absent" };
    return { source, outcome: !isInRange ? "outOfRange" : hasLane(members, source) ? "reads" : "undefined" };
  });
  const width = 32 - segmentMask;
  const indexed = `lane ${position}${segmentMask ? " of its segment" : ""}`;
  const read = { up: `lane i − ${step}`, down: `lane i + ${step}`, bfly: `lane i ^ ${step}`, idx: indexed }[mode];
  const segmentWidth = (width & (width - 1)) === 0 ? width : undefined;
  return { routes, clamp, segmentMask, segmentWidth, rule: `${mode === "idx" ? "Each lane" : "Lane i"} reads ${read}` };
}
