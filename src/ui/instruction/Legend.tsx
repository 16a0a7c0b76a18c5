import { Plus } from "lucide-react";
import type { Mention, Part } from "../../core/service/index.ts";
import { Code } from "../highlight/Code.tsx";
import { Message } from "../problems/Message.tsx";
import { ReferenceLink } from "../reference/ReferenceLink.tsx";
import { select } from "../store.ts";
import { ModifierMenu } from "./ModifierMenu.tsx";
import { abbreviate, usePointing } from "./part.ts";

/** What each part means, a line each, and then what holds because a part is left out. */
export function Legend({ parts }: { parts: Part[] }) {
  const explained = parts.filter(({ meaning, mentions }) => meaning || mentions?.length);
  const groups = [
    explained.filter(({ state }) => state !== "omitted"),
    explained.filter(({ state }) => state === "omitted"),
  ];
  if (explained.length === 0) return null;
  return (
    <table className="legend" aria-label="Meanings">
      {groups.map(
        (group) =>
          group.length > 0 && (
            <tbody key={group[0].state}>
              {group.map((part) => (
                <LegendRow key={part.key} part={part} />
              ))}
            </tbody>
          ),
      )}
    </table>
  );
}

function LegendRow({ part }: { part: Part }) {
  const { state, text, place, label, meaning, mentions = [], selected } = part;
  return (
    <tr data-state={state} data-selected={selected || undefined} {...usePointing(part)}>
      <td>{state === "written" ? <Code text={abbreviate(text)} place={place} /> : <Absent part={part} />}</td>
      <th scope="row">{label}</th>
      <td>
        <Message text={meaning} />
        {mentions.map((mention) => (
          <MentionNote key={mention.name} {...mention} showsName={mentions.length > 1} />
        ))}
      </td>
    </tr>
  );
}

function Absent({ part }: { part: Part }) {
  const word = part.state === "missing" ? "missing" : part.hasMenu ? "default" : "left out";
  if (!part.hasMenu) return <span className="absent">{word}</span>;
  const trigger = (
    <button type="button" className="absent" title={part.about} aria-label={`${part.label}: ${word}`}>
      <Plus /> {word}
    </button>
  );
  return <ModifierMenu part={part} trigger={trigger} />;
}

function MentionNote({ name, what, declared, reference, showsName }: Mention & { showsName: boolean }) {
  if (reference) {
    return (
      <span className="special">
        <ReferenceLink id={reference}>
          <code>{name}</code>
        </ReferenceLink>{" "}
        <Message text={what} />
      </span>
    );
  }
  if (!declared) {
    return (
      <span className="declared">
        <Message text={showsName ? `\`${name}\` ${what}` : what} />
      </span>
    );
  }
  const { start, end, line } = declared;
  return (
    <button type="button" className="declared" title="Go to the declaration" onClick={() => select({ start, end })}>
      {showsName && <Message text={`\`${name}\` `} />}
      <Message text={what} />, <span className="link">line {line}</span>
    </button>
  );
}
