import { useCallback, useState } from "react";
import type { ControlFlow } from "../../core/service/index.ts";
import { Button } from "../components/Button.tsx";
import { counted } from "../components/format.ts";
import type { Service } from "../service/connection.ts";
import { useQuery } from "../service/query.ts";
import { currentSelection } from "../store.ts";
import { Graph } from "./Graph.tsx";
import { type Extent, Sidebar } from "./Sidebar.tsx";
import { useLayout } from "./useLayout.ts";
import "./flow.css";

export default function FlowTab() {
  const [extent, setExtent] = useState<Extent>("near");
  const request = useCallback(
    (service: Service) => service.controlFlow(currentSelection(), extent === "whole"),
    [extent],
  );
  const flow = useQuery(["selection"], request);
  if (flow === undefined) return null;
  if (flow === null) return <p className="empty">There are no instructions to draw.</p>;
  return (
    <div className="flow">
      <Stage flow={flow} />
      <Sidebar flow={flow} extent={extent} onExtent={setExtent} />
    </div>
  );
}

function Stage({ flow }: { flow: ControlFlow }) {
  const { placed, status, cancel, retry } = useLayout(flow.drawing);
  const messages = {
    busy: `Laying out ${counted(flow.shown, "block")}…`,
    cancelled: "The layout was cancelled.",
    failed: "The layout failed.",
  };
  return (
    <div className="flow-stage" data-status={status}>
      {placed && <Graph placed={placed} flow={flow} isStale={status !== "ready"} />}
      {status !== "ready" && (
        <div className="flow-status" role="status">
          {messages[status]}
          <Button onClick={status === "busy" ? cancel : retry}>{status === "busy" ? "Cancel" : "Try again"}</Button>
        </div>
      )}
    </div>
  );
}
