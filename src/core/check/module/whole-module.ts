import { TARGET_OPTIONS } from "../../isa/directives.ts";
import { Kind } from "../../syntax/kinds.ts";
import type { Module } from "../../syntax/module.ts";
import type { Environment } from "../environment.ts";
import { checkDebugInfo } from "./debug-references.ts";
import { checkDefinitions } from "./definitions.ts";
import { errorIn, type Item, outlineOf, type PlacedFinding } from "./outline.ts";

/** What no single chunk can tell: the header's order, and whether all that the module promises is in it. */
export function checkWholeModule(module: Module, environment: Environment): PlacedFinding[] {
  if (environment.isFragment) return [];
  const items = outlineOf(module);
  return [...checkPresence(items), ...checkOrder(items), ...checkDefinitions(items), ...checkDebugInfo(module, items)];
}

/** What each directive of the header may follow. */
const HEADER: Readonly<Record<string, { follows: readonly string[]; rule: string } | undefined>> = {
  version: { follows: ["start"], rule: "A module has one `.version`, before everything else." },
  target: { follows: ["version", "target"], rule: "`.target` must come right after `.version`." },
  address_size: { follows: ["target"], rule: "A module has at most one `.address_size`, right after `.target`." },
};

function checkPresence(items: readonly Item[]): PlacedFinding[] {
  const find = (name: string): Item | undefined =>
    items.find(
      ({ directive, kind, tree, node }) =>
        directive === name || (kind === Kind.Unparsed && tree.textOf(node).includes(`.${name}`)),
    );
  const [version, target] = [find("version"), find("target")];
  if (version && target) return checkArchitectureFirst(target);
  if (version)
    return [
      errorIn(
        version,
        "missing-header",
        version.node,
        "The module has no `.target`. One such as `.target sm_90` must follow `.version`.",
      ),
    ];
  const start = items.length > 0 ? items[0].tree.start(items[0].node) : 0;
  const message = "The module has no `.version`. It must start with `.version` and then `.target`.";
  const finding = { severity: "error", code: "missing-header", start, end: start, message } as const;
  return [{ chunkIndex: items[0]?.chunkIndex ?? 0, finding }];
}

function checkArchitectureFirst(target: Item): PlacedFinding[] {
  const { tree, node, kind } = target;
  const word = tree.next(tree.first(node));
  if (kind === Kind.Unparsed || !TARGET_OPTIONS.has(tree.textOf(word))) return [];
  return [
    errorIn(
      target,
      "header-order",
      word,
      "`.target` starts with the architecture, such as `sm_90`. Options come after it.",
    ),
  ];
}

/** Statements that are at fault at the top level anyway, as the banner of a dump is. */
const STRAY = [Kind.Unparsed, Kind.Instruction, Kind.Label, Kind.Block];

function checkOrder(items: readonly Item[]): PlacedFinding[] {
  const has = (name: string): boolean => items.some(({ directive }) => directive === name);
  if (!has("version") || !has("target")) return [];
  const findings = [];
  let previous = "start";
  // One directive out of place, or a second module's header, puts its neighbours out of place too.
  let isReported = false;
  for (const item of items) {
    if (STRAY.includes(item.kind)) continue;
    const header = item.directive && HEADER[item.directive];
    if (!header) {
      isReported = false;
    } else if (!header.follows.includes(previous) && !isReported) {
      findings.push(errorIn(item, "header-order", item.tree.first(item.node), header.rule));
      isReported = true;
    }
    previous = item.directive ?? "other";
  }
  return findings;
}
