// The chosen function of the Kernels tab, and the way from each of its bars to the instructions behind it.
import { accessKey, instructionsIn } from "../analysis/mix.ts";
import { type FunctionSummary, functionsOf, type ListedFunction } from "../analysis/summarize.ts";
import { type Concern, type MemoryAccess, type MixCategory, type Traits, traitsOf } from "../analysis/traits.ts";
import { CATEGORY_TITLES } from "../explain/reference-index.ts";
import type { Module } from "../syntax/module.ts";
import { spanNear } from "./locate.ts";
import type { Span } from "./types.ts";

/** Names some of a function's instructions: a category, a kind of access or a concern. */
export type InstructionGroup = `${"category" | "access" | "concern"}:${string}`;

export interface Bar {
  group: InstructionGroup;
  title: string;
  count: number;
}

export interface KernelDetail {
  /** Its lists of parameters, variables and callees are cut short; `omitted` says by how many. */
  summary: FunctionSummary;
  omitted: Record<"parameters" | "variables" | "callees", number>;
  mix: Bar[];
  accesses: Bar[];
  concerns: (Bar & { concern: Concern })[];
  /** Where the selection stands in the group that was asked about. `index` counts from 1, and is 0 outside it. */
  place?: { index: number; total: number };
}

const MOST_LISTED = 100;
const CONCERN_TITLES: Record<Concern, string> = {
  localMemory: "Local memory",
  f64: "f64 arithmetic",
  integerDivision: "Integer division",
  call: "Calls",
};

/** The function around the selection, or else the next one, or else the last. */
export function functionNear(module: Module, { start }: Span): ListedFunction | undefined {
  return spanNear(functionsOf(module), start);
}

function isIn(group: InstructionGroup, { category, accesses, concerns }: Traits): boolean {
  return (
    group === `category:${category}` ||
    accesses.some((access) => group === `access:${accessKey(access)}`) ||
    concerns.some((concern) => group === `concern:${concern}`)
  );
}

function membersOf({ definition: { tree, node }, shift }: ListedFunction, group: InstructionGroup): Span[] {
  return instructionsIn(tree, node)
    .filter((instruction) => isIn(group, traitsOf(tree, instruction)))
    .map((instruction) => ({ start: shift + tree.start(instruction), end: shift + tree.end(instruction) }));
}

const holds = (member: Span, { start }: Span) => member.start <= start && start < member.end;

/** The group's instruction after or before the selection. It wraps around within the function. */
export function stepInGroup(module: Module, selection: Span, group: InstructionGroup, step: 1 | -1): Span | undefined {
  const listed = functionNear(module, selection);
  const members = listed ? membersOf(listed, group) : [];
  return step > 0
    ? (members.find(({ start }) => start > selection.start) ?? members[0])
    : (members.findLast(({ end }) => end <= selection.start) ?? members.at(-1));
}

function accessTitle({ space, kind, bits }: MemoryAccess): string {
  if (!bits || kind === "mbarrier") return `${space} ${kind}`;
  // Past the widest vector it is a copy, and people count those in bytes.
  return `${space} ${kind}, ${bits > 256 ? `${bits / 8} B` : `${bits}-bit`}`;
}

export function kernelDetail(module: Module, selection: Span, group?: InstructionGroup): KernelDetail | undefined {
  const listed = functionNear(module, selection);
  if (!listed) return undefined;
  const summary = listed.summarize(module);
  const { parameters, variables, callees } = summary;
  const cut = <Item>(list: readonly Item[]) => list.slice(0, MOST_LISTED);
  const rest = ({ length }: readonly unknown[]) => Math.max(0, length - MOST_LISTED);
  const members = group && membersOf(listed, group);
  const mix = Object.entries(summary.mix) as [MixCategory, number][];
  return {
    summary: { ...summary, parameters: cut(parameters), variables: cut(variables), callees: cut(callees) },
    omitted: { parameters: rest(parameters), variables: rest(variables), callees: rest(callees) },
    mix: mix
      .sort(([, a], [, b]) => b - a)
      .map(([category, count]) => ({
        group: `category:${category}`,
        title: category === "unknown" ? "Unknown" : CATEGORY_TITLES[category],
        count,
      })),
    accesses: summary.accesses.map((access) => ({
      group: `access:${accessKey(access)}`,
      title: accessTitle(access),
      count: access.count,
    })),
    concerns: (Object.entries(CONCERN_TITLES) as [Concern, string][]).flatMap(([concern, title]) => {
      const count = summary.concerns[concern];
      return count ? [{ group: `concern:${concern}` as const, concern, title, count }] : [];
    }),
    place: members && { index: members.findIndex((member) => holds(member, selection)) + 1, total: members.length },
  };
}
