import { useCallback, useState } from "react";
import type { InstructionGroup } from "../../core/service/index.ts";
import { counted } from "../components/format.ts";
import { Demangled } from "../demangle/Demangled.tsx";
import { RegisterPressure } from "../pressure/RegisterPressure.tsx";
import type { Service } from "../service/connection.ts";
import { useQuery } from "../service/query.ts";
import { currentSelection } from "../store.ts";
import { Bars, Concerns, Stepper, stepThrough } from "./Bars.tsx";
import { KernelFacts } from "./KernelFacts.tsx";

/** The function at the selection. */
export function KernelDetails() {
  const [group, setGroup] = useState<InstructionGroup>();
  const detail = useQuery(
    ["selection"],
    useCallback((service: Service) => service.kernelDetail(currentSelection(), group), [group]),
  );
  if (!detail) return null;
  const { summary, mix, accesses, concerns, place } = detail;
  const active = [...mix, ...accesses, ...concerns].find((bar) => bar.group === group);
  const stepping = {
    active: group,
    onStep(chosen: InstructionGroup, step: 1 | -1) {
      setGroup(chosen);
      stepThrough(chosen, step);
    },
  };
  return (
    <section className="kernel-detail" aria-label="Chosen function">
      <header>
        <h3 className="ellipsis">
          <code>
            <Demangled text={summary.name} />
          </code>
        </h3>
        {active && place ? (
          <Stepper bar={active} {...place} />
        ) : (
          <span className="muted">
            {summary.isKernel ? "kernel" : "device function"} · {counted(summary.instructions, "instruction")}
          </span>
        )}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard */}
      <div className="kernel-cards" tabIndex={0}>
        <Concerns concerns={concerns} localBytes={summary.localBytes} {...stepping} />
        <Bars title="Instruction mix" bars={mix} {...stepping} />
        <Bars title="Memory accesses" bars={accesses} {...stepping} />
        <div className="kernel-wide">
          <RegisterPressure within={summary.start} />
        </div>
        <KernelFacts {...detail} />
      </div>
    </section>
  );
}
