// Places a graph with ELK, in a worker of its own.
import Elk, { type ELK, type ElkNode, type ElkPoint, type ElkShape } from "elkjs/lib/elk-api.js";
import workerUrl from "elkjs/lib/elk-worker.min.js?url";
import { startWorker } from "../offline/startWorker.ts";
import type { Shape, Size } from "./measure.ts";

export interface Box extends Size, ElkPoint {}

export interface Layout extends Size {
  nodes: Box[];
  edges: { points: ElkPoint[]; label: Box | undefined }[];
}

const OPTIONS = {
  "elk.algorithm": "layered",
  "elk.direction": "DOWN",
  "elk.spacing.nodeNode": "24",
  "elk.spacing.edgeNode": "14",
  "elk.spacing.edgeLabel": "4",
  "elk.spacing.nodeSelfLoop": "14",
  "elk.layered.spacing.nodeNodeBetweenLayers": "14",
  "elk.layered.spacing.edgeNodeBetweenLayers": "12",
  "elk.layered.nodePlacement.bk.fixedAlignment": "BALANCED",
  "elk.layered.thoroughness": "3",
  "elk.separateConnectedComponents": "false",
};

/** Back edges go in reversed. That leaves no cycle for ELK to break its own way, so a loop's header is on top. */
function toElk({ nodes, edges }: Shape): ElkNode {
  return {
    id: "graph",
    layoutOptions: OPTIONS,
    children: nodes.map((size, index) => ({ id: `n${index}`, ...size })),
    edges: edges.map(({ from, to, isBack, label }, index) => ({
      id: `e${index}`,
      sources: [`n${isBack ? to : from}`],
      targets: [`n${isBack ? from : to}`],
      labels: label && [{ text: "label", ...label }],
    })),
  };
}

const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }: ElkShape): Box => ({ x, y, width, height });

function fromElk(graph: ElkNode, shape: Shape): Layout {
  const edges = (graph.edges ?? []).map(({ sections = [], labels }, index) => {
    const points = sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
      startPoint,
      ...bendPoints,
      endPoint,
    ]);
    return { points: shape.edges[index].isBack ? points.reverse() : points, label: labels?.[0] && boxOf(labels[0]) };
  });
  return { ...boxOf(graph), nodes: (graph.children ?? []).map(boxOf), edges };
}

/** Starting ELK costs more than a small layout, so a worker that has finished is kept for the next. */
let idle: { worker: Worker; elk: ELK } | undefined;

function start() {
  const worker = startWorker(workerUrl, "layout");
  return { worker, elk: new Elk({ workerFactory: () => worker, algorithms: ["layered"] }) };
}

/** ELK cannot be interrupted, so the signal ends its worker. */
export async function layOut(shape: Shape, signal: AbortSignal): Promise<Layout> {
  const engine = idle ?? start();
  idle = undefined;
  const finished = new AbortController();
  const stopped = new Promise<never>((_, reject) => {
    signal.addEventListener("abort", reject, { signal: finished.signal });
    engine.worker.addEventListener("error", reject, { signal: finished.signal });
  });
  try {
    const graph = await Promise.race([engine.elk.layout(toElk(shape)), stopped]);
    idle = engine;
    return fromElk(graph, shape);
  } catch (error) {
    engine.worker.terminate();
    throw error;
  } finally {
    finished.abort();
  }
}
