import licenceUrl from "elkjs/LICENSE.md?url";
import { useRef } from "react";
import type { BlockLink, ControlFlow, Neighbours } from "../../core/service/index.ts";
import { counted, formatNumber } from "../components/format.ts";
import { Segmented } from "../components/Segmented.tsx";
import { Demangled } from "../demangle/Demangled.tsx";
import { selectSpan } from "./Nodes.tsx";

const EXTENTS = [
  { id: "near", title: "Near the selection" },
  { id: "whole", title: "All blocks" },
] as const;

export type Extent = (typeof EXTENTS)[number]["id"];

interface Props {
  flow: ControlFlow;
  extent: Extent;
  onExtent(extent: Extent): void;
}

/** The function in figures, and the selected block's edges as text, to follow without the picture. */
export function Sidebar({ flow, extent, onExtent }: Props) {
  const { name, blocks, shown, loops, unreachable, hasChoice, selected } = flow;
  const list = useRef<HTMLDListElement>(null);
  const link = (target: BlockLink & { condition?: string }) => (
    <button
      key={target.block}
      type="button"
      className="flow-link"
      onClick={() => {
        // The button is about to go.
        list.current?.focus();
        selectSpan(target);
      }}
    >
      <code>{target.name}</code> {target.condition && <code className="muted ellipsis">if {target.condition}</code>}
    </button>
  );
  const neighbours = (title: string, { total, rows }: Neighbours) =>
    total > 0 && (
      <>
        <dt>{title}</dt>
        <dd>
          {rows.map(link)}
          {total > rows.length && <span className="muted">and {formatNumber(total - rows.length)} more</span>}
        </dd>
      </>
    );
  return (
    <div className="flow-side">
      <h2 className="ellipsis">{name === undefined ? "Fragment" : <Demangled text={name} />}</h2>
      <p className="muted">
        {counted(blocks, "block")} · {loops > 0 ? counted(loops, "loop") : "no loops"}
        {unreachable > 0 && ` · ${formatNumber(unreachable)} unreachable`}
        {shown < blocks && ` · ${shown} shown`}
      </p>
      {hasChoice && <Segmented label="Blocks to show" value={extent} options={EXTENTS} onChange={onExtent} />}
      <dl ref={list} tabIndex={-1}>
        <dt>Block</dt>
        <dd aria-live="polite">
          <code className="ellipsis">{selected.name}</code>
        </dd>
        {selected.loop && neighbours("Loop", { total: 1, rows: [{ ...selected.loop, condition: "" }] })}
        {neighbours("To", selected.to)}
        {neighbours("From", selected.from)}
      </dl>
      <footer className="muted">
        <p className="flow-legend">
          <span data-edge="next">falls through</span> <span data-edge="taken">taken</span>{" "}
          <span data-edge="back">loops back</span>
        </p>
        <p>
          Layout by{" "}
          <a href="https://github.com/kieler/elkjs" target="_blank" rel="noreferrer">
            ELK
          </a>
          , under{" "}
          <a href={licenceUrl} download="ELK-LICENSE.md">
            EPL-2.0
          </a>
        </p>
      </footer>
    </div>
  );
}
