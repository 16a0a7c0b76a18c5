import type { Resolved } from "../isa/binding.ts";
import { NO_NODE } from "../syntax/tree.ts";
import type { Context } from "./context.ts";
import { checkNamesDeclared } from "./names.ts";

export function checkCall(c: Context, { nodes }: Resolved): void {
  for (const node of nodes) if (node !== NO_NODE) checkNamesDeclared(c, node, c.tree.next(node));
}
