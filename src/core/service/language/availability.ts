import type { Environment } from "../../check/environment.ts";
import { listNeeds, type Needs, passes } from "../../isa/gates.ts";

/** Whether something is fit to suggest: documented, and legal in this module. A fragment is taken to be modern. */
export function isAvailable(needs: Needs, { version, target }: Environment): boolean {
  return listNeeds(needs).every(
    ({ gate }) =>
      gate.kind !== "undocumented" &&
      (gate.kind !== "removed" || version !== undefined) &&
      passes(gate, version, target),
  );
}
