// The counts that lead to their instructions.
import { ChevronLeft, ChevronRight, TriangleAlert } from "lucide-react";
import type { MouseEvent } from "react";
import type { Bar, InstructionGroup, KernelDetail } from "../../core/service/index.ts";
import { IconButton } from "../components/Button.tsx";
import { counted, formatNumber } from "../components/format.ts";
import { currentSelection } from "../store.ts";
import { selectInTurn } from "../tree/commands.ts";

interface Stepping {
  active: InstructionGroup | undefined;
  onStep(group: InstructionGroup, step: 1 | -1): void;
}

export function stepThrough(group: InstructionGroup, step: 1 | -1): void {
  selectInTurn((service) => service.stepInGroup(currentSelection(), group, step), { isFromTree: false });
}

const leadsTo = (group: InstructionGroup, { active, onStep }: Stepping) => ({
  "aria-current": group === active,
  onClick: ({ shiftKey }: MouseEvent) => onStep(group, shiftKey ? -1 : 1),
});

export function Bars({ title, bars, ...stepping }: Stepping & { title: string; bars: Bar[] }) {
  const counts = bars.map(({ count }) => count);
  // A full bar is at least half of all, so that six bars of one each do not look like six large ones.
  const most = Math.max(...counts, counts.reduce((sum, count) => sum + count, 0) / 2);
  return (
    <section aria-label={title}>
      <h4>{title}</h4>
      {bars.length === 0 && <p className="muted">None</p>}
      <div className="kernel-bars">
        {bars.map(({ group, title, count }) => (
          <button
            key={group}
            type="button"
            title="Go to the next one. With Shift, go back."
            {...leadsTo(group, stepping)}
          >
            <span>{title}</span>
            <span className="kernel-bar" style={{ width: `${(100 * count) / most}%` }} />
            <span>{formatNumber(count)}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

const WHY_IT_MATTERS = {
  localMemory: "Local memory is off the chip. An array indexed at run time, or whose address is taken, ends up there.",
  f64: "Most GPUs run f64 many times slower than f32. A literal without its f, such as 0.5, brings it in.",
  integerDivision: "There is no instruction for it in hardware: each becomes a sequence, or a call for 64 bits.",
  call: "The compiler did not inline these. ptxas still may, unless the call is through a pointer.",
};

type ConcernProps = Stepping & Pick<KernelDetail, "concerns"> & { localBytes: number };

export function Concerns({ concerns, localBytes, ...stepping }: ConcernProps) {
  // A debug build reaches its stack through generic addresses, and a callee's accesses are not counted here.
  const hasUnseenLocal = localBytes > 0 && !concerns.some(({ concern }) => concern === "localMemory");
  if (concerns.length === 0 && !hasUnseenLocal) return null;
  return (
    <section className="kernel-wide kernel-concerns" aria-label="Worth a look">
      {hasUnseenLocal && (
        <span title="It is reached through generic addresses, or only by a callee.">
          <TriangleAlert /> Local memory <b>{counted(localBytes, "byte")}</b>
        </span>
      )}
      {concerns.map(({ group, concern, title, count }) => (
        <button key={group} type="button" title={WHY_IT_MATTERS[concern]} {...leadsTo(group, stepping)}>
          <TriangleAlert /> {title} <b>{formatNumber(count)}</b>
        </button>
      ))}
    </section>
  );
}

export function Stepper({ bar, index, total }: { bar: Bar; index: number; total: number }) {
  return (
    <div className="kernel-stepper">
      <output aria-label="Place">
        {bar.title}: {index > 0 && `${formatNumber(index)} of `}
        {formatNumber(total)}
      </output>
      <IconButton icon={ChevronLeft} label="Previous instruction" onClick={() => stepThrough(bar.group, -1)} />
      <IconButton icon={ChevronRight} label="Next instruction" onClick={() => stepThrough(bar.group, 1)} />
    </div>
  );
}
