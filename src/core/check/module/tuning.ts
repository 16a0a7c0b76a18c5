import type { Place } from "../../isa/directives.ts";
import { directiveName, hasBody, integerAt, isKernel } from "../../semantics/declarations.ts";
import { Kind } from "../../syntax/kinds.ts";
import { NO_NODE, type NodeId } from "../../syntax/tree.ts";
import type { Context } from "../context.ts";
import { dotted } from "../wording.ts";
import { checkDirective } from "./directives.ts";
import { checkFits32Bits } from "./qualifiers.ts";

const ABOVE_ZERO = ["maxnreg", "maxntid", "reqntid", "minnctapersm", "maxnctapersm"];

/** The first of a pair fixes what the second only limits. */
const EXCLUSIVE = [
  ["reqntid", "maxntid"],
  ["reqnctapercluster", "maxclusterrank"],
];

/** The directives after the parameters of a `Function` or a `CallPrototype`. */
export function checkTuning(c: Context, owner: NodeId): void {
  const { tree } = c;
  const first = tree.child(owner, Kind.Directive);
  if (first === NO_NODE) return;
  const isPrototype = !hasBody(tree, owner);
  const place: Place = tree.kind(owner) === Kind.Function && isKernel(tree, owner) ? "kernelHeader" : "functionHeader";
  /** Each directive's keyword. */
  const seen = new Map<string, NodeId>();
  for (const node of tree.siblings(first, tree.next(owner))) {
    const name = directiveName(tree, node);
    // To ptxas, a `.pragma` after a prototype is the next statement.
    if (!name || !checkDirective(c, node, name === "pragma" && isPrototype ? "module" : place) || name === "pragma")
      continue;
    const [keyword, ...values] = tree.children(node);
    for (const value of values) {
      if (checkFits32Bits(c, "bad-directive", value) && ABOVE_ZERO.includes(name) && integerAt(tree, value) === 0) {
        c.error("bad-directive", value, `${dotted(name)} takes numbers above 0.`);
      }
    }
    if (place === "functionHeader") checkFunctionDirective(c, owner, keyword, seen);
    seen.set(name, keyword);
  }
  if (place === "kernelHeader") checkKernelDirectives(c, seen, isPrototype);
}

function checkFunctionDirective(c: Context, owner: NodeId, keyword: NodeId, seen: ReadonlyMap<string, NodeId>): void {
  const { tree } = c;
  const { name } = tree.keyword(keyword);
  const returns = tree.child(owner, Kind.Returns);
  if (seen.has(name)) {
    c.error("conflicting-directives", keyword, `${dotted(name)} is given twice.`);
  } else if (name === "noreturn" && returns !== NO_NODE && tree.first(returns) < tree.next(returns)) {
    c.error("conflicting-directives", keyword, "A function with a result cannot be `.noreturn`.");
  } else if (name === "noreturn" && seen.size > 0) {
    c.error("misplaced", keyword, `\`.noreturn\` must come before ${dotted([...seen.keys()][0])}.`);
  }
}

function checkKernelDirectives(c: Context, seen: ReadonlyMap<string, NodeId>, isPrototype: boolean): void {
  if (isPrototype && seen.size > 0 && !c.environment.isFragment) {
    const [[name, keyword]] = seen;
    return c.error("misplaced", keyword, `${dotted(name)} belongs on a kernel's definition, and no body follows here.`);
  }
  for (const [exact, limit] of EXCLUSIVE) {
    if (!seen.has(exact) || !seen.has(limit)) continue;
    const later = Math.max(seen.get(exact) as NodeId, seen.get(limit) as NodeId);
    c.error(
      "conflicting-directives",
      later,
      `A kernel takes ${dotted(exact)} or ${dotted(limit)}, not both: the first fixes what the second limits.`,
    );
  }
  const asClusters = seen.get("blocksareclusters");
  if (asClusters !== undefined && !(seen.has("reqntid") && seen.has("reqnctapercluster"))) {
    c.error(
      "bad-directive",
      asClusters,
      "`.blocksareclusters` needs both `.reqntid` and `.reqnctapercluster` on the kernel.",
    );
  }
}
