import type { Fix } from "../check/findings.ts";
import type { Report } from "../check/report.ts";
import { demandsOf, gatesOf, headerArgument } from "../check/requirements.ts";
import { nearNames } from "../check/similar.ts";
import { type Gate, passes } from "../isa/gates.ts";
import { lowestVersion, supportFor } from "../isa/support.ts";
import { findTarget, TARGETS, type Target } from "../isa/targets.ts";
import { formatVersion, parseVersion, VERSIONS, type Version } from "../isa/versions.ts";
import type { Site } from "./site.ts";

const MOST_TARGETS = 3;
/** The oldest that current toolkits generate code for. */
const OLDEST_CURRENT = findTarget("sm_75");

/** Changes to `.version` and `.target`. They are the same for many findings, so one of these serves a whole report. */
export class HeaderFixer {
  private readonly gates: readonly Gate[];
  private readonly version: Version | undefined;
  private readonly target: Target | undefined;
  private readonly byGates = new Map<string, Fix[]>();

  constructor(private readonly report: Report) {
    this.gates = gatesOf(demandsOf(report));
    ({ version: this.version, target: this.target } = report.inspector.environment);
  }

  /** Mends the whole module where one header can, and otherwise this fault, without breaking what passes now. */
  open(closed: readonly Gate[]): Fix[] {
    const key = JSON.stringify(closed);
    if (!this.byGates.has(key)) {
      const passing = this.gates.filter((gate) => passes(gate, this.version, this.target));
      const own = this.headersFor([...passing, ...closed]);
      const whole = this.headersFor([...this.gates, ...closed]);
      const keepsTarget = own.length > 0 && own[0].target === this.target && whole[0]?.target !== this.target;
      const headers = keepsTarget || whole.length === 0 ? own : whole;
      this.byGates.set(
        key,
        headers.flatMap(({ version, target }) => this.change(version, target)),
      );
    }
    return this.byGates.get(key) as Fix[];
  }

  /** The present target if it will do, or else the nearest others, each with the nearest version that suits it. */
  private headersFor(gates: readonly Gate[]): { version: Version; target: Target }[] {
    const versionFor = (target: Target): Version | undefined =>
      lowestVersion(gates, target, this.version) ??
      VERSIONS.findLast((version) => lowestVersion(gates, target, version) === version);
    const { target } = this;
    const own = target && versionFor(target);
    if (target && own) return [{ version: own, target }];
    const capable = supportFor(gates)
      .map((each) => each.target)
      .filter(({ name }) => !name.startsWith("sm_101"));
    const gap = ({ capability, suffix }: Target): number => {
      const steps = capability - (target ?? OLDEST_CURRENT).capability;
      return (steps < 0 ? 1000 - steps : steps) + (suffix === "" ? 0 : suffix === "a" ? 0.1 : 0.2);
    };
    const nearest = capable.sort((a, b) => gap(a) - gap(b));
    // A plain target includes the later ones, so only the specific ones are real alternatives.
    const offered = nearest[0]?.suffix === "" ? nearest.slice(0, 1) : nearest.slice(0, MOST_TARGETS);
    return offered.map((each) => ({ version: versionFor(each) as Version, target: each }));
  }

  private change(version: Version, target: Target): Fix[] {
    const { module } = this.report;
    const edits = [];
    const titles = [];
    if (target !== this.target) {
      const place = headerArgument(module, "target");
      if (place) edits.push({ ...place, text: target.name });
      else if (this.target) return [];
      if (place) titles.push(`change \`.target\` to \`${target.name}\``);
    }
    if (this.version !== undefined && version !== this.version) {
      const place = headerArgument(module, "version");
      if (!place) return [];
      edits.unshift({ ...place, text: formatVersion(version) });
      titles.push(`${version > this.version ? "raise" : "lower"} \`.version\` to ${formatVersion(version)}`);
    }
    const title = titles.join(" and ");
    return edits.length > 0 ? [{ title: title[0].toUpperCase() + title.slice(1), edits }] : [];
  }

  fixUnknownVersion(): Fix[] {
    const [header] = this.headersFor(this.gates);
    return header && header.target === this.target ? this.change(header.version, header.target) : [];
  }

  fixUnknownTarget(site: Site): Fix[] {
    const suits = (name: string): boolean =>
      lowestVersion(this.gates, findTarget(name) as Target, this.version) === this.version;
    const meant = nearNames(
      site.text,
      TARGETS.map(({ name }) => name),
    )
      .filter(suits)
      .slice(0, MOST_TARGETS);
    return meant.map((name) => site.fix(`Change \`.target\` to \`${name}\``, site.replacing(name)));
  }

  addHeader(site: Site): Fix[] {
    if (this.version !== undefined || this.target) return [];
    const gates = [...this.gates, { kind: "since", version: parseVersion("2.3"), targets: [] } as const];
    return this.headersFor(gates)
      .slice(0, 1)
      .map(({ target }) => {
        const version = formatVersion(lowestVersion(gates, target) as Version);
        const text = `.version ${version}\n.target ${target.name}\n.address_size 64\n\n`;
        return site.fix(`Add a header for PTX ISA ${version} and \`${target.name}\``, site.replacing(text));
      });
  }
}
