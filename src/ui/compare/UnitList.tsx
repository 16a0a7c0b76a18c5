import { useMemo, useState } from "react";
import type { ComparedUnit } from "../../core/service/index.ts";
import { counted } from "../components/format.ts";
import { VirtualList } from "../components/VirtualList.tsx";
import { Demangled } from "../demangle/Demangled.tsx";
import { select } from "../store.ts";

interface Props {
  units: ComparedUnit[];
  /** The one that holds the active row. */
  active?: ComparedUnit;
  goTo(row: number): void;
}

const allAtHand = () => {};

/** The functions of both texts, those that differ first. */
export function UnitList({ units, active, goTo }: Props) {
  const rows = useMemo(() => units.toSorted((a, b) => Number(a.changes === 0) - Number(b.changes === 0)), [units]);
  // An equal function has no row to be active, so it stays chosen until the active row leaves its own.
  const [chosen, setChosen] = useState<{ index: number; whileAt?: number }>();
  const holder = active ? rows.findIndex(({ row }) => row === active.row) : -1;
  const index = chosen && chosen.whileAt === active?.row ? chosen.index : holder;
  const reveal = useMemo(() => ({ index }), [index]);

  function choose(at: number) {
    const { row, span } = rows[at];
    setChosen(row === undefined ? { index: at, whileAt: active?.row } : undefined);
    if (row !== undefined) goTo(row);
    else if (span) select(span);
  }

  return (
    <div className="compare-units">
      <VirtualList
        role="listbox"
        aria-label="Functions"
        aria-activedescendant={rows[index] && `compare-unit-${index}`}
        total={rows.length}
        first={0}
        rows={rows}
        reveal={reveal}
        onWindow={allAtHand}
        onMove={(by) => choose(Math.max(0, Math.min(index + by, rows.length - 1)))}
        renderRow={(unit, at) => (
          // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list takes the keys
          <div
            key={at}
            id={`compare-unit-${at}`}
            role="option"
            className="list-row"
            aria-selected={at === index}
            onClick={() => choose(at)}
          >
            <UnitName unit={unit} /> <span className="spacer" /> <UnitStatus unit={unit} />
          </div>
        )}
      />
    </div>
  );
}

export function UnitName({ unit: { name, formerName } }: { unit: ComparedUnit }) {
  if (name === undefined) return <span className="ellipsis">Outside functions</span>;
  return (
    <code className="ellipsis">
      <Demangled text={formerName ? `${formerName} → ${name}` : name} />
    </code>
  );
}

export function UnitStatus({ unit: { status, changes } }: { unit: ComparedUnit }) {
  return (
    <span className="compare-status" data-status={status}>
      {status === "changed" ? counted(changes, "change") : status}
    </span>
  );
}
