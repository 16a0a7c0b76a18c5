import { useEffect } from "react";
import type { Anatomy, Part } from "../../core/service/index.ts";
import { Code } from "../highlight/Code.tsx";
import { Message } from "../problems/Message.tsx";
import type { Service } from "../service/connection.ts";
import { useQuery } from "../service/query.ts";
import { currentSelection, point, select } from "../store.ts";
import { Exhibits } from "./Exhibits.tsx";
import "./instruction.css";

const request = async (service: Service) => (await service.anatomy(currentSelection())) ?? null;

export function InstructionTab() {
  const anatomy = useQuery(["selection"], request);
  useEffect(() => point, []);
  if (anatomy === undefined) return null;
  if (anatomy === null) return <p className="empty">Put the cursor on an instruction to see what it is made of.</p>;
  return (
    <div className="anatomy">
      <ol className="parts" onPointerLeave={() => point()}>
        {anatomy.parts.map((part) => (
          <PartCard key={part.target.node.at(-1)} {...part} />
        ))}
      </ol>
      <div className="anatomy-body">
        {/* Decoders and layouts are listed in Exhibits.tsx. */}
        <Exhibits />
        <div className="anatomy-about">
          <Caption {...anatomy} />
        </div>
      </div>
    </div>
  );
}

function PartCard({ group, text, label, detail, target, selected }: Part) {
  const place = group === "operand" ? "operands" : group === "modifier" ? "mnemonic" : "start";
  return (
    <li className={group}>
      <button
        type="button"
        aria-current={selected}
        onClick={() => select(target)}
        onPointerEnter={({ pointerType }) => pointerType === "mouse" && point(target)}
      >
        <Code text={text} place={place} />
        <span className="label">{label}</span>
        <span className="detail">{detail}</span>
      </button>
    </li>
  );
}

function Caption({ form, note }: Anatomy) {
  return (
    <p className="muted">
      {form && <span className="form">{form} form</span>}
      {note && <Message text={note} />}
    </p>
  );
}
