import { CONSTANT_BANKS } from "../syntax/keywords.ts";
import { type Needs, removed, since } from "./gates.ts";
import type { RegisterType } from "./types.ts";

/**
 * Where a directive may stand: at the top level, in a function's body, between the parameters and the body of an
 * `.entry` or of a `.func` (or at the end of a prototype), or as a qualifier within a declaration.
 */
export type Place = "module" | "body" | "kernelHeader" | "functionHeader" | "declaration";

export interface Directive {
  /** As written, with its dot. */
  readonly name: string;
  readonly places: readonly Place[];
  /** `{…}` is optional. */
  readonly syntax: string;
  readonly needs?: Needs;
  /** The most arguments that it takes, where a list is limited. */
  readonly maxArguments?: number;
}

/** The name is the syntax line's first directive. */
function at(places: Place[], syntax: string, details: Pick<Directive, "needs" | "maxArguments"> = {}): Directive {
  return { name: /[.@]\S+?(?=[\s({;]|$)/.exec(syntax)?.[0] as string, places, syntax, ...details };
}

const clusters = since("7.8", "sm_90");
const indirectCalls = since("2.1", "sm_20");
const preserving = { needs: since("9.0", "sm_80"), maxArguments: 1 };
const noBanks = removed("2.2", { advice: "Write plain `.const`." });

export const DIRECTIVES: readonly Directive[] = [
  at(["module"], ".version major.minor", { maxArguments: 1 }),
  at(["module", "body"], ".target architecture{, option…}"),
  at(["module"], ".address_size 64", { needs: since("2.3"), maxArguments: 1 }),

  at(["module"], ".entry name{(parameters)} {directives} { body }"),
  at(["module", "body"], ".func {(results)} name{(parameters)} {directives} { body }"),
  at(["module", "body"], ".alias alias, function;", { needs: since("6.3", "sm_30"), maxArguments: 2 }),

  at(["body"], "name: .branchtargets label, …;", { needs: since("6.0", "sm_30") }),
  at(["body"], "name: .calltargets function, …;", { needs: indirectCalls }),
  at(["body"], "name: .callprototype {(results)} _ {(parameters)} {directives};", { needs: indirectCalls }),

  at(["kernelHeader"], ".maxnreg count", { needs: since("1.3"), maxArguments: 1 }),
  at(["kernelHeader"], ".maxntid x{, y{, z}}", { needs: since("1.3"), maxArguments: 3 }),
  at(["kernelHeader"], ".reqntid x{, y{, z}}", { needs: since("2.1"), maxArguments: 3 }),
  at(["kernelHeader"], ".minnctapersm count", { needs: since("2.0"), maxArguments: 1 }),
  at(["kernelHeader"], ".maxnctapersm count", {
    needs: [since("1.3"), removed("2.1", { advice: "Write `.minnctapersm`." })],
    maxArguments: 1,
  }),
  at(["kernelHeader"], ".reqnctapercluster x{, y{, z}}", { needs: clusters, maxArguments: 3 }),
  at(["kernelHeader"], ".explicitcluster", { needs: clusters }),
  at(["kernelHeader"], ".maxclusterrank count", { needs: clusters, maxArguments: 1 }),
  at(["kernelHeader"], ".blocksareclusters", { needs: since("9.0", "sm_90") }),
  at(["functionHeader"], ".noreturn", { needs: since("6.4", "sm_30") }),
  at(["functionHeader"], ".abi_preserve count", preserving),
  at(["functionHeader"], ".abi_preserve_control count", preserving),
  at(["module", "body", "kernelHeader"], '.pragma "text", …;', { needs: since("2.0") }),

  at(["module"], '.file index "path"{, timestamp, size}'),
  at(["body"], ".loc file line column{, function_name label, inlined_at file line column}"),
  at(["module"], ".section .name { data }", { needs: since("2.0") }),
  at(["module"], "@@DWARF data", { needs: removed("2.0", { advice: "Write a `.section`." }) }),

  at(["declaration"], ".visible declaration"),
  at(["declaration"], ".extern declaration"),
  at(["declaration"], ".weak declaration", { needs: since("3.1") }),
  at(["declaration"], ".common .global .type name;", { needs: since("5.0") }),

  at(["declaration"], ".reg .type name{<count>}, …;"),
  at(["declaration"], ".param .type name{[size]}"),
  at(["declaration"], ".global .type name{[size]} {= value};"),
  at(["declaration"], ".const .type name{[size]} {= value};"),
  at(["declaration"], ".shared .type name{[size]};"),
  at(["declaration"], ".local .type name{[size]};"),
  at(["declaration"], ".tex .u64 name;", { needs: removed("1.5", { advice: "Declare a `.global .texref`." }) }),
  ...CONSTANT_BANKS.map((bank, index) =>
    at(["declaration"], `.${bank} .type name[];`, { needs: [index > 0 && since("1.5"), noBanks] }),
  ),

  at(["declaration"], ".align bytes"),
  at(["declaration"], ".attribute(attribute, …)", { needs: since("4.0") }),
  at(["declaration"], ".ptr {.space} {.align bytes}", { needs: since("2.2") }),
  at(["declaration"], ".v2 .type"),
  at(["declaration"], ".v4 .type"),
];

const byKeyword = new Map(DIRECTIVES.map((directive) => [directive.name.replace(/^\./, ""), directive]));

/** By its name without the dot, as a keyword has it. */
export function findDirective(keyword: string): Directive | undefined {
  return byKeyword.get(keyword);
}

const opaque = since("1.5");

/** The gates on declaring something of a type. */
export const TYPE_NEEDS: Readonly<Partial<Record<RegisterType, Needs>>> = {
  b128: since("8.3", "sm_70"),
  f16x2: since("4.2", "sm_53"),
  texref: opaque,
  samplerref: opaque,
  surfref: opaque,
};

/** The words that may follow the architecture in `.target`. */
export const TARGET_OPTIONS: ReadonlyMap<string, Needs> = new Map([
  ["texmode_unified", undefined],
  ["texmode_independent", since("1.5")],
  ["debug", since("3.0")],
  ["map_f64_to_f32", undefined],
]);

/** What `.attribute(…)` may hold. */
export const ATTRIBUTES: ReadonlyMap<string, { syntax: string; argumentCount: number; needs: Needs }> = new Map([
  [".managed", { syntax: ".managed", argumentCount: 0, needs: since("4.0", "sm_30") }],
  [".unified", { syntax: ".unified(uuid1, uuid2)", argumentCount: 2, needs: since("8.0", "sm_90") }],
]);

/** The first words of the documented `.pragma` strings. In a function, ptxas passes over any other. */
export const PRAGMAS: ReadonlyMap<string, { only?: "body" | "kernelBody"; needs?: Needs }> = new Map([
  ["nounroll", {}],
  ["used_bytes_mask", { only: "body", needs: since("8.3", "sm_50") }],
  ["enable_smem_spilling", { only: "kernelBody", needs: since("8.7", "sm_75") }],
  ["frequency", { only: "body", needs: since("9.0") }],
]);
