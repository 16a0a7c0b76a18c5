import { Kind } from "../syntax/kinds.ts";
import type { NodeId, Tree } from "../syntax/tree.ts";
import { type Concern, type MemoryAccess, type MixCategory, type Traits, traitsOf } from "./traits.ts";

export type { MixCategory };
/** The number of instructions in each category that has any. */
export type Mix = Partial<Record<MixCategory, number>>;

/** A function's own instructions, counted as they are written, not as they run. */
export interface Tally {
  readonly instructions: number;
  readonly mix: Mix;
  /** By space, then by kind, the widest first. A copy counts at both of its ends. */
  readonly accesses: readonly (MemoryAccess & { readonly count: number })[];
  readonly concerns: Partial<Record<Concern, number>>;
}

export function instructionsIn(tree: Tree, definition: NodeId): NodeId[] {
  const instructions = [];
  for (let node = definition; node < tree.next(definition); ) {
    const kind = tree.kind(node);
    if (kind === Kind.Instruction) instructions.push(node);
    node = kind === Kind.Function || kind === Kind.Block ? tree.first(node) : tree.next(node);
  }
  return instructions;
}

export const accessKey = ({ space, kind, bits }: MemoryAccess): string => `${space} ${kind} ${bits}`;

const SPACE_ORDER = ["global", "generic", "shared", "shared::cluster", "local", "tmem", "const", "param"];
const KIND_ORDER = ["load", "store", "update", "mbarrier"];

const byPlaceAndWidth = (a: MemoryAccess, b: MemoryAccess): number =>
  SPACE_ORDER.indexOf(a.space) - SPACE_ORDER.indexOf(b.space) ||
  KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind) ||
  (b.bits ?? 0) - (a.bits ?? 0);

export function tallyOf(tree: Tree, definition: NodeId): Tally {
  const instructions = instructionsIn(tree, definition);
  const counts = new Map<Traits, number>();
  for (const instruction of instructions) {
    const traits = traitsOf(tree, instruction);
    counts.set(traits, (counts.get(traits) ?? 0) + 1);
  }
  const mix: Mix = {};
  const concerns: Tally["concerns"] = {};
  const accesses = new Map<string, MemoryAccess & { count: number }>();
  for (const [traits, count] of counts) {
    mix[traits.category] = (mix[traits.category] ?? 0) + count;
    for (const concern of traits.concerns) concerns[concern] = (concerns[concern] ?? 0) + count;
    for (const access of traits.accesses) {
      const key = accessKey(access);
      accesses.set(key, { ...access, count: (accesses.get(key)?.count ?? 0) + count });
    }
  }
  return { instructions: instructions.length, mix, accesses: [...accesses.values()].sort(byPlaceAndWidth), concerns };
}

export function instructionMix(tree: Tree, definition: NodeId): Mix {
  return tallyOf(tree, definition).mix;
}
