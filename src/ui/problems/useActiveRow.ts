import { useCallback, useEffect, useRef, useState } from "react";
import type { ProblemFilter, Selection } from "../../core/service/index.ts";
import { ask, type Service } from "../service/connection.ts";
import { useQuery, watch } from "../service/query.ts";
import { currentSelection, select, usePlayground } from "../store.ts";
import { useProblemFilter } from "./filter.ts";

const firstProblemRow = ({ isGrouped }: ProblemFilter) => (isGrouped ? 1 : 0);

/** The list's active row, which leads the page's selection and follows it. */
export function useActiveRow(filter: ProblemFilter) {
  // A new object each time, so that the list scrolls to a row that is chosen again.
  const [active, setActive] = useState({ index: firstProblemRow(filter) });
  const ownSelection = useRef<Selection>(undefined);

  const { isGrouped, hidden } = filter;
  useEffect(() => {
    ownSelection.current = undefined;
    setActive({ index: firstProblemRow({ isGrouped, hidden, collapsed: [] }) });
    const following = watch(
      ["selection"],
      async (service) => {
        const selection = currentSelection();
        if (selection === ownSelection.current) return undefined;
        const index = await service.problemRowNear(useProblemFilter.getState(), selection);
        return selection === currentSelection() ? index : undefined;
      },
      (index) => index !== undefined && setActive({ index }),
    );
    return following.stop;
  }, [isGrouped, hidden]);

  const detail = useQuery(
    [],
    useCallback(
      async (service: Service) => {
        const { version } = usePlayground.getState();
        const reply = await service.problemDetail(filter, active.index);
        return reply && { ...reply, version, index: active.index };
      },
      [filter, active],
    ),
  );

  async function goTo(index: number): Promise<void> {
    setActive({ index });
    const [row] = (await ask((service) => service.problemRows(filter, index, 1))).rows;
    if (row?.kind !== "problem") return;
    ownSelection.current = { start: row.start, end: row.end };
    select(ownSelection.current);
  }

  return { active, detail, goTo };
}
