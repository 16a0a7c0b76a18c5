import { ArrowLeftRight, ChevronDown, ChevronUp, CircleCheck, X } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useCallback, useMemo, useState } from "react";
import type { ComparedText } from "../../core/link/link.ts";
import type { Span } from "../../core/service/index.ts";
import { IconButton } from "../components/Button.tsx";
import { counted, formatNumber } from "../components/format.ts";
import { Segmented } from "../components/Segmented.tsx";
import { useMediaQuery } from "../components/useMediaQuery.ts";
import { FIRST_WINDOW, VirtualList } from "../components/VirtualList.tsx";
import { phoneWidth } from "../layout/panes.ts";
import { Message } from "../problems/Message.tsx";
import type { Service } from "../service/connection.ts";
import { useQuery } from "../service/query.ts";
import { select } from "../store.ts";
import { ChangeRow, WholeLines } from "./ChangeRow.tsx";
import { MixChanges } from "./MixChanges.tsx";
import { setCompared, swapSides } from "./state.ts";
import { UnitList } from "./UnitList.tsx";
import { useActiveRow } from "./useActiveRow.ts";

const EXTENTS = [
  { id: "changes", title: "Changes" },
  { id: "all", title: "All lines" },
] as const;

/** `children` are the buttons that replace the second text. */
export function Comparison({ compared, children }: { compared: ComparedText; children: ReactNode }) {
  const [extent, setExtent] = useState("changes");
  const [wanted, setWanted] = useState(FIRST_WINDOW);
  const isUnified = useMediaQuery(phoneWidth);
  const options = useMemo(
    () => ({ side: compared.side, showsAll: extent === "all", isUnified }),
    [compared, extent, isUnified],
  );
  const overview = useQuery(
    [],
    useCallback((service: Service) => service.compareOverview(options), [options]),
  );
  const list = useQuery(
    [],
    useCallback((service: Service) => service.compareRows(options, wanted.first, wanted.count), [options, wanted]),
  );
  const { detail, goTo, move, step } = useActiveRow(options);
  const active = detail?.index;
  const reveal = useMemo(() => (active === undefined ? undefined : { index: active }), [active]);

  function handleKey(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    if (ctrlKey || metaKey || altKey || !["n", "p", "F7"].includes(key)) return;
    event.preventDefault();
    step(key === "p" || shiftKey ? -1 : 1);
  }

  /** The selection keeps the place. */
  function unfold(span: Span | undefined) {
    if (span) select(span);
    setExtent("all");
  }

  const names = [compared.name ?? "Second text", "Source"];
  const [before, after] = compared.side === "before" ? names : names.toReversed();
  const changes = overview?.changes ?? 0;
  const place = detail?.change ? `${formatNumber(detail.change)} of ` : "";
  const isActiveAtHand = list && active !== undefined && list.rows[active - list.first];
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it takes the keys of the controls in it
    <div className="comparison" onKeyDown={handleKey}>
      <div className="compare-tools">
        <IconButton icon={ChevronUp} label="Previous change (P)" disabled={!changes} onClick={() => step(-1)} />
        <IconButton icon={ChevronDown} label="Next change (N)" disabled={!changes} onClick={() => step(1)} />
        <span role="status" className="ellipsis">
          {!overview ? "Comparing…" : changes ? place + counted(changes, "change") : "No changes"}
        </span>
        <span className="spacer" />
        <Segmented label="Lines shown" value={extent} options={EXTENTS} onChange={setExtent} />
        <IconButton icon={ArrowLeftRight} label="Swap the sides" onClick={() => swapSides(compared)} />
        {children}
        <IconButton icon={X} label="End the comparison" onClick={() => setCompared(undefined)} />
      </div>
      {overview && <UnitList units={overview.units} active={detail?.unit} goTo={goTo} />}
      <div className="compare-changes">
        <div className="compare-sides">
          <span className="ellipsis">
            <b data-side="before">− Before</b> {before}
          </span>
          <span className="ellipsis">
            <b data-side="after">+ After</b> {after}
          </span>
        </div>
        {overview?.note && (
          <p className="compare-note muted">
            Second text: <Message text={overview.note} />
          </p>
        )}
        {list?.total === 0 && (
          <p className="empty compare-equal">
            <CircleCheck /> The same program, apart from layout, comments, debug data and names.
          </p>
        )}
        {list && list.total > 0 && (
          <VirtualList
            role="listbox"
            aria-label="Changes"
            aria-activedescendant={isActiveAtHand ? `compare-${active}` : undefined}
            {...list}
            reveal={reveal}
            onWindow={setWanted}
            onMove={move}
            renderRow={(row, at) => (
              <ChangeRow
                key={at}
                id={`compare-${at}`}
                row={row}
                isUnified={isUnified}
                isActive={at === active}
                onClick={() => (row.kind === "fold" ? unfold(row.span) : goTo(at))}
              />
            )}
          />
        )}
        {detail && <WholeLines row={detail.row} isUnified={isUnified} />}
        {detail && <MixChanges mix={detail.mix} />}
      </div>
    </div>
  );
}
