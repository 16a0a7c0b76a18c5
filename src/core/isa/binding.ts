import { mnemonicOf, operandsOf } from "../syntax/instruction.ts";
import { Kind } from "../syntax/kinds.ts";
import { NO_NODE, type NodeId, type Tree } from "../syntax/tree.ts";
import type { Operand, OperandRole } from "./operands.ts";
import { type Match, type Spelling, spell } from "./spelling.ts";

/** How badly operands suit roles, by their syntax alone. Distances add up. */
export const enum Distance {
  Exact = 0,
  /** Right if a name turns out to be a vector register, say. */
  Possible = 1,
  WrongShape = 100,
  WrongCount = 10_000,
}

export function shapeDistance(tree: Tree, node: NodeId, operand: Operand): Distance {
  const kind = tree.kind(node);
  const { shape } = operand;
  switch (kind) {
    case Kind.Name:
      if (shape === "value" || shape === "reference") return Distance.Exact;
      return shape === "vector" ? Distance.Possible : Distance.WrongShape;
    case Kind.Pair:
    case Kind.Select:
      return shapeDistance(tree, tree.first(node), operand);
    case Kind.Vector:
      if (shape === "vector") return countOf(tree, node) === operand.length ? Distance.Exact : Distance.Possible;
      return operand.allowsBraces && (operand.allowsLonger || countOf(tree, node) === 1)
        ? Distance.Possible
        : Distance.WrongShape;
    case Kind.Address:
      return shape === "tuple" || (shape === "address" && countOf(tree, node) === 1)
        ? Distance.Exact
        : Distance.WrongShape;
    case Kind.Index:
      return shape === "address" || shape === "value" ? Distance.Exact : Distance.WrongShape;
    case Kind.Arguments:
      return shape === "arguments" ? Distance.Exact : Distance.WrongShape;
    case Kind.Sink:
      return shape === "value" || operand.sink !== "no" ? Distance.Exact : Distance.WrongShape;
    default:
      return shape === "value" ? Distance.Exact : Distance.WrongShape;
  }
}

export function countOf(tree: Tree, parent: NodeId, from = tree.first(parent)): number {
  let count = 0;
  for (let node = from; node < tree.next(parent); node = tree.next(node)) count++;
  return count;
}

/** The node in each role, `NO_NODE` where it is left out. */
export interface Binding {
  readonly nodes: readonly NodeId[];
  readonly distance: number;
}

/** Optional roles are filled from the left, passing over one whose shape is wrong while a later one can take the surplus. */
export function bindRoles(tree: Tree, operands: readonly NodeId[], roles: readonly OperandRole[]): Binding {
  let optionalLeft = 0;
  for (const { operand } of roles) if (operand.isOptional) optionalLeft++;
  let surplus = operands.length - (roles.length - optionalLeft);
  let distance = Distance.WrongCount * Math.max(0, -surplus, surplus - optionalLeft);
  let next = 0;
  const nodes = roles.map(({ operand }) => {
    if (next === operands.length) return NO_NODE;
    const own = shapeDistance(tree, operands[next], operand);
    if (operand.isOptional) {
      optionalLeft--;
      if (surplus <= 0 || (own !== Distance.Exact && optionalLeft >= surplus)) return NO_NODE;
      surplus--;
    }
    distance += own;
    return operands[next++];
  });
  return { nodes, distance };
}

/** An instruction's form, and the operand in each of `match.roles`. */
export interface Resolved extends Binding {
  readonly match: Match;
}

/** Each form that takes the modifiers, the one that suits the operands best first. */
export function rankMatches(tree: Tree, instruction: NodeId, spelling: Spelling): Resolved[] {
  const operands = operandsOf(tree, instruction);
  const ranked = spelling.matches.map((match) => {
    const { nodes, distance } = bindRoles(tree, operands, match.roles);
    return { match, nodes, distance };
  });
  return ranked.length > 1 ? ranked.sort((a, b) => a.distance - b.distance) : ranked;
}

/** Needs no symbols: an instruction has its form even where an operand's type is wrong. */
export function resolve(
  tree: Tree,
  instruction: NodeId,
  spelling = spell(tree.textOf(mnemonicOf(tree, instruction))),
): Resolved | undefined {
  const [best] = rankMatches(tree, instruction, spelling);
  return best && best.distance < Distance.WrongShape && best.match.ignoredWords.length === 0 ? best : undefined;
}
