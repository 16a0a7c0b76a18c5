import { memo } from "react";
import { placedAt } from "./Nodes.tsx";
import type { Placed } from "./useLayout.ts";

const KINDS = ["next", "taken", "back", "hidden"] as const;

/** `selected` is a position among the drawing's nodes. Its edges stand out. */
export const Edges = memo(function Edges({ drawing, layout, selected }: Placed & { selected: number }) {
  const edges = drawing.edges.map((edge, key) => ({ edge, key, ...layout.edges[key] }));
  return (
    <>
      <svg className="flow-edges" width={layout.width} height={layout.height} aria-hidden="true">
        {KINDS.map((kind) => (
          <marker
            key={kind}
            id={`flow-arrow-${kind}`}
            data-edge={kind}
            markerUnits="userSpaceOnUse"
            markerWidth="8"
            markerHeight="8"
            refX="7"
            refY="4"
            orient="auto"
          >
            <path d="M0 0 8 4 0 8z" />
          </marker>
        ))}
        {edges.map(({ edge: { from, to, kind }, key, points }) => (
          <polyline
            key={key}
            data-edge={kind}
            data-near={from === selected || to === selected}
            points={points.map(({ x, y }) => `${x},${y}`).join(" ")}
            markerEnd={`url(#flow-arrow-${kind})`}
          />
        ))}
      </svg>
      {edges.map(
        ({ edge, key, label }) =>
          label && (
            <code
              key={key}
              className="flow-label ellipsis"
              style={placedAt(label)}
              data-edge={edge.kind}
              title={edge.label}
            >
              {edge.label}
            </code>
          ),
      )}
    </>
  );
});
