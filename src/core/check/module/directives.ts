import { type Directive, findDirective, type Place, PRAGMAS } from "../../isa/directives.ts";
import { hasBody, integerAt, isKernel, linkageOf } from "../../semantics/declarations.ts";
import type { PtxSymbol } from "../../semantics/symbols.ts";
import { Kind } from "../../syntax/kinds.ts";
import { NO_NODE, type NodeId, type Tree } from "../../syntax/tree.ts";
import type { Context } from "../context.ts";
import { resolveName } from "../names.ts";
import { aboutSymbol, counted, describeSymbol, quoted } from "../wording.ts";
import { prototypeDifference } from "./agreement.ts";
import { checkAddressSize, checkTarget, checkVersion } from "./header-values.ts";
import { checkPlace, isSurelyTopLevel } from "./placement.ts";

type ArgumentCheck = (c: Context, values: readonly NodeId[], place: Place) => void;

const ARGUMENT_CHECKS: Readonly<Record<string, ArgumentCheck | undefined>> = {
  version: checkVersion,
  target: checkTarget,
  address_size: checkAddressSize,
  alias: checkAlias,
  pragma: (c, values, place) => {
    for (const value of values) checkPragma(c, value, place);
  },
  calltargets: (c, values) => {
    for (const value of values) resolveFunction(c, value, "`.calltargets` lists functions");
  },
  branchtargets: (c, values) => {
    for (const value of values) checkBranchTarget(c, value);
  },
};

/** A `Directive` outside a section. Whether it may stand in this place. */
export function checkDirective(c: Context, node: NodeId, place: Place): boolean {
  const [keyword, ...values] = c.tree.children(node);
  const { name } = c.tree.keyword(keyword);
  if (!checkPlace(c, name, keyword, place)) return false;
  const { maxArguments = values.length, syntax } = findDirective(name) as Directive;
  if (values.length > maxArguments) {
    c.error(
      "bad-directive",
      values[maxArguments],
      `\`.${name}\` takes at most ${counted(maxArguments, "value")}: \`${syntax}\`.`,
    );
  } else {
    ARGUMENT_CHECKS[name]?.(c, values, place);
  }
  return true;
}

function checkPragma(c: Context, node: NodeId, place: Place): void {
  const [word, value = ""] = c.tree.textOf(node).slice(1, -1).split(/\s+/);
  const { only, needs } = PRAGMAS.get(word) ?? {};
  const subject = `The pragma \`${word}\``;
  if (!PRAGMAS.has(word) && isSurelyTopLevel(c) && place === "module") {
    // Not an error, since ptxas knows pragmas that its manual does not list.
    c.warn(
      "bad-directive",
      node,
      `${subject} is not in the manual. At the top level, ptxas refuses one that it does not know.`,
    );
  } else if (only && place !== "body" && !(place === "module" && c.environment.isFragment)) {
    c.error("misplaced", node, `${subject} belongs in a function's body.`);
  } else if (only === "kernelBody" && c.function !== NO_NODE && !isKernel(c.tree, c.function)) {
    c.error("misplaced", node, `${subject} belongs in the body of an \`.entry\`, not of a \`.func\`.`);
  } else if (word === "frequency" && !/^(0*[1-9]|0x0*[1-9a-f])/i.test(value)) {
    c.error("bad-directive", node, `${subject} takes a count above 0, as in \`"frequency 32"\`.`);
  } else {
    c.require(needs, node, subject);
  }
}

/** `but` says why a function is wanted. */
function resolveFunction(c: Context, name: NodeId, but: string): PtxSymbol | undefined {
  const symbol = c.lookup(name);
  const text = c.tree.textOf(name);
  if (symbol?.kind === "function") return symbol;
  if (symbol && symbol.kind !== "unknown")
    c.error("bad-directive", name, aboutSymbol(text, symbol, describeSymbol(symbol), but));
  if (!symbol && c.requiresGlobals)
    c.error("undeclared", name, `No function ${quoted(text)} is declared before this point.`);
  return undefined;
}

function checkAlias(c: Context, names: readonly NodeId[]): void {
  if (names.length < 2)
    return c.error("bad-alias", names[0], "`.alias` takes two names: the alias, and the function that it stands for.");
  const [alias, original] = names.map((name) => resolveFunction(c, name, "`.alias` joins two functions"));
  if (!alias || !original) return;
  const report = (index: number, predicate: string): void =>
    c.error("bad-alias", names[index], `${quoted(c.tree.textOf(names[index]))} ${predicate}.`);
  const kernel = [alias, original].findIndex(({ tree, node }) => isKernel(tree as Tree, node));
  const linkage = linkageOf(original.tree as Tree, original.node);
  const difference = prototypeDifference(alias, original);

  if (kernel >= 0) report(kernel, "is a kernel, but `.alias` joins device functions only");
  else if (alias === original) report(1, "cannot be an alias of itself");
  else if (hasBody(alias.tree as Tree, alias.node))
    report(0, "has a body of its own. An alias is declared by a prototype alone");
  else if (linkage === "weak" || linkage === "extern")
    report(1, `is \`.${linkage}\`, but an alias needs a definition that is sure to be this module's`);
  else if (difference)
    report(0, `has ${difference[0]}, where ${quoted(original.name)} has ${difference[1]}. Their prototypes must match`);
}

/** A label, or `L<3>` for `L0, L1, L2`. */
function checkBranchTarget(c: Context, node: NodeId): void {
  if (c.tree.kind(node) === Kind.Variable) return checkLabelRange(c, node);
  const symbol = resolveName(c, node, "label");
  if (!symbol || symbol.tree?.kind(symbol.node) === Kind.Label) return;
  c.error(
    "bad-directive",
    node,
    aboutSymbol(c.tree.textOf(node), symbol, describeSymbol(symbol), "`.branchtargets` lists labels"),
  );
}

function checkLabelRange(c: Context, range: NodeId): void {
  const { tree, scopes } = c;
  if (!c.requiresLocals) return;
  const [stem, count] = tree.children(range);
  // This stops at the first name that is no label, so a huge count costs no more than the labels that exist.
  for (let i = 0; i < integerAt(tree, tree.first(count)); i++) {
    const name = tree.textOf(stem) + i;
    const bytes = Uint8Array.from(name, (character) => character.charCodeAt(0));
    const symbol = scopes.lookup(scopes.wordAt(bytes, 0, bytes.length));
    if (symbol?.kind === "unknown") return;
    if (symbol?.kind !== "label") {
      return c.error(
        "undeclared",
        range,
        `${quoted(tree.textOf(range))} includes ${quoted(name)}, but there is no such label in this block or the blocks around it.`,
      );
    }
  }
}
