import type { MixChange } from "../../core/service/index.ts";
import { formatNumber } from "../components/format.ts";

/** How the active function's instruction mix has moved. */
export function MixChanges({ mix }: { mix: MixChange[] }) {
  if (mix.length === 0) return null;
  const total = (side: "before" | "after") => mix.reduce((sum, change) => sum + change[side], 0);
  const moved = mix.filter(({ before, after }) => before !== after);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, also by keyboard
    <ul className="compare-mix" aria-label="Change in instruction mix" tabIndex={0}>
      <Count category="instructions" before={total("before")} after={total("after")} />
      {moved.map((change) => (
        <Count key={change.category} {...change} />
      ))}
      {moved.length === 0 && <li className="muted">the same mix</li>}
    </ul>
  );
}

function Count({ category, before, after }: MixChange) {
  const [sign, side] = after > before ? ["+", "after"] : ["−", "before"];
  return (
    <li>
      {category}{" "}
      <span className="muted">
        {before !== after && `${formatNumber(before)} → `}
        {formatNumber(after)}
      </span>{" "}
      {before !== after && <b data-side={side}>{sign + formatNumber(Math.abs(after - before))}</b>}
    </li>
  );
}
