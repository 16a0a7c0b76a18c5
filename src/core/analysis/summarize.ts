import {
  alignmentOf,
  byteSize,
  directiveName,
  integerAt,
  type Parameter,
  signatureOf,
} from "../semantics/declarations.ts";
import { Kind } from "../syntax/kinds.ts";
import { memoize } from "../syntax/memo.ts";
import type { Module } from "../syntax/module.ts";
import type { NodeId, Tree } from "../syntax/tree.ts";
import { type Definition, definitionsIn } from "./definitions.ts";
import { type Tally, tallyOf } from "./mix.ts";
import { endToEnd, MemoryMap, type StaticMemory } from "./static-memory.ts";

export interface ParameterSummary {
  readonly name: string;
  /** Without dots: `u64`, `v4.f32`, `b8[24]`. */
  readonly type: string;
  readonly bytes: number;
  readonly alignment: number;
}

/** What a function's own text settles. */
interface OwnSummary extends Tally {
  readonly name: string;
  readonly isKernel: boolean;
  readonly parameters: readonly ParameterSummary[];
  /** With the padding between the parameters. */
  readonly parameterBytes: number;
  /** The directives after the parameters, with their numbers: `{ maxntid: [256, 1, 1] }`. */
  readonly launchBounds: Readonly<Record<string, readonly number[]>>;
  /** The functions that it calls by name. */
  readonly callees: readonly string[];
}

export interface FunctionSummary extends OwnSummary, StaticMemory {
  readonly start: number;
  readonly end: number;
  readonly line: number;
}

export interface ModuleSummary {
  readonly kernels: readonly FunctionSummary[];
  /** Device functions. */
  readonly functions: readonly FunctionSummary[];
}

function parameterSummary(parameter: Parameter): ParameterSummary {
  const { name, storage, dimensions } = parameter;
  const vector = storage.vectorSize ? `v${storage.vectorSize}.` : "";
  const type = vector + storage.type + dimensions.map((size) => `[${size ?? ""}]`).join("");
  return { name, type, bytes: byteSize(parameter), alignment: alignmentOf(storage) };
}

function launchBoundsOf(tree: Tree, definition: NodeId): Record<string, number[]> {
  const bounds: Record<string, number[]> = {};
  for (const node of tree.children(definition)) {
    const name = directiveName(tree, node);
    if (!name || name === "pragma") continue;
    const numbers = tree.children(node).filter((child) => tree.kind(child) === Kind.Integer);
    bounds[name] = numbers.map((number) => integerAt(tree, number));
  }
  return bounds;
}

const ownSummary = memoize(({ name, kind, tree, node, callees }: Definition): OwnSummary => {
  const parameters = signatureOf(tree, node)?.parameters.map(parameterSummary) ?? [];
  return {
    name,
    isKernel: kind === "kernel",
    parameters,
    parameterBytes: endToEnd(parameters),
    launchBounds: launchBoundsOf(tree, node),
    ...tallyOf(tree, node),
    callees,
  };
});

/** A function of one module. Its parts are worked out when they are first asked for. */
export class ListedFunction {
  private knownMemory: StaticMemory | undefined;

  constructor(
    readonly definition: Definition,
    /** What to add to an offset in the definition's tree. */
    readonly shift: number,
    private readonly measure: () => StaticMemory,
  ) {}

  get start(): number {
    return this.shift + this.definition.tree.start(this.definition.node);
  }

  get end(): number {
    return this.shift + this.definition.tree.end(this.definition.node);
  }

  get own(): OwnSummary {
    return ownSummary(this.definition);
  }

  get memory(): StaticMemory {
    this.knownMemory ??= this.measure();
    return this.knownMemory;
  }

  summarize(module: Module): FunctionSummary {
    const { start, end } = this;
    return { ...this.own, ...this.memory, start, end, line: module.position(start).line };
  }
}

/** Those with a body, in source order. */
export const functionsOf = memoize((module: Module): ListedFunction[] => {
  const definitions: Definition[] = [];
  const functions: ListedFunction[] = [];
  for (const [chunkIndex, chunk] of module.chunks.entries()) {
    for (const definition of definitionsIn(chunk)) {
      const index = definitions.push(definition) - 1;
      if (definition.kind !== "kernel" && definition.kind !== "function") continue;
      functions.push(new ListedFunction(definition, module.shiftOf(chunkIndex), () => memory.of(index)));
    }
  }
  const memory = new MemoryMap(definitions);
  return functions;
});

export function summarize(module: Module): ModuleSummary {
  const all = functionsOf(module).map((each) => each.summarize(module));
  return { kernels: all.filter(({ isKernel }) => isKernel), functions: all.filter(({ isKernel }) => !isKernel) };
}
