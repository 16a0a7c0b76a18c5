import { X } from "lucide-react";
import { Dialog } from "radix-ui";
import { Fragment, type KeyboardEvent, useCallback, useEffect, useState } from "react";
import type { IndexRow, ReferenceFilter } from "../../core/service/index.ts";
import { IconButton } from "../components/Button.tsx";
import { Message } from "../problems/Message.tsx";
import type { Service } from "../service/connection.ts";
import { useQuery } from "../service/query.ts";
import { Entry } from "./Entry.tsx";
import { closeReference, showEntry, useReference } from "./state.ts";
import "./reference.css";

/** Outlives the dialog, so that a filter need be set only once. */
let lastFilter: ReferenceFilter = { target: "", version: "" };

const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

export default function Reference() {
  const id = useReference((state) => state.id);
  const [name, form] = id.split("/");
  const [query, setQuery] = useState("");
  const [filter, setFilter] = useState(lastFilter);
  // A phone has room for the list or for an entry.
  const [shows, setShows] = useState<"list" | "entry">(id ? "entry" : "list");
  const [opener] = useState(document.activeElement as HTMLElement | null);
  const request = useCallback(
    async (service: Service) => ({ query, ...(await service.searchReference(query, filter)) }),
    [query, filter],
  );
  const found = useQuery([], request);
  const rows = found?.rows ?? [];
  const current = rows.findIndex((row) => row.id === name);

  useEffect(() => {
    // Loading the first text clears the address bar, so a link that opened the page is put back here.
    const opened = useReference.getState().id;
    const shown = found?.query || !opened ? found?.rows[0]?.id : opened;
    if (shown) showEntry(shown);
  }, [found]);

  function narrow(change: Partial<ReferenceFilter>) {
    lastFilter = { ...filter, ...change };
    setFilter(lastFilter);
    setShows("list");
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter") setShows("entry");
    if (!Object.hasOwn(STEPS, event.key) || rows.length === 0) return;
    event.preventDefault();
    showEntry(rows[Math.max(0, Math.min(rows.length - 1, current + STEPS[event.key]))].id);
  }

  return (
    <Dialog.Root open onOpenChange={closeReference}>
      <Dialog.Portal>
        <Dialog.Overlay className="reference-backdrop" />
        <Dialog.Content
          className="reference"
          data-shows={shows}
          aria-describedby={undefined}
          onCloseAutoFocus={() => opener?.focus()}
        >
          <div className="reference-bar">
            <Dialog.Title>Reference</Dialog.Title>
            <input
              role="combobox"
              aria-label="Search the reference"
              aria-expanded
              aria-controls="reference-list"
              aria-activedescendant={current < 0 ? undefined : `reference-row-${current}`}
              placeholder="Name, modifier or meaning"
              autoCapitalize="off"
              spellCheck={false}
              value={query}
              onChange={({ target }) => {
                setQuery(target.value);
                setShows("list");
              }}
              onKeyDown={onKeyDown}
            />
            <select aria-label="Target" value={filter.target} onChange={(e) => narrow({ target: e.target.value })}>
              <option value="">Any target</option>
              {found?.targets.map((target) => (
                <option key={target}>{target}</option>
              ))}
            </select>
            <select aria-label="Version" value={filter.version} onChange={(e) => narrow({ version: e.target.value })}>
              <option value="">Any version</option>
              {found?.versions.map(({ version, cuda }) => (
                <option key={version} value={version}>
                  ISA {version} (CUDA {cuda})
                </option>
              ))}
            </select>
            <IconButton icon={X} label="Close the reference" onClick={closeReference} />
          </div>
          <div className="reference-list" id="reference-list" role="listbox" aria-label="Entries" tabIndex={-1}>
            {rows.map((row, index) => (
              <Fragment key={row.id}>
                {!found?.query && row.group !== rows[index - 1]?.group && (
                  <div className="group" aria-hidden>
                    {row.group}
                  </div>
                )}
                <Row {...row} index={index} isCurrent={index === current} onOpen={() => setShows("entry")} />
              </Fragment>
            ))}
            {found && rows.length === 0 && <p className="empty">Nothing matches.</p>}
          </div>
          {name && <Entry name={name} form={form} filter={filter} onBack={() => setShows("list")} />}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** A row that is far away comes to the middle, and one that is stepped to only into view. */
function reveal(row: HTMLElement | null) {
  const list = row?.parentElement?.getBoundingClientRect();
  if (!row || !list) return;
  const { top, height } = row.getBoundingClientRect();
  row.scrollIntoView({ block: top < list.top - height || top > list.bottom + height ? "center" : "nearest" });
}

type RowProps = IndexRow & { index: number; isCurrent: boolean; onOpen(): void };

function Row({ id, summary, isRemoved, index, isCurrent, onOpen }: RowProps) {
  return (
    <button
      type="button"
      role="option"
      id={`reference-row-${index}`}
      aria-selected={isCurrent}
      tabIndex={-1}
      ref={isCurrent ? reveal : undefined}
      // The search box keeps the focus, and with it the arrow keys.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => {
        showEntry(id);
        onOpen();
      }}
    >
      <code>{id}</code> {isRemoved && <span className="needs">removed</span>}
      <span className="ellipsis muted">
        <Message text={summary} />
      </span>
    </button>
  );
}
