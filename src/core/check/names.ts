import { PtxSymbol } from "../semantics/symbols.ts";
import { Char } from "../syntax/characters.ts";
import { Kind } from "../syntax/kinds.ts";
import { NO_NODE, type NodeId } from "../syntax/tree.ts";
import type { Context } from "./context.ts";
import { quoted } from "./wording.ts";

/** What a name must be where it stands. Only registers and labels are known to be the function's own. */
export type Sought = "register" | "label" | "name";

/** The symbol of a name, or nothing where there is no more to say: it is undeclared, or its declaration is broken. */
export function resolveName(c: Context, name: NodeId, sought: Sought): PtxSymbol | undefined {
  const symbol = c.lookup(name);
  if (symbol === undefined) reportUndeclared(c, name, sought);
  else if (symbol.special) c.require(symbol.special.needs, name, quoted(c.tree.textOf(name)));
  return symbol?.kind === "unknown" ? undefined : symbol;
}

function reportUndeclared(c: Context, name: NodeId, sought: Sought): void {
  const { tree, scopes } = c;
  const looksLikeRegister = tree.bytes[tree.start(name)] === Char.Percent;
  if (!c.requiresLocals || (sought === "name" && !looksLikeRegister && !c.requiresGlobals)) return;
  const text = quoted(tree.textOf(name));
  const range = scopes.outgrownRange(scopes.wordOf(tree, name));
  if (range?.count) {
    const declared = `\`${range.name}<${range.count}>\``;
    const last = `\`${range.name}${range.count - 1}\``;
    c.error("undeclared", name, {
      symbol: range,
      word: (line) => `${text} is not declared: ${declared} on line ${line} ends at ${last}.`,
    });
  } else if (sought === "label") {
    c.error("undeclared", name, `There is no label ${text} in this block or the blocks around it.`);
  } else if (c.environment.isNewerThanTable && looksLikeRegister) {
    c.warn("undeclared", name, `${text} is not declared, and is not a special register that this checker knows.`);
  } else {
    c.error("undeclared", name, `${text} is not declared before this point.${hintAtParameter(c, name)}`);
  }
}

const MOST_PARAMETERS = 64;

/** Compilers put the function's name before each parameter's, and people leave it off. */
function hintAtParameter({ tree, function: owner }: Context, name: NodeId): string {
  const list = owner === NO_NODE ? NO_NODE : tree.child(owner, Kind.Parameters);
  const written = tree.textOf(name);
  if (list === NO_NODE || written.length < 3) return "";
  for (let item = tree.first(list), i = 0; item < tree.next(list) && i < MOST_PARAMETERS; item = tree.next(item), i++) {
    const declared =
      tree.kind(item) === Kind.Declaration ? tree.textOf(tree.first(tree.child(item, Kind.Variable))) : "";
    if (declared.endsWith(written)) return ` The parameter's full name is ${quoted(declared)}.`;
  }
  return "";
}

/** For operands whose roles are unknown. */
export function checkNamesDeclared(c: Context, first: NodeId, bound: NodeId): void {
  for (let node = first; node < bound; node = c.tree.first(node)) {
    if (c.tree.kind(node) === Kind.Name) resolveName(c, node, "name");
  }
}

export function declareUnique(c: Context, symbol: PtxSymbol): void {
  const clash = c.declare(symbol);
  if (clash) reportDuplicate(c, symbol, clash);
}

export function reportDuplicate(c: Context, symbol: PtxSymbol, earlier: PtxSymbol): void {
  const name = quoted(symbol.count === undefined ? symbol.name : `${symbol.name}<${symbol.count}>`);
  const verb =
    symbol.count !== undefined && earlier.count === undefined ? `includes \`${earlier.name}\`, which is` : "is";
  c.error("duplicate-name", symbol.nameNode, {
    symbol: earlier,
    word: (line) => `${name} ${verb} already declared on line ${line}.`,
  });
}

const NAME_IN_TEXT = /(?<![\w$.%])([A-Za-z_$%][\w$]*)(\s*<)?/g;

/** Takes the names in a declaration that does not parse as declared, so that their uses raise nothing more. */
export function declareUnparsed(c: Context, node: NodeId): void {
  const { tree, scopes } = c;
  const text = tree.textOf(node);
  if (!/^\.|^\w+\s+\./.test(text)) return;
  for (const { 1: name, 2: isRange, index } of text.split("=", 1)[0].matchAll(NAME_IN_TEXT)) {
    const symbol = new PtxSymbol("unknown", tree, node, node);
    if (isRange) symbol.count = Number.POSITIVE_INFINITY;
    const start = tree.start(node) + index;
    scopes.declare(symbol, scopes.wordAt(tree.bytes, start, start + name.length));
  }
}
