// What the chosen function declares and reaches.
import type { ReactNode } from "react";
import type { KernelDetail } from "../../core/service/index.ts";
import { counted, formatNumber } from "../components/format.ts";
import { Demangled } from "../demangle/Demangled.tsx";
import { useDemangled } from "../demangle/demangler.ts";

/** A name, and what is said of it. */
type Fact = [name: string, about?: ReactNode];

const dotted = (word: string, kind: "type" | "directive") => (
  <code style={{ color: `var(--token-${kind})` }}>.{word}</code>
);

export function KernelFacts({ summary, omitted }: KernelDetail) {
  const { name: owner, parameters, parameterBytes, launchBounds, variables, callees } = summary;
  const ownName = (name: string) => (name.startsWith(`${owner}_param_`) ? name.slice(owner.length + 1) : name);
  return (
    <>
      <Facts
        title={`Parameters, ${counted(parameterBytes, "byte")}`}
        facts={parameters.map(({ name, type }) => [ownName(name), dotted(type, "type")])}
        omitted={omitted.parameters}
      />
      <Facts
        title="Static memory"
        facts={variables.map(({ name, space, bytes, isDynamic }) => [
          name,
          <>
            {dotted(space, "directive")} {isDynamic ? "dynamic" : counted(bytes, "byte")}
          </>,
        ])}
        omitted={omitted.variables}
      />
      <Facts
        title={summary.isKernel ? "Launch bounds" : "Directives"}
        facts={Object.entries(launchBounds).map(([name, numbers]) => [`.${name}`, numbers.join(" × ")])}
      />
      <Facts title="Calls" facts={callees.map((name) => [name])} omitted={omitted.callees} />
      <FullName name={owner} />
    </>
  );
}

/** Instances of a template differ only in what the brief name leaves out. */
function FullName({ name }: { name: string }) {
  const full = useDemangled(name);
  if (useDemangled(name, "brief") === full) return null;
  return (
    <section className="kernel-wide kernel-full-name" aria-label="Full name">
      <h4>Full name</h4>
      <code>{full}</code>
    </section>
  );
}

function Facts({ title, facts, omitted = 0 }: { title: string; facts: Fact[]; omitted?: number }) {
  if (facts.length === 0) return null;
  return (
    <section aria-label={title}>
      <h4>{title}</h4>
      <ul className="kernel-facts">
        {facts.map(([name, about], index) => (
          <li key={index}>
            <code className="ellipsis">
              <Demangled text={name} />
            </code>
            <span>{about}</span>
          </li>
        ))}
        {omitted > 0 && <li className="muted">and {formatNumber(omitted)} more</li>}
      </ul>
    </section>
  );
}
