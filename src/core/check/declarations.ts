import { storageOf, variableSymbol } from "../semantics/declarations.ts";
import type { ParameterKind } from "../semantics/symbols.ts";
import { Kind } from "../syntax/kinds.ts";
import type { NodeId } from "../syntax/tree.ts";
import type { Context } from "./context.ts";
import { reportDuplicate } from "./names.ts";

export function checkDeclaration(c: Context, declaration: NodeId, parameter?: ParameterKind): void {
  const { tree } = c;
  const storage = storageOf(tree, declaration);
  for (let node = tree.child(declaration, Kind.Variable); node < tree.next(declaration); node = tree.next(node)) {
    const symbol = variableSymbol(tree, node, storage);
    symbol.parameter = parameter;
    const clash = c.declare(symbol);
    const isRedeclaration = storage.linkage === "extern" || clash?.storage?.linkage === "extern";
    if (clash && !isRedeclaration && symbol.name !== "_") reportDuplicate(c, symbol, clash);
  }
}
