import type { Fix, ProblemListRow } from "../../core/service/index.ts";
import { counted } from "../components/format.ts";
import { describeCheckAs, setCheckAs } from "../status/checkAs.ts";
import { usePlayground } from "../store.ts";
import { Message } from "./Message.tsx";

interface Props {
  row: ProblemListRow;
  fixes: Fix[];
  onFix(fix: Fix): void;
}

/** The active row in full, with its fixes. */
export function ProblemDetail({ row, fixes, onFix }: Props) {
  const checkedAs = usePlayground((state) => describeCheckAs(state.checkAs));
  if (row.kind === "group") {
    return (
      <p className="muted">
        {row.title}: {counted(row.count, "problem")}.
      </p>
    );
  }
  return (
    <>
      <p className="prose">
        <Message text={row.message} />
      </p>
      {fixes.map((fix, index) => (
        <button
          key={JSON.stringify(fix)}
          type="button"
          className="fix"
          aria-keyshortcuts={String(index + 1)}
          onClick={() => onFix(fix)}
        >
          <kbd aria-hidden>{index + 1}</kbd>
          <span className="prose">
            <Message text={fix.title} />
          </span>
        </button>
      ))}
      {checkedAs && ["needs-version", "needs-target", "removed"].includes(row.code) && (
        <p className="muted">
          This is checked as {checkedAs}, so no change to the header is offered.{" "}
          <button type="button" className="text-link" onClick={() => setCheckAs({})}>
            Check as written
          </button>
        </p>
      )}
      <p className="about muted">
        Line {row.line}, column {row.column} · {row.code}
      </p>
    </>
  );
}
