import { Popover } from "radix-ui";
import type { RequirementsSummary } from "../../core/service/index.ts";
import { Message } from "../problems/Message.tsx";
import type { Service } from "../service/connection.ts";
import { useQuery } from "../service/query.ts";
import { select } from "../store.ts";
import { StatusPopover } from "./StatusPopover.tsx";

const request = (service: Service) => service.requirements();

export function Requirements() {
  const requirements = useQuery([], request, "last");
  if (!requirements) return null;
  const { version, cuda, targetRanges } = requirements;
  return (
    <StatusPopover
      title="Requirements"
      trigger={
        <button type="button" className="ellipsis">
          Needs ISA {version} (CUDA {cuda}) · {targetRanges.join(", ") || "no target fits"}
        </button>
      }
    >
      <Explanation {...requirements} />
    </StatusPopover>
  );
}

function Explanation({ version, cuda, forTarget, targetRanges, reasons }: RequirementsSummary) {
  const reasonsFor = (kind: string) => reasons.filter((reason) => reason.kind === kind);
  return (
    <div className="requirements">
      <h2>
        PTX ISA {version} <span className="muted">first in CUDA {cuda}</span>
      </h2>
      <p className="muted">The lowest version that will do{forTarget && ` for ${forTarget}`}.</p>
      <Reasons reasons={reasonsFor("version")} />
      <h2>{targetRanges.length > 0 ? `Runs on ${targetRanges.join(", ")}` : "No target fits"}</h2>
      <p className="muted">
        {targetRanges.length > 0
          ? "Some targets may need a later version."
          : "No one target has all that these statements use."}
      </p>
      <Reasons reasons={reasonsFor("target")} />
    </div>
  );
}

function Reasons({ reasons }: Pick<RequirementsSummary, "reasons">) {
  return reasons.map(({ message, start, end, line }) => (
    <Popover.Close key={`${start} ${message}`} className="reason" onClick={() => select({ start, end })}>
      <span className="prose">
        <Message text={message} />
      </span>
      <span className="muted">line {line}</span>
    </Popover.Close>
  ));
}
