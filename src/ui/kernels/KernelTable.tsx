// biome-ignore-all lint/a11y/useFocusableInteractive: the list keeps the focus and names its active row
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the list hears the keys
import { ArrowDown, ArrowUp, Search } from "lucide-react";
import { type CSSProperties, useCallback, useMemo, useRef, useState } from "react";
import type { KernelColumn, KernelRow } from "../../core/service/index.ts";
import { formatNumber } from "../components/format.ts";
import { FIRST_WINDOW, VirtualList } from "../components/VirtualList.tsx";
import { Demangled } from "../demangle/Demangled.tsx";
import type { Service } from "../service/connection.ts";
import { useQuery } from "../service/query.ts";
import { select } from "../store.ts";
import { selectInTurn } from "../tree/commands.ts";
import { cycleSort, fetchRows, rowAfterMove, useKernelQuery } from "./query.ts";

const COLUMNS = [
  { id: "name", title: "Name", about: "Kernels and device functions" },
  { id: "parameters", title: "Params", about: "Parameters" },
  { id: "threads", title: "Threads", about: "Launch bounds: the most threads in a block" },
  { id: "instructions", title: "Instr.", about: "Instructions, without those of callees" },
  { id: "shared", title: "Shared", about: "Static shared bytes. A + marks dynamic shared memory on top." },
  { id: "local", title: "Local", about: "Local bytes for each thread, as declared" },
  { id: "constant", title: "Const", about: "Constant bytes" },
] as const satisfies { id: KernelColumn; title: string; about: string }[];

export function KernelTable() {
  const query = useKernelQuery();
  const [wanted, setWanted] = useState(FIRST_WINDOW);
  const reply = useQuery(
    ["selection"],
    useCallback(
      async (service: Service) => ({ query, ...(await fetchRows(service, query, wanted.first, wanted.count)) }),
      [query, wanted],
    ),
  );
  const { chosen = -1, query: shown } = reply ?? {};
  // A new order is looked at from its top; a new selection is scrolled to.
  const lastShown = useRef(shown);
  const reveal = useMemo(() => {
    const isReordered = lastShown.current !== undefined && lastShown.current !== shown;
    lastShown.current = shown;
    return { index: isReordered ? 0 : chosen };
  }, [chosen, shown]);

  const move = (by: number) => selectInTurn((service) => rowAfterMove(service, query, by), { isFromTree: false });

  if (!reply) return null;
  const { total, first, rows, unfiltered } = reply;
  if (unfiltered === 0) return <p className="empty">There is no kernel or device function in this text.</p>;
  return (
    <div className="kernel-list" style={{ "--rows": total } as CSSProperties}>
      <label className="kernel-filter">
        <Search />
        <input
          type="search"
          aria-label="Filter by name"
          placeholder="Filter by name"
          spellCheck={false}
          autoCapitalize="off"
          value={query.filter}
          onChange={({ target }) => useKernelQuery.setState({ filter: target.value })}
          onKeyDown={({ key }) => key === "Enter" && move(-Infinity)}
        />
        <output aria-label="Listed functions">
          {total < unfiltered && `${formatNumber(total)} of `}
          {formatNumber(unfiltered)}
        </output>
      </label>
      <Headings />
      {total === 0 ? (
        <p className="empty">No name matches.</p>
      ) : (
        <VirtualList
          role="listbox"
          aria-label="Functions"
          aria-activedescendant={rows[chosen - first] && `kernel-${chosen}`}
          {...{ total, first, rows, reveal }}
          onWindow={setWanted}
          onMove={move}
          renderRow={(row, index) => <Row key={index} {...{ row, index, total }} isChosen={index === chosen} />}
        />
      )}
    </div>
  );
}

function Headings() {
  const sort = useKernelQuery((query) => query.sort);
  const Arrow = sort?.isDescending ? ArrowDown : ArrowUp;
  return (
    <fieldset className="kernel-columns kernel-headings" aria-label="Sort by">
      {COLUMNS.map(({ id, title, about }) => (
        <button
          key={id}
          type="button"
          data-column={id}
          title={about}
          aria-pressed={sort?.by === id}
          onClick={() => cycleSort(id)}
        >
          {title}
          {sort?.by === id && <Arrow role="img" aria-label={sort.isDescending ? "descending" : "ascending"} />}
        </button>
      ))}
    </fieldset>
  );
}

function Row({ row, index, total, isChosen }: { row: KernelRow; index: number; total: number; isChosen: boolean }) {
  return (
    <div
      id={`kernel-${index}`}
      role="option"
      className="list-row kernel-columns"
      aria-selected={isChosen}
      aria-posinset={index + 1}
      aria-setsize={total}
      onClick={() => select({ start: row.start, end: row.end })}
    >
      <span data-column="name">
        <code className="ellipsis">
          <Demangled text={row.name} />
        </code>
        {!row.isKernel && <span className="kernel-tag">device</span>}
      </span>
      {COLUMNS.map(({ id }) => {
        if (id === "name") return null;
        const plus = id === "shared" && row.usesDynamicShared ? "+" : "";
        return (
          <span key={id} data-column={id} data-zero={row[id] === 0 && !plus}>
            {id === "threads" && row[id] === 0 ? "–" : formatNumber(row[id])}
            {plus}
            <span className="kernel-unit"> {id}</span>
          </span>
        );
      })}
    </div>
  );
}
