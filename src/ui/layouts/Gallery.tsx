import { type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import type { Picture, Pictures } from "../../core/service/index.ts";
import { Segmented } from "../components/Segmented.tsx";
import { point } from "../store.ts";
import { type Chip, Chips } from "./Chips.tsx";
import { threadColour, useIsDark } from "./colours.ts";
import { Figure, scaleToFill, UndrawnNote } from "./Figure.tsx";
import { litBy, type Pointer, type Target, WARP_THREADS } from "./focus.ts";

const ZOOMS = [
  { id: "overview", title: "Overview" },
  { id: "elements", title: "Elements" },
] as const;
type Zoom = (typeof ZOOMS)[number]["id"];

const HINT = "Point at an element, a thread or a register. Click to keep it lit.";

const isSame = (a?: Target, b?: Target) => JSON.stringify(a) === JSON.stringify(b);

function usePointer(pictures: Picture[]): Pointer {
  const [hovered, setHovered] = useState<Target>();
  const [pinned, setPinned] = useState<Target>();
  const hover = useCallback((next?: Target) => setHovered((last) => (isSame(last, next) ? last : next)), []);
  const pin = useCallback((next: Target) => setPinned((last) => (isSame(last, next) ? undefined : next)), []);
  const target = hovered ?? pinned;
  const lit = target && litBy(target, pictures);

  const span = hovered && lit?.register?.span;
  useEffect(() => {
    if (!span) return;
    point(span);
    return () => point();
  }, [span]);
  return { lit, hover, pin };
}

function useWidth() {
  const [width, setWidth] = useState(0);
  const measure = useCallback((element: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    setWidth(element.clientWidth);
    return () => observer.disconnect();
  }, []);
  return [width, measure] as const;
}

interface Props extends Pictures {
  heading: ReactNode;
  /** The buttons at the end of the bar. */
  children: ReactNode;
  /** How far pictures that leave room may be magnified. */
  maxScale?: number;
}

/** All of an instruction's pictures, lit together. */
export function Gallery({ pictures, selected, heading, children, maxScale = 1 }: Props) {
  const drawn = pictures.filter((picture) => "registers" in picture);
  const pointer = usePointer(drawn);
  const [zoom, setZoom] = useState<Zoom>("overview");
  const [width, measure] = useWidth();
  const isWarpgroup = drawn[0]?.threads > WARP_THREADS;
  const scale = isWarpgroup ? 1 : Math.max(1, Math.min(maxScale, scaleToFill(drawn, width)));
  return (
    <div className="layouts">
      <div className="layout-bar">
        {heading}
        <output className={pointer.lit ? undefined : "muted"}>{pointer.lit?.readout ?? (drawn[0] && HINT)}</output>
        {isWarpgroup && <Segmented<Zoom> label="Zoom" value={zoom} options={ZOOMS} onChange={setZoom} />}
        {drawn[0] && children}
      </div>
      {drawn[0] && !isWarpgroup && <Threads count={drawn[0].threads} {...pointer} />}
      <div className="layout-figures" ref={measure}>
        {pictures.map((picture) =>
          "reason" in picture ? (
            <UndrawnNote key={picture.role} {...picture} />
          ) : (
            width > 0 && (
              <Figure
                key={picture.role}
                picture={picture}
                isSelected={picture.role === selected}
                isOverview={isWarpgroup && zoom === "overview"}
                maxWidth={width}
                scale={scale}
                {...pointer}
              />
            )
          ),
        )}
      </div>
      {isWarpgroup && <Threads count={drawn[0].threads} {...pointer} />}
    </div>
  );
}

function Threads({ count, ...pointer }: Pointer & { count: number }) {
  const isDark = useIsDark();
  const chips = useMemo(
    () =>
      Array.from(
        { length: count },
        (_, thread): Chip => ({
          text: `T${thread}`,
          target: { kind: "thread", thread },
          colour: threadColour(thread, count, isDark),
        }),
      ),
    [count, isDark],
  );
  return (
    <div className="layout-threads">
      <Chips label="Threads" chips={chips} litText={`T${pointer.lit?.thread}`} {...pointer} />
    </div>
  );
}
