import { SpellingCache } from "../isa/spelling.ts";
import type { Category } from "../isa/table.ts";
import { mnemonicOf } from "../syntax/instruction.ts";
import { Kind } from "../syntax/kinds.ts";
import type { NodeId, Tree } from "../syntax/tree.ts";

/** An opcode that the table lacks is `unknown`. */
export type MixCategory = Category | "unknown";
/** The number of instructions in each category that has any. */
export type Mix = Partial<Record<MixCategory, number>>;

const categories = new SpellingCache(
  ({ matches, nearest }): MixCategory => (matches[0] ?? nearest[0])?.form.category ?? "unknown",
);

export function instructionMix(tree: Tree, definition: NodeId): Mix {
  const mix: Mix = {};
  for (let node = definition; node < tree.next(definition); node = tree.first(node)) {
    if (tree.kind(node) !== Kind.Instruction) continue;
    const category = categories.get(tree, mnemonicOf(tree, node));
    mix[category] = (mix[category] ?? 0) + 1;
  }
  return mix;
}
