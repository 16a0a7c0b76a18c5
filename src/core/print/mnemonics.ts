import { resolve } from "../isa/binding.ts";
import { type Match, type Spelling, SpellingCache } from "../isa/spelling.ts";
import type { NodeId, Tree } from "../syntax/tree.ts";
import { Word } from "./sinks.ts";

interface Printed {
  readonly spelling: Spelling;
  readonly asWritten: Word;
  /** Empty for nearly every spelling, which then prints without a look at its operands. */
  readonly reordered: ReadonlyMap<Match, Word>;
}

/** Gives each instruction its mnemonic in the order of its form. */
export class Mnemonics {
  private readonly cache = new SpellingCache<Printed>((spelling) => {
    const outOfOrder = spelling.matches.filter(({ canonical }) => canonical !== spelling.text);
    const reordered = new Map(outOfOrder.map((match) => [match, new Word(match.canonical)]));
    return { spelling, asWritten: new Word(spelling.text), reordered };
  });

  of(tree: Tree, instruction: NodeId, mnemonic: NodeId): Word {
    const { spelling, asWritten, reordered } = this.cache.get(tree, mnemonic);
    if (reordered.size === 0) return asWritten;
    const resolved = resolve(tree, instruction, spelling);
    return (resolved && reordered.get(resolved.match)) ?? asWritten;
  }
}
