import { useCallback, useState } from "react";
import type { PressureChart } from "../../core/service/index.ts";
import { counted, formatNumber } from "../components/format.ts";
import { Segmented } from "../components/Segmented.tsx";
import type { Service } from "../service/connection.ts";
import { useQuery } from "../service/query.ts";
import { currentSelection, select } from "../store.ts";
import { Chart } from "./Chart.tsx";
import "./pressure.css";

const PLACES = [
  { id: "peak", title: "Live at the peak" },
  { id: "selection", title: "At the selection" },
] as const;

/** For the function around the offset `within`, which by default is the selection's. */
export function RegisterPressure({ within }: { within?: number }) {
  const [place, setPlace] = useState("peak");
  const request = useCallback(
    (service: Service) => service.registerPressure(currentSelection(), place === "selection", within),
    [place, within],
  );
  const chart = useQuery(["selection"], request);
  if (!chart) return null;
  const { peak, mostPredicates, hasUndeclared, selected, live } = chart;
  return (
    <section className="pressure" aria-label="Register pressure">
      <header>
        <h4>Register pressure</h4>
        <button type="button" className="pressure-peak" onClick={() => select({ start: peak.start, end: peak.end })}>
          Peak <strong>{formatNumber(peak.registers)}</strong> at line {formatNumber(peak.line)}
        </button>
        {mostPredicates > 0 && <span className="muted">up to {counted(mostPredicates, "predicate")}</span>}
      </header>
      <p className="muted">
        An estimate over virtual registers, in 32-bit units. ptxas reorders the code and allocates the real ones.
        {hasUndeclared && " The sizes of undeclared registers are guessed."}
      </p>
      <Chart chart={chart} />
      <div className="pressure-live">
        <Segmented label="Registers to list" value={place} options={PLACES} onChange={setPlace} />
        {place === "selection" && !selected ? (
          <span className="muted">Select an instruction of this function.</span>
        ) : (
          <LiveRegisters {...live} />
        )}
      </div>
    </section>
  );
}

function LiveRegisters({ total, rows }: PressureChart["live"]) {
  if (total === 0) return <span className="muted">Nothing is live.</span>;
  const sizes = [...new Set(rows.map(({ size }) => size))];
  return (
    <>
      <dl>
        {sizes.map((size) => (
          <div key={size}>
            <dt>{size === 0 ? "Predicates" : `${32 * size}-bit`}</dt>
            <dd>
              <code>{rows.flatMap((row) => (row.size === size ? row.name : [])).join(" ")}</code>
            </dd>
          </div>
        ))}
      </dl>
      {total > rows.length && <span className="muted">and {formatNumber(total - rows.length)} more</span>}
    </>
  );
}
