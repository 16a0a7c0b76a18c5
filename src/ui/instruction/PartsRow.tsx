import { ChevronDown } from "lucide-react";
import type { Part } from "../../core/service/index.ts";
import { Code } from "../highlight/Code.tsx";
import { Message } from "../problems/Message.tsx";
import { select } from "../store.ts";
import { ModifierMenu } from "./ModifierMenu.tsx";
import { abbreviate, usePointing } from "./part.ts";

/** The statement itself: what is written, and what is missing from it. */
export function PartsRow({ parts }: { parts: Part[] }) {
  return (
    <ol className="parts" aria-label="Parts">
      {parts
        .filter(({ state }) => state !== "omitted")
        .map((part) => (
          <PartCard key={part.key} part={part} />
        ))}
    </ol>
  );
}

function PartCard({ part }: { part: Part }) {
  const { group, state, text, place, label, facts, wanted, target, selected, severity, hasMenu } = part;
  const card = (
    <button
      type="button"
      aria-current={selected}
      title={part.meaning.replaceAll("`", "")}
      disabled={!hasMenu && !target}
      onClick={hasMenu ? undefined : () => target && select(target)}
    >
      <Code text={abbreviate(text) || (group === "modifier" ? ".?" : "?")} place={place} />
      <span className="label">
        {label} {hasMenu && <ChevronDown />}
      </span>
      {(wanted || facts) && (
        <span className="facts" data-wanted={wanted ? true : undefined}>
          {wanted ? <Message text={`must be ${wanted}`} /> : facts}
        </span>
      )}
    </button>
  );
  return (
    <li className={group} data-state={state} data-severity={severity} {...usePointing(part)}>
      {hasMenu ? <ModifierMenu part={part} trigger={card} /> : card}
    </li>
  );
}
