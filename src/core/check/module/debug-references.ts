import { integerAt } from "../../semantics/declarations.ts";
import { Kind } from "../../syntax/kinds.ts";
import type { Module } from "../../syntax/module.ts";
import { quoted } from "../wording.ts";
import { type Locations, locationsOf, positionKey } from "./locations.ts";
import { errorIn, type Item, type PlacedFinding, unparsedText } from "./outline.ts";

/** Whether the pieces of debug information, which lie all over a module, fit together. */
export function checkDebugInfo(module: Module, items: readonly Item[]): PlacedFinding[] {
  const files = items.filter(({ kind }) => kind === Kind.File);
  const located = locatedItems(module, items);
  return [
    ...checkHasSections(items),
    ...checkFileNumbers(files),
    ...checkInlining(located),
    ...checkFunctionNames(located, items),
  ];
}

function checkHasSections(items: readonly Item[]): PlacedFinding[] {
  for (const item of items) {
    if (item.directive !== "target") continue;
    const option = item.tree.children(item.node).find((word) => item.tree.textOf(word) === "debug");
    if (option === undefined) continue;
    if (items.some(({ kind }) => kind === Kind.Section) || unparsedText(items).includes(".section")) return [];
    return [
      errorIn(item, "target-option", option, "`debug` promises debug information, but the module has no `.section`."),
    ];
  }
  return [];
}

function checkFileNumbers(files: readonly Item[]): PlacedFinding[] {
  const seen = new Set<number>();
  return files.flatMap((file) => {
    const index = file.tree.first(file.node);
    const number = integerAt(file.tree, index);
    if (seen.has(number))
      return errorIn(file, "bad-debug-info", index, `An earlier \`.file\` already has the number ${number}.`);
    seen.add(number);
    return [];
  });
}

interface Located {
  /** The first of its chunk. */
  readonly item: Item;
  readonly locations: Locations;
}

function locatedItems({ chunks }: Module, items: readonly Item[]): Located[] {
  const located = [];
  let chunkIndex = -1;
  for (const item of items) {
    if (item.chunkIndex === chunkIndex || item.kind === Kind.Declaration) continue;
    chunkIndex = item.chunkIndex;
    const locations = locationsOf(chunks[chunkIndex]);
    if (locations) located.push({ item, locations });
  }
  return located;
}

/** `inlined_at` repeats the position of an earlier `.loc`, in this function or any before it. */
function checkInlining(located: readonly Located[]): PlacedFinding[] {
  const findings = [];
  const earlier = new Set<number>();
  // Compilers rarely borrow, so earlier chunks are merged only when one does.
  const unmerged: Locations[] = [];
  for (const { item, locations } of located) {
    if (locations.isIncomplete) break;
    for (const node of locations.borrowed) {
      for (const { given } of unmerged.splice(0)) for (const key of given) earlier.add(key);
      const key = positionKey(item.tree, node);
      if (earlier.has(key)) continue;
      earlier.add(key);
      findings.push(
        errorIn(
          item,
          "bad-debug-info",
          node,
          "`inlined_at` must repeat the position of an earlier `.loc`, and none has this one.",
        ),
      );
    }
    unmerged.push(locations);
  }
  return findings;
}

/** The labels are usually lost all together, with their section, so the first speaks for the rest. */
function checkFunctionNames(located: readonly Located[], items: readonly Item[]): PlacedFinding[] {
  const sections = located.map(({ locations }) => locations.sectionLabels).filter((labels) => labels.size > 0);
  for (const { item, locations } of located) {
    for (const [label, node] of locations.functionNames) {
      if (label.startsWith(".") || sections.some((labels) => labels.has(label))) continue;
      if (unparsedText(items).includes(".section")) return [];
      const message = `No section has the label ${quoted(label)}. Compilers put it in a \`.section .debug_str\` at the end of the module.`;
      return [errorIn(item, "bad-debug-info", node, message)];
    }
  }
  return [];
}
