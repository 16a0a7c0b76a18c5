import { ChevronDown, ChevronRight } from "lucide-react";
import type { GroupRow, ProblemListRow, ProblemRow } from "../../core/service/index.ts";
import { formatNumber } from "../components/format.ts";
import { Message } from "./Message.tsx";
import { SeverityIcon } from "./SeverityIcon.tsx";

interface Props {
  id: string;
  row: ProblemListRow;
  isGrouped: boolean;
  isActive: boolean;
  onClick(): void;
  onDoubleClick(): void;
}

export function ProblemListItem({ row, isGrouped, isActive, ...attributes }: Props) {
  const isGroup = row.kind === "group";
  return (
    // biome-ignore lint/a11y/useFocusableInteractive: the list holds the focus and takes the keys
    <div
      {...attributes}
      role="treeitem"
      className={`list-row problem-${isGroup ? "group" : "row"}`}
      aria-level={isGrouped && !isGroup ? 2 : 1}
      aria-selected={isActive}
      aria-expanded={isGroup ? row.isOpen : undefined}
      aria-posinset={isGroup ? undefined : row.position + 1}
      aria-setsize={isGroup ? undefined : row.siblings}
    >
      {isGroup ? <Heading {...row} /> : <Entry {...row} />}
    </div>
  );
}

function Heading({ isOpen, title, count, code }: GroupRow) {
  return (
    <>
      {isOpen ? <ChevronDown /> : <ChevronRight />}
      <span className="ellipsis">{title}</span>
      <span className="count">{formatNumber(count)}</span>
      <span className="code muted">{code}</span>
    </>
  );
}

function Entry({ severity, line, column, message }: ProblemRow) {
  return (
    <>
      <SeverityIcon severity={severity} />
      <code className="place muted">
        {line}:{column}
      </code>
      <span className="ellipsis prose">
        <Message text={message} />
      </span>
    </>
  );
}
