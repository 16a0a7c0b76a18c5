import { useCallback, useEffect, useRef, useState } from "react";
import type { CompareOptions, Selection } from "../../core/service/index.ts";
import { ask, type Service } from "../service/connection.ts";
import { useQuery, watch } from "../service/query.ts";
import { currentSelection, select } from "../store.ts";

/** The active row, which leads the page's selection and follows it. At first it is the first change. */
export function useActiveRow(options: CompareOptions) {
  const [wanted, setWanted] = useState<{ index?: number }>({});
  /** The selection that the active row already answers to. */
  const settled = useRef<Selection>(undefined);
  const [earlierSelection] = useState(currentSelection);
  /** Keys may come faster than replies, and each starts where the last one ends. */
  const moves = useRef(Promise.resolve());
  const position = useRef<number>(undefined);
  const activate = useCallback((index?: number) => {
    position.current = index;
    setWanted({ index });
  }, []);

  useEffect(() => {
    activate();
    settled.current = undefined;
    const following = watch(
      ["selection"],
      async (service) => {
        const selection = currentSelection();
        const index = selection === settled.current ? undefined : await service.compareRowAt(options, selection.start);
        if (index === undefined || selection !== earlierSelection) return index;
        // A selection from before the comparison, or from its link, counts only if it is on a change.
        return (await service.compareDetail(options, index))?.row.kind === "differs" ? index : undefined;
      },
      (index) => index !== undefined && activate(index),
    );
    return following.stop;
  }, [options, activate, earlierSelection]);

  const detail = useQuery(
    [],
    useCallback((service: Service) => service.compareDetail(options, wanted.index), [options, wanted]),
  );

  function go(to: (service: Service, from: number) => Promise<number | undefined> | number): void {
    moves.current = moves.current.then(async () => {
      const from = position.current ?? detail?.index ?? 0;
      const reached = await ask(async (service) => service.compareDetail(options, await to(service, from)));
      if (!reached) return;
      settled.current = reached.span ?? currentSelection();
      if (reached.span) select(reached.span);
      activate(reached.index);
    });
  }

  return {
    detail,
    goTo: (row: number) => go(() => row),
    move: (rows: number) => go((_, from) => from + rows),
    step: (step: 1 | -1) => go((service, from) => service.compareStep(options, from, step)),
  };
}
