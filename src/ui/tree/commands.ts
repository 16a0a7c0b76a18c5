import type { Selection, TreeCommand } from "../../core/service/index.ts";
import { ask, type Request } from "../service/connection.ts";
import { currentSelection, select } from "../store.ts";

let last: Promise<unknown> = Promise.resolve();

/** Selects what the worker answers. Each step starts from where the one before led, however fast the keys come. */
export function selectInTurn(request: Request<Selection | undefined>, { isFromTree = true } = {}): void {
  const step = async () => {
    const selection = await ask(request);
    if (selection) select(selection, isFromTree ? "tree" : undefined);
  };
  last = last.then(step, step);
}

export function runTreeCommand(command: TreeCommand): void {
  selectInTurn((service) => service.treeCommand(currentSelection(), command));
}
