// What a summary wants to know of one instruction, all of it read off the table.
import { bindRoles, rankMatches } from "../isa/binding.ts";
import type { Access, Operand, OperandRole } from "../isa/operands.ts";
import { type Match, type Spelling, SpellingCache } from "../isa/spelling.ts";
import type { Category } from "../isa/table.ts";
import { DATA_TYPES } from "../isa/types.ts";
import { evaluate } from "../semantics/constants.ts";
import { mnemonicOf, operandsOf } from "../syntax/instruction.ts";
import { NO_NODE, type NodeId, type Tree } from "../syntax/tree.ts";

/** An opcode that the table lacks is `unknown`. */
export type MixCategory = Category | "unknown";

/** What is often there by accident, and slow. */
export type Concern = "localMemory" | "f64" | "integerDivision" | "call";

export interface MemoryAccess {
  /** `generic` where the instruction names none. `shared::cta` is `shared`. */
  readonly space: string;
  /** An `update` both reads and writes, as an atomic does. */
  readonly kind: "load" | "store" | "update" | "mbarrier";
  /** What one thread moves. Absent where a register or a descriptor decides. */
  readonly bits?: number;
}

export interface Traits {
  readonly category: MixCategory;
  readonly accesses: readonly MemoryAccess[];
  readonly concerns: readonly Concern[];
}

const KINDS = { read: "load", write: "store", readWrite: "update" } as const satisfies Record<Access, string>;
const MBARRIER_BITS = 64;
/** The roles that hold what is loaded or stored, and the one that gives a copy's bytes. */
const DATA_ROLES = ["result", "value"];
const SIZE_ROLE = "size";

/** `wmma` names its data after the matrix. */
const isFragment = (name: string, { shape }: Operand) => shape === "vector" && name.length === 1;

function dataBits(roles: readonly OperandRole[]): number | undefined {
  const data = roles.find(({ name, operand }) => DATA_ROLES.includes(name) || isFragment(name, operand))?.operand;
  return data && DATA_TYPES[data.types[0]].bits * (data.length || 1);
}

function accessesOf(roles: readonly OperandRole[], bits: number | undefined): MemoryAccess[] {
  return roles.flatMap(({ name, operand }): MemoryAccess[] => {
    if (!operand.memoryAccess) return [];
    const space = operand.space?.replace(/(::(?!cluster)|\[).*/, "") ?? "generic";
    if (name === "barrier") return [{ space, kind: "mbarrier", bits: MBARRIER_BITS }];
    return [{ space, kind: KINDS[operand.memoryAccess], ...(bits && { bits }) }];
  });
}

/** Loading, moving or selecting a double does not use the f64 unit. */
function computesInDoubles({ form, roles }: Match): boolean {
  const doubles = roles.filter(({ operand }) => operand.types[0] === "f64");
  if (doubles.length === 0) return false;
  if (form.category === "comparison") return doubles.every(({ operand }) => operand.access === "read");
  if (form.category === "matrix") return !roles.some(({ operand }) => operand.memoryAccess);
  return form.category === "arithmetic" || form.category === "conversion" || form.category === "atomic";
}

function describe(match: Match, bits: number | undefined): Traits {
  const { category, family, declaration } = match.form;
  const accesses = accessesOf(match.roles, bits);
  const concerns: Concern[] = [];
  if (declaration.trait === "stackAllocation" || accesses.some(({ space }) => space === "local")) {
    concerns.push("localMemory");
  }
  if (computesInDoubles(match)) concerns.push("f64");
  if (declaration.trait === "integerDivision") concerns.push("integerDivision");
  if (family.flow === "call") concerns.push("call");
  return { category, accesses, concerns };
}

const isSizedByOperand = ({ roles }: Match) =>
  roles.some(({ name }) => name === SIZE_ROLE) && roles.some(({ operand }) => operand.memoryAccess);

function copiedBits(tree: Tree, instruction: NodeId, { roles }: Match): number | undefined {
  const { nodes } = bindRoles(tree, operandsOf(tree, instruction), roles);
  const size = nodes[roles.findIndex(({ name }) => name === SIZE_ROLE)];
  const bytes = size === NO_NODE ? undefined : evaluate(tree, size);
  return bytes?.kind === "integer" ? 8 * Number(bytes.value) : undefined;
}

/** Nearly every spelling settles its traits alone. The others need a look at the operands. */
function readerFor(spelling: Spelling): (tree: Tree, instruction: NodeId) => Traits {
  const { matches, nearest } = spelling;
  const [first = { category: nearest[0]?.form.category ?? "unknown", accesses: [], concerns: [] }, ...others] =
    matches.map((match) => describe(match, dataBits(match.roles)));
  const agree = others.every((other) => JSON.stringify(other) === JSON.stringify(first));
  if (agree && !matches.some(isSizedByOperand)) return () => first;
  return (tree, instruction) => {
    const [{ match }] = rankMatches(tree, instruction, spelling);
    return describe(match, isSizedByOperand(match) ? copiedBits(tree, instruction, match) : dataBits(match.roles));
  };
}

const readers = new SpellingCache(readerFor);

export function traitsOf(tree: Tree, instruction: NodeId): Traits {
  return readers.get(tree, mnemonicOf(tree, instruction))(tree, instruction);
}
