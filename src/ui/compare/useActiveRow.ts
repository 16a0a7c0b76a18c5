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
  const hasStarted = useRef(false);
  /** Keys may come faster than replies, and each starts where the last one ends. */
  const moves = useRef(Promise.resolve());
  const position = useRef<number>(undefined);
  const activate = useCallback((index?: number) => {
    position.current = index;
    setWanted({ index });
  }, []);

  useEffect(() => {
    activate();
    // A selection from before the comparison does not outrank the first change.
    settled.current = hasStarted.current ? undefined : currentSelection();
    hasStarted.current = true;
    const following = watch(
      ["selection"],
      async (service) => {
        const selection = currentSelection();
        return selection === settled.current ? undefined : service.compareRowAt(options, selection.start);
      },
      (index) => index !== undefined && activate(index),
    );
    return following.stop;
  }, [options, activate]);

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
