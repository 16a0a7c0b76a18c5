import { Maximize, ZoomIn, ZoomOut } from "lucide-react";
import { type KeyboardEvent, useLayoutEffect, useRef } from "react";
import type { ControlFlow } from "../../core/service/index.ts";
import { IconButton } from "../components/Button.tsx";
import { Camera } from "./Camera.ts";
import { Edges } from "./Edges.tsx";
import { isBlock } from "./measure.ts";
import { BlockNode, StubNode, selectSpan } from "./Nodes.tsx";
import type { Placed } from "./useLayout.ts";

const PAN_STEP = 80;
const ZOOM_STEP = 1.3;

const positionOf = ({ drawing }: Placed, block: number): number =>
  drawing.nodes.findIndex((node) => isBlock(node) && node.block === block);

interface Props {
  placed: Placed;
  flow: ControlFlow;
  /** The picture is of another text or function than `flow`. */
  isStale: boolean;
}

export function Graph({ placed, flow: { name, selected }, isStale }: Props) {
  const { drawing, layout } = placed;
  const frame = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera>(undefined);
  const seen = useRef<{ placed: Placed; name: string | undefined; block: number }>(undefined);
  const position = isStale ? -1 : positionOf(placed, selected.block);

  useLayoutEffect(() => {
    const created = new Camera(frame.current as HTMLElement, world.current as HTMLElement);
    camera.current = created;
    return () => created.dispose();
  }, []);

  useLayoutEffect(() => {
    const [before, focus] = [seen.current, placed.layout.nodes[position]];
    if (!focus) return;
    seen.current = { placed, name, block: selected.block };
    if (before?.placed.layout !== placed.layout) {
      const was =
        before && before.name === name && before.placed.layout.nodes[positionOf(before.placed, selected.block)];
      if (!was || name === undefined) return camera.current?.open(placed.layout, focus);
      camera.current?.follow(was, focus);
    } else if (before.block === selected.block) {
      return;
    }
    camera.current?.reveal(focus);
  }, [placed, position, name, selected.block]);

  const zoomIn = () => camera.current?.zoom(ZOOM_STEP);
  const zoomOut = () => camera.current?.zoom(1 / ZOOM_STEP);
  const fit = () => camera.current?.fit(layout);
  const keys: Record<string, (() => void) | undefined> = {
    ArrowLeft: () => camera.current?.pan(-PAN_STEP, 0),
    ArrowRight: () => camera.current?.pan(PAN_STEP, 0),
    ArrowUp: () => camera.current?.pan(0, -PAN_STEP),
    ArrowDown: () => camera.current?.pan(0, PAN_STEP),
    "+": zoomIn,
    "=": zoomIn,
    "-": zoomOut,
    "0": fit,
    Enter: () => position >= 0 && camera.current?.open(layout, layout.nodes[position]),
    PageUp: () => selected.previous && selectSpan(selected.previous),
    PageDown: () => selected.next && selectSpan(selected.next),
  };

  function onKeyDown(event: KeyboardEvent) {
    const action = keys[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  return (
    <>
      <div
        ref={frame}
        className="flow-frame"
        role="application"
        aria-label="Control-flow graph"
        aria-description="Arrows pan, plus and minus zoom, 0 fits. Page Up and Page Down select a block."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it pans and zooms by keys
        tabIndex={0}
        onKeyDown={onKeyDown}
        // A clicked row may be gone after the next layout, and would take the focus with it.
        onClick={() => frame.current?.focus()}
      >
        <div ref={world} className="flow-world">
          <Edges drawing={drawing} layout={layout} selected={position} />
          {drawing.nodes.map((node, index) => {
            const [box, key] = [layout.nodes[index], isBlock(node) ? node.block : `stub ${index}`];
            if (!isBlock(node)) return <StubNode key={key} stub={node} box={box} />;
            const isSelected = index === position;
            const instruction = isSelected ? selected.instruction : undefined;
            return <BlockNode key={key} block={node} box={box} isSelected={isSelected} instruction={instruction} />;
          })}
        </div>
      </div>
      <div className="flow-zoom">
        <IconButton icon={ZoomIn} label="Zoom in (+)" onClick={zoomIn} />
        <IconButton icon={ZoomOut} label="Zoom out (-)" onClick={zoomOut} />
        <IconButton icon={Maximize} label="Fit the graph (0)" onClick={fit} />
      </div>
    </>
  );
}
