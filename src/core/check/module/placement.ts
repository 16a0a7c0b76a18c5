import { type Directive, findDirective, type Place } from "../../isa/directives.ts";
import { listOf } from "../../isa/values.ts";
import { MODULE_DEPTH } from "../../semantics/scopes.ts";
import type { NodeId } from "../../syntax/tree.ts";
import type { Code } from "../codes.ts";
import type { Context } from "../context.ts";

const PLACES: Record<Place, string> = {
  module: "at the top level of the module",
  body: "in a function's body",
  kernelHeader: "between the parameters and the body of an `.entry`",
  functionHeader: "after the parameters of a `.func` or a `.callprototype`",
  declaration: "in a declaration",
};

export function currentPlace(c: Context): Place {
  return c.scopes.depth === MODULE_DEPTH ? "module" : "body";
}

/** The top level of a fragment may have been cut from anywhere. */
export function isSurelyTopLevel(c: Context): boolean {
  return c.scopes.depth === MODULE_DEPTH && !c.environment.isFragment;
}

/** Underlines only the first `length` characters of a node that may be long. */
export function errorAtStart(c: Context, code: Code, node: NodeId, length: number, message: string): void {
  const start = c.tree.start(node);
  c.report("error", code, start, start + length, message);
}

/** Whether the directive that `node` starts with may stand here. If so, its gates are checked. */
export function checkPlace(c: Context, keyword: string, node: NodeId, place = currentPlace(c)): boolean {
  const { name, places, needs } = findDirective(keyword) as Directive;
  if (places.includes(place) || (place === "module" && c.environment.isFragment)) {
    if (needs) c.require(needs, node, `\`${name}\``);
    return true;
  }
  const code = place === "module" && places.includes("body") ? "outside-function" : "misplaced";
  const where = listOf(
    places.map((allowed) => PLACES[allowed]),
    "or",
  );
  errorAtStart(c, code, node, name.length, `\`${name}\` belongs ${where}.`);
  return false;
}

/** The gates of a linkage, a state space or `.ptr`. */
export function requireKeyword(c: Context, node: NodeId): void {
  const directive = findDirective(c.tree.keyword(node).name);
  if (directive?.needs) c.require(directive.needs, node, `\`${directive.name}\``);
}
