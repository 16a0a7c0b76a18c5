import { Fragment } from "react";
import type { FormEntry, SlotEntry } from "../../core/service/index.ts";
import { Code } from "../highlight/Code.tsx";
import { Message } from "../problems/Message.tsx";

/** A form's slots with their values, and its operands. */
export function FormTables({ slots, operands }: FormEntry) {
  if (slots.length + operands.length === 0) return null;
  return (
    <dl className="form-tables">
      {slots.map((slot) => (
        <Fragment key={slot.key}>
          <dt>
            <code data-kind={slot.name === slot.values[0].text ? "modifier" : "slot"}>{slot.name}</code>
          </dt>
          <dd>
            <SlotValues {...slot} />
          </dd>
        </Fragment>
      ))}
      {operands.map(({ name, meaning, facts }) => (
        <Fragment key={name}>
          <dt>
            <code>{name}</code>
          </dt>
          <dd>
            <Message text={meaning} />{" "}
            <small className="muted">
              <Message text={facts.join(" · ")} />
            </small>
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

const Need = ({ needs }: { needs?: string }) => needs && <span className="needs">{needs}</span>;

function SlotValues({ name, about, omitted, values, isPlain }: SlotEntry) {
  if (name === values[0].text) {
    return (
      <>
        <Message text={isPlain ? about : values[0].meaning} /> <Need {...values[0]} />
        {omitted && (
          <small className="muted otherwise">
            Without it: <Message text={omitted} />
          </small>
        )}
      </>
    );
  }
  // A need that all the values share is said once.
  const shared = values.every(({ needs }) => needs === values[0].needs) ? values[0].needs : undefined;
  return (
    <>
      <Message text={about} /> <Need needs={shared} />
      <ul className="values" data-plain={isPlain || undefined}>
        {values.map(({ text, meaning, needs }) => (
          <li key={text} title={isPlain ? meaning : undefined}>
            <Code text={text} place="mnemonic" />{" "}
            <span>
              {!isPlain && <Message text={meaning} />} {!shared && <Need needs={needs} />}
            </span>
          </li>
        ))}
        {omitted && (
          <li className="muted">
            <i>none</i>
            <span>
              <Message text={omitted} />
            </span>
          </li>
        )}
      </ul>
    </>
  );
}
