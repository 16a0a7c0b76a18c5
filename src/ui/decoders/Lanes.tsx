import { Toolbar } from "radix-ui";
import { useState } from "react";
import { type Bits, hex } from "../../core/explain/decoders/bits.ts";
import {
  decodeShuffle,
  hasLane,
  LANES,
  type LaneRoute,
  listLanes,
  membersOf,
  type ShuffleMode,
} from "../../core/explain/decoders/lanes.ts";
import { hue } from "./palette.ts";

export function Members({ bits, onTry }: { bits: Bits; onTry(value: bigint): void }) {
  const mask = Number(bits.value);
  return (
    <>
      <Toolbar.Root className="lanes members" aria-label="Lanes">
        {LANES.map((lane) => (
          <Toolbar.Button
            key={lane}
            className="lane"
            aria-label={`lane ${lane}`}
            aria-pressed={hasLane(mask, lane)}
            onClick={() => onTry(bits.value ^ (1n << BigInt(lane)))}
          >
            {lane}
          </Toolbar.Button>
        ))}
      </Toolbar.Root>
      <div aria-live="polite">Taking part: {listLanes(membersOf(mask))}.</div>
    </>
  );
}

function describe({ source, outcome }: LaneRoute, lane: number): string {
  if (outcome === "absent") return `Lane ${lane} is not in the mask`;
  if (outcome === "outOfRange") return `Lane ${lane} is out of range and keeps its own value`;
  return `Lane ${lane} reads lane ${source}${outcome === "undefined" ? ", which is not in the mask" : ""}`;
}

interface Props {
  mode: ShuffleMode;
  lane: number;
  bounds: number;
  members: number;
}

export function LaneRouting({ mode, lane: laneOperand, bounds, members }: Props) {
  const [pointed, setPointed] = useState<number>();
  const { routes, rule, clamp, segmentMask, segmentWidth } = decodeShuffle(mode, laneOperand, bounds, members);
  const colourOf = (lane: number) => hue(LANES.filter((first) => !(first & ~segmentMask)).indexOf(lane & segmentMask));
  const lanesThat = (outcome: LaneRoute["outcome"]) => LANES.filter((lane) => routes[lane].outcome === outcome);
  const [keeping, lost] = [lanesThat("outOfRange"), lanesThat("undefined")];
  const segments = segmentWidth ? `segments of ${segmentWidth}` : `segment mask ${hex(segmentMask)}`;
  return (
    <>
      <div className="lane-routing" data-pointing={pointed !== undefined}>
        <div className="lanes sources" aria-hidden>
          {LANES.map((lane) => (
            <span
              key={lane}
              className="lane"
              style={colourOf(lane)}
              data-outcome={hasLane(members, lane) ? "reads" : "absent"}
              data-lit={
                pointed !== undefined && routes[pointed].outcome !== "absent" && routes[pointed].source === lane
              }
            >
              {lane}
            </span>
          ))}
        </div>
        <svg viewBox="0 0 32 2" preserveAspectRatio="none" aria-hidden>
          {LANES.map((lane) => {
            const { source, outcome } = routes[lane];
            const [from, to] = [source + 0.5, lane + 0.5];
            const d = `M${from} 0C${from} 1 ${to} 1 ${to} 2`;
            return (
              <path key={lane} d={d} style={colourOf(source)} data-outcome={outcome} data-lit={lane === pointed} />
            );
          })}
        </svg>
        <Toolbar.Root className="lanes" aria-label="What each lane reads" onPointerLeave={() => setPointed(undefined)}>
          {LANES.map((lane) => {
            const route = routes[lane];
            return (
              <Toolbar.Button
                key={lane}
                aria-label={describe(route, lane)}
                onPointerEnter={() => setPointed(lane)}
                onFocus={() => setPointed(lane)}
                onBlur={() => setPointed(undefined)}
              >
                <span
                  className="lane"
                  style={colourOf(route.source)}
                  data-outcome={route.outcome}
                  data-lit={lane === pointed}
                >
                  {route.outcome === "absent" ? "–" : route.source}
                </span>
                <span className="bit-range">{lane}</span>
              </Toolbar.Button>
            );
          })}
        </Toolbar.Root>
      </div>
      <div className="decoder-line">
        <strong>{pointed === undefined ? rule : describe(routes[pointed], pointed)}</strong>
        <span className="muted">
          {segmentMask ? segments : "one segment"} · clamp {clamp} · mask: {listLanes(membersOf(members))}
        </span>
        {keeping.length > 0 && <span>Own value kept, predicate false: {listLanes(keeping)}</span>}
        {lost.length > 0 && (
          <span className="decoder-fault">Undefined, read from outside the mask: {listLanes(lost)}</span>
        )}
      </div>
    </>
  );
}
