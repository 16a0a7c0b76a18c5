import { useEffect, useMemo, useState } from "react";
import type { Drawing } from "../../core/service/index.ts";
import { type Layout, layOut } from "./layout.ts";
import { shapeOf } from "./measure.ts";

/** Lets typing and key repeat settle, since each cancelled layout costs a new worker. */
const SETTLE_MS = 60;

export interface Placed {
  drawing: Drawing;
  layout: Layout;
}

export interface LayoutState {
  /** The last drawing that got a layout, which stays in view until the next has one. */
  placed: Placed | undefined;
  status: "ready" | "busy" | "cancelled" | "failed";
  cancel(): void;
  retry(): void;
}

export function useLayout(latest: Drawing): LayoutState {
  // Every reply from the worker is a new copy, so the id stands for the drawing.
  const drawing = useMemo(() => latest, [latest.id]);
  const shape = useMemo(() => JSON.stringify(shapeOf(drawing)), [drawing]);
  const [done, setDone] = useState<{ shape: string; layout: Layout }>();
  const [stopped, setStopped] = useState<{ shape: string; status: "cancelled" | "failed" }>();
  const [placed, setPlaced] = useState<Placed>();
  const status = done?.shape === shape ? "ready" : stopped?.shape === shape ? stopped.status : "busy";
  if (done?.shape === shape && placed?.drawing !== drawing) setPlaced({ drawing, layout: done.layout });

  useEffect(() => {
    if (status !== "busy") return;
    const controller = new AbortController();
    const timer = setTimeout(() => {
      layOut(JSON.parse(shape), controller.signal).then(
        (layout) => setDone({ shape, layout }),
        () => controller.signal.aborted || setStopped({ shape, status: "failed" }),
      );
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [shape, status]);

  return {
    placed,
    status,
    cancel: () => setStopped({ shape, status: "cancelled" }),
    retry: () => setStopped(undefined),
  };
}
