// What is compared with what: each function with its namesake, and all else as one unit.
import { isOmitted } from "../../print/omissions.ts";
import { hasBody, isKernel } from "../../semantics/declarations.ts";
import type { Chunk } from "../../syntax/chunks.ts";
import { Kind } from "../../syntax/kinds.ts";
import type { Module } from "../../syntax/module.ts";
import { IGNORED, listingOf, type TopLevel } from "./listing.ts";
import { type SideBySide, sideBySide } from "./rows.ts";

export interface Unit {
  /** None for the header, the declarations and the statements outside functions. */
  readonly name?: string;
  readonly isKernel?: boolean;
  readonly statements: readonly TopLevel[];
}

export interface UnitPair {
  readonly before?: Unit;
  readonly after?: Unit;
  /** None where the two are equal. */
  readonly difference?: SideBySide;
}

function unitsOf(module: Module): Unit[] {
  const outside: TopLevel[] = [];
  const units: Unit[] = [{ statements: outside }];
  for (const chunk of module.chunks) {
    const { tree } = chunk;
    for (const node of tree.siblings(chunk.firstNode, chunk.endNode)) {
      if (tree.kind(node) === Kind.Function && hasBody(tree, node)) {
        const name = tree.textOf(tree.child(node, Kind.Name));
        units.push({ name, isKernel: isKernel(tree, node), statements: [{ chunk, node }] });
      } else if (!isOmitted(tree, node, IGNORED)) {
        outside.push({ chunk, node });
      }
    }
  }
  return units;
}

/** In the order of `after`, and then the functions that it lacks. */
export function compareModules(before: Module, after: Module): UnitPair[] {
  const [olds, news] = [unitsOf(before), unitsOf(after)];
  const isSingle = [olds, news].every((units) => units.filter((unit) => unit.isKernel).length === 1);
  const keyOf = (unit: Unit) => (isSingle && unit.isKernel ? "" : unit.name);
  const unpaired = new Map<string | undefined, Unit[]>();
  for (const unit of olds) unpaired.set(keyOf(unit), [...(unpaired.get(keyOf(unit)) ?? []), unit]);
  const pairs = news.map((unit) => compareUnits(unpaired.get(keyOf(unit))?.shift(), unit));
  return [...pairs, ...[...unpaired.values()].flat().map((unit) => compareUnits(unit, undefined))];
}

/** An edit keeps most chunks, and so most comparisons. */
const compared = new WeakMap<Chunk, { sides: (readonly TopLevel[])[]; difference?: SideBySide }>();

function compareUnits(before: Unit | undefined, after: Unit | undefined): UnitPair {
  const sides = [before?.statements ?? [], after?.statements ?? []];
  const key = (sides[1][0] ?? sides[0][0])?.chunk;
  let known = compared.get(key);
  if (!known?.sides.every((side, i) => areEqual(side, sides[i], (x, y) => x.chunk === y.chunk && x.node === y.node))) {
    const isCopy = areEqual(sides[0], sides[1], (x, y) => textOf(x) === textOf(y));
    const difference = isCopy ? undefined : sideBySide(listingOf(sides[0]), listingOf(sides[1]));
    known = { sides, difference: difference?.runs.length ? difference : undefined };
    if (key) compared.set(key, known);
  }
  return { before, after, difference: known.difference };
}

const textOf = ({ chunk, node }: TopLevel) => chunk.tree.textOf(node);

function areEqual<T>(a: readonly T[], b: readonly T[], isEqual: (x: T, y: T) => boolean): boolean {
  return a.length === b.length && a.every((item, i) => isEqual(item, b[i]));
}

/** Gives where a stretch of one of the module's chunks lies in its text. */
export function locatorOf(module: Module) {
  const shifts = new Map(module.chunks.map((chunk, index) => [chunk, module.shiftOf(index)]));
  return ({ chunk, start, end }: { chunk: Chunk; start: number; end: number }) => {
    const shift = shifts.get(chunk) as number;
    return { start: start + shift, end: end + shift, line: module.position(start + shift).line };
  };
}
