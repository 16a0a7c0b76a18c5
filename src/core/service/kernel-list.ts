// The rows of the Kernels tab, filtered and sorted here because there may be tens of thousands.
import { functionsOf, type ListedFunction } from "../analysis/summarize.ts";
import type { Module } from "../syntax/module.ts";
import { functionNear } from "./kernel-detail.ts";
import type { Span, Window } from "./types.ts";

/** `[name, full, brief]`: a name as it is written, and demangled at both lengths. */
export type NameReading = [string, string, string];

const product = (numbers: readonly number[] | undefined) => numbers?.reduce((all, each) => all * each, 1);

const COLUMNS = {
  parameters: ({ own }: ListedFunction) => own.parameters.length,
  /** 0 without a bound. */
  threads: ({ own }: ListedFunction) => product(own.launchBounds.reqntid ?? own.launchBounds.maxntid) ?? 0,
  instructions: ({ own }: ListedFunction) => own.instructions,
  shared: ({ memory }: ListedFunction) => memory.sharedBytes,
  local: ({ memory }: ListedFunction) => memory.localBytes,
  constant: ({ memory }: ListedFunction) => memory.constantBytes,
};

export type KernelColumn = "name" | keyof typeof COLUMNS;

export interface KernelQuery {
  /** Words that the name must all hold, mangled or not. */
  filter: string;
  /** Without it, the order of the source. */
  sort?: { by: KernelColumn; isDescending: boolean };
}

export interface KernelRow extends Record<keyof typeof COLUMNS, number>, Span {
  name: string;
  isKernel: boolean;
  usesDynamicShared: boolean;
}

export interface KernelWindow extends Window<KernelRow> {
  /** The row of the function at the selection, or -1 if the filter hides it. */
  chosen: number;
  unfiltered: number;
}

/** Few enough that demangling them does not hold up the page. */
const NAMES_AT_ONCE = 200;
const byName = new Intl.Collator("en", { numeric: true }).compare;

function rowOf(listed: ListedFunction): KernelRow {
  const { start, end, own, memory } = listed;
  const numbers = Object.fromEntries(Object.entries(COLUMNS).map(([column, read]) => [column, read(listed)]));
  const { name, isKernel } = own;
  return { ...numbers, start, end, name, isKernel, usesDynamicShared: memory.usesDynamicShared } as KernelRow;
}

export class KernelList {
  private readonly readings = new Map<string, { searched: string; brief: string }>();
  private last: { module: Module; key: string; listed: ListedFunction[] } | undefined;

  /** Gives some of the mangled names that are still to be read. */
  learn(module: Module, readings: readonly NameReading[]): string[] {
    for (const [name, full, brief] of readings) {
      this.readings.set(name, { searched: `${name} ${full}`.toLowerCase(), brief });
      this.last = undefined;
    }
    const unread = [];
    for (const { definition } of functionsOf(module)) {
      if (unread.length === NAMES_AT_ONCE) break;
      if (definition.name.startsWith("_Z") && !this.readings.has(definition.name)) unread.push(definition.name);
    }
    return unread;
  }

  window(module: Module, query: KernelQuery, selection: Span, wantedFirst: number, count: number): KernelWindow {
    const key = JSON.stringify(query);
    if (this.last?.module !== module || this.last.key !== key) {
      this.last = { module, key, listed: this.arrange(functionsOf(module), query) };
    }
    const { listed } = this.last;
    const first = Math.max(0, Math.min(wantedFirst, listed.length - count));
    return {
      total: listed.length,
      first,
      rows: listed.slice(first, first + count).map(rowOf),
      chosen: listed.indexOf(functionNear(module, selection) as ListedFunction),
      unfiltered: functionsOf(module).length,
    };
  }

  private arrange(functions: readonly ListedFunction[], { filter, sort }: KernelQuery): ListedFunction[] {
    const words = filter.toLowerCase().match(/\S+/g) ?? [];
    const listed = functions.filter(({ definition: { name } }) =>
      words.every((word) => (this.readings.get(name)?.searched ?? name.toLowerCase()).includes(word)),
    );
    if (!sort) return listed;
    const { by } = sort;
    const sign = sort.isDescending ? -1 : 1;
    const shown = ({ definition: { name } }: ListedFunction) => this.readings.get(name)?.brief ?? name;
    return listed.sort((a, b) => sign * (by === "name" ? byName(shown(a), shown(b)) : COLUMNS[by](a) - COLUMNS[by](b)));
  }
}
