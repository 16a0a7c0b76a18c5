// The variables that a function reaches, and the room that they take.
import { type Definition, rangeOf, type Variable } from "./definitions.ts";

export interface StaticMemory {
  readonly sharedBytes: number;
  readonly localBytes: number;
  readonly constantBytes: number;
  /** The launch adds to `sharedBytes`. */
  readonly usesDynamicShared: boolean;
  /** Those behind the three sizes, in the order of their declarations. */
  readonly variables: readonly Variable[];
}

const COUNTED_SPACES = ["shared", "local", "const"];
const LEAST_DYNAMIC_ALIGNMENT = 16;

export const alignUp = (offset: number, alignment: number): number => Math.ceil(offset / alignment) * alignment;

export const endToEnd = (variables: readonly Pick<Variable, "bytes" | "alignment">[]): number =>
  variables.reduce((end, { bytes, alignment }) => alignUp(end, alignment) + bytes, 0);

export class MemoryMap {
  private readonly indexes = new Map<string, number>();
  private readonly edges: (readonly number[])[] = [];
  private addressTaken: readonly number[] | undefined;
  /** Dynamic shared memory starts at a multiple of this, in every kernel of a module that declares any. */
  private readonly dynamicAlignment: number = 1;

  constructor(private readonly definitions: readonly Definition[]) {
    for (const [index, { name, variables }] of definitions.entries()) {
      this.indexes.set(name, index);
      for (const { isDynamic, alignment } of variables) {
        if (isDynamic) this.dynamicAlignment = Math.max(this.dynamicAlignment, alignment, LEAST_DYNAMIC_ALIGNMENT);
      }
    }
  }

  of(index: number): StaticMemory {
    const reached = this.reachedFrom(index);
    const variables = reached.flatMap((each) => each.variables).filter(({ space }) => COUNTED_SPACES.includes(space));
    const unused = new Set(reached.flatMap((each) => each.unused));
    // ptxas puts linked variables first. It keeps those that a function never names, last, the kernel's before the rest.
    const ownUnused = new Set(this.definitions[index].unused);
    const rank = (variable: Variable) => {
      if (variable.isLinked) return 0;
      if (!unused.has(variable)) return 1;
      return ownUnused.has(variable) ? 2 : 3;
    };
    const placed = variables.filter(({ isDynamic }) => !isDynamic).sort((a, b) => rank(a) - rank(b));
    const bytesIn = (space: string) => endToEnd(placed.filter((variable) => variable.space === space));
    return {
      sharedBytes: alignUp(bytesIn("shared"), this.dynamicAlignment),
      localBytes: bytesIn("local"),
      constantBytes: bytesIn("const"),
      usesDynamicShared: variables.some(({ isDynamic }) => isDynamic),
      variables,
    };
  }

  /** Only those with variables, in source order. */
  private reachedFrom(root: number): Definition[] {
    const reached = new Set([root]);
    // A set's iteration reaches what is added on the way.
    for (const index of reached) for (const next of this.edgesFrom(index)) reached.add(next);
    const holders = [...reached].filter((index) => this.definitions[index].variables.length > 0);
    return holders.sort((a, b) => a - b).map((index) => this.definitions[index]);
  }

  private edgesFrom(index: number): readonly number[] {
    const { callees, mentions, callsIndirectly } = this.definitions[index];
    this.edges[index] ??= [...this.find([...callees, ...mentions]), ...(callsIndirectly ? this.pointerTargets() : [])];
    return this.edges[index];
  }

  /** A call through a pointer may reach any function whose address is taken. */
  private pointerTargets(): readonly number[] {
    this.addressTaken ??= this.find([...new Set(this.definitions.flatMap(({ mentions }) => mentions))]).filter(
      (index) => this.definitions[index].kind !== "variable",
    );
    return this.addressTaken;
  }

  /** A kernel that is named is launched, with memory of its own. */
  private find(names: readonly string[]): number[] {
    return names
      .flatMap((name) => this.indexes.get(name) ?? this.indexes.get(rangeOf(name)) ?? [])
      .filter((index) => this.definitions[index].kind !== "kernel");
  }
}
