import { create } from "zustand";
import type { KernelColumn, KernelQuery, NameReading, Span } from "../../core/service/index.ts";
import { loadDemangler } from "../demangle/demangler.ts";
import { readableName } from "../demangle/names.ts";
import type { Service } from "../service/connection.ts";
import { currentSelection } from "../store.ts";

/** It outlives the tab, so that a look at an instruction does not lose the order. */
export const useKernelQuery = create<KernelQuery>(() => ({ filter: "" }));

/** Names start from A and numbers from the largest. A second click reverses, and a third gives the source's order. */
export function cycleSort(by: KernelColumn): void {
  const { sort } = useKernelQuery.getState();
  const startsDescending = by !== "name";
  if (sort?.by !== by) useKernelQuery.setState({ sort: { by, isDescending: startsDescending } });
  else if (sort.isDescending !== startsDescending) useKernelQuery.setState({ sort: undefined });
  else useKernelQuery.setState({ sort: { by, isDescending: !startsDescending } });
}

async function demangleForWorker(service: Service): Promise<void> {
  for (let names = await service.readKernelNames([]); names.length > 0; ) {
    const demangler = await loadDemangler();
    const readings = names.map((name): NameReading => {
      const { full = name, brief = name } = readableName(name, demangler) ?? {};
      return [name, full, brief];
    });
    names = await service.readKernelNames(readings);
  }
}

export async function fetchRows(service: Service, query: KernelQuery, first: number, count: number) {
  if (query.filter.trim() || query.sort?.by === "name") await demangleForWorker(service);
  return service.kernelRows(query, currentSelection(), first, count);
}

/** The function that lies `by` rows from the chosen one. */
export async function rowAfterMove(service: Service, query: KernelQuery, by: number): Promise<Span | undefined> {
  const { chosen, total } = await fetchRows(service, query, 0, 0);
  const [row] = (await fetchRows(service, query, Math.max(0, Math.min(chosen + by, total - 1)), 1)).rows;
  return row && { start: row.start, end: row.end };
}
