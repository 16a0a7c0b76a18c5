import { type KeyboardEvent, useEffect } from "react";
import type { Anatomy } from "../../core/service/index.ts";
import { Message } from "../problems/Message.tsx";
import type { Service } from "../service/connection.ts";
import { useQuery } from "../service/query.ts";
import { redo, undo } from "../source/document.ts";
import { SourceLine } from "../source-lines/SourceLine.tsx";
import { currentSelection, point } from "../store.ts";
import { Exhibits } from "./Exhibits.tsx";
import { FormFacts } from "./FormFacts.tsx";
import { Legend } from "./Legend.tsx";
import { PartsRow } from "./PartsRow.tsx";
import "./instruction.css";

const request = async (service: Service) => (await service.anatomy(currentSelection())) ?? null;

export function InstructionTab() {
  const anatomy = useQuery(["selection"], request, "last");
  useEffect(() => point, []);
  if (anatomy === undefined) return null;
  if (anatomy === null) {
    return <p className="empty">Put the cursor on an instruction or a declaration to see what it is made of.</p>;
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls within it
    <div className="anatomy" onKeyDown={undoFromHere}>
      <PartsRow parts={anatomy.parts} />
      <Lead {...anatomy} />
      <SourceLine />
      <div className="anatomy-body">
        {/* Decoders and layouts are listed in Exhibits.tsx. */}
        <Exhibits />
        <div className="anatomy-about">
          <Legend parts={anatomy.parts} />
          <FormFacts {...anatomy} />
        </div>
      </div>
    </div>
  );
}

/** A swap leaves the focus here, and is undone from here. */
function undoFromHere(event: KeyboardEvent) {
  const isUndoKey = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
  if (!isUndoKey || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  if (event.shiftKey) redo();
  else undo();
}

function Lead({ overview, problems, isNearest }: Anatomy) {
  return (
    <>
      {problems.map(({ severity, message }) => (
        <p key={message} className="anatomy-problem" data-severity={severity}>
          <Message text={message} />
        </p>
      ))}
      {overview && (
        <p className="anatomy-lead">
          <b>
            <Message text={overview.summary} />
          </b>{" "}
          {isNearest && "The nearest form: "}
          <Message text={overview.detail} />
        </p>
      )}
    </>
  );
}
