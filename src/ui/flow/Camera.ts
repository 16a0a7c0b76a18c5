import { type Selection, select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import type { Box } from "./layout.ts";
import type { Size } from "./measure.ts";

const MIN_SCALE = 0.01;
const MAX_SCALE = 2;
/** Below this, instructions are hard to read. */
const READABLE_SCALE = 0.75;
const OPENING_SCALE = 0.9;
const MARGIN = 8;

/** Pans and zooms `world` inside `frame`. The mouse, the wheel and fingers are d3-zoom's part. */
export class Camera {
  private readonly behaviour = zoom<HTMLElement, unknown>().scaleExtent([MIN_SCALE, MAX_SCALE]).clickDistance(4);
  private readonly target: Selection<HTMLElement, unknown, null, undefined>;

  constructor(
    private readonly frame: HTMLElement,
    world: HTMLElement,
  ) {
    this.behaviour.on("zoom", ({ transform: { x, y, k } }: { transform: ZoomTransform }) => {
      world.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${k})`;
    });
    this.target = select(frame).call(this.behaviour).on("dblclick.zoom", null);
  }

  dispose(): void {
    this.target.on(".zoom", null);
  }

  /** In screen pixels. */
  pan(right: number, down: number): void {
    const { k } = zoomTransform(this.frame);
    this.behaviour.translateBy(this.target, -right / k, -down / k);
  }

  zoom(factor: number): void {
    this.behaviour.scaleBy(this.target, factor);
  }

  fit(graph: Size): void {
    this.centre({ ...graph, x: 0, y: 0 }, Math.max(MIN_SCALE, this.scaleToFit(graph)));
  }

  /** A first view: all of the graph if that is readable, and else the focus, with no room wasted past the graph's edge. */
  open(graph: Size, focus: Box): void {
    const scale = this.scaleToFit(graph) >= READABLE_SCALE ? this.scaleToFit(graph) : OPENING_SCALE;
    const along = (middle: number, length: number, frameLength: number) => {
      const half = frameLength / scale / 2;
      return length <= 2 * half ? length / 2 : Math.max(half, Math.min(length - half, middle));
    };
    const x = along(focus.x + focus.width / 2, graph.width, this.frame.clientWidth);
    const y = along(focus.y + focus.height / 2, graph.height, this.frame.clientHeight);
    this.centre({ x, y, width: 0, height: 0 }, scale);
  }

  /** Moves only if the box is not wholly in view. */
  reveal(box: Box): void {
    const view = zoomTransform(this.frame);
    const [left, top] = view.apply([box.x, box.y]);
    const [right, bottom] = view.apply([box.x + box.width, box.y + box.height]);
    if (left < 0 || top < 0 || right > this.frame.clientWidth || bottom > this.frame.clientHeight)
      this.centre(box, view.k);
  }

  /** Keeps a block where it is on the screen, when a new layout has moved it. */
  follow(before: Box, after: Box): void {
    this.behaviour.translateBy(this.target, before.x - after.x, before.y - after.y);
  }

  private scaleToFit({ width, height }: Size): number {
    return Math.min(1, (this.frame.clientWidth - MARGIN) / width, (this.frame.clientHeight - MARGIN) / height);
  }

  private centre({ x, y, width, height }: Box, scale: number): void {
    const middle = zoomIdentity.translate(this.frame.clientWidth / 2, this.frame.clientHeight / 2);
    this.behaviour.transform(this.target, middle.scale(scale).translate(-x - width / 2, -y - height / 2));
  }
}
