// Which registers each instruction reads and writes, from the roles of its operands.
import { rankMatches } from "../../isa/binding.ts";
import type { Access, Operand } from "../../isa/operands.ts";
import { findSpecialRegister } from "../../isa/special-registers.ts";
import { DATA_TYPES, type TypeName } from "../../isa/types.ts";
import type { PtxSymbol } from "../../semantics/symbols.ts";
import { operandsOf } from "../../syntax/instruction.ts";
import { Kind } from "../../syntax/kinds.ts";
import { NO_NODE, type NodeId } from "../../syntax/tree.ts";
import { numberIn, ownerOf } from "./chunk-names.ts";
import { guardOf, type Step } from "./routine.ts";

export const enum Effect {
  Read = 1,
  Write = 2,
  /** None of the old value is left, as some may be after a guarded write or a write of one component. */
  Discard = 4,
}

export interface Register {
  readonly name: string;
  /** In 32-bit registers; 0 for a predicate. */
  size: number;
  /** Its size is a guess from how it is used. */
  readonly isUndeclared: boolean;
  /** It has a value from the start: it is a parameter, comes from outside a fragment, or is never written. */
  isInput: boolean;
  /** The caller reads it: a return value, or an output of inline asm. */
  readonly isResult: boolean;
  /** The instructions that name it, in order, and what each does to it. */
  readonly steps: number[];
  readonly effects: Effect[];
}

const EFFECTS: Record<Access, Effect> = {
  read: Effect.Read,
  write: Effect.Write | Effect.Discard,
  readWrite: Effect.Read | Effect.Write,
};

const sizeOf = (type: TypeName): number => (type === "pred" ? 0 : Math.ceil(DATA_TYPES[type].bits / 32));

/** Addresses in these spaces fit 32 bits, and compilers keep them so. */
const SMALL_SPACE = /^shared/;

export function registersIn(steps: readonly Step[]): Register[] {
  const collector = new Collector();
  for (const [index, step] of steps.entries()) collector.add(step, index);
  return collector.finish();
}

class Collector {
  private readonly byOwner = new Map<PtxSymbol | undefined, Map<string | number, Register>>();
  /** Undeclared names that have stood only where a variable may too. */
  private readonly doubtful = new Set<Register>();
  /** Undeclared names whose size an operand's type has told. */
  private readonly typed = new Set<Register>();
  private step!: Step;
  private index = 0;

  add(step: Step, index: number): void {
    this.step = step;
    this.index = index;
    const { tree } = step.names;
    if (guardOf(step) !== NO_NODE) this.note(guardOf(step), Effect.Read, undefined, 0);
    const [best] = rankMatches(tree, step.node, step.spelling);
    // An operand without a role may be read, for all that is known.
    for (const node of operandsOf(tree, step.node))
      this.visit(node, best?.match.roles[best.nodes.indexOf(node)]?.operand);
  }

  finish(): Register[] {
    const all = [...this.byOwner.values()].flatMap((registers) => [...registers.values()]);
    for (const register of all) register.isInput ||= !register.effects.some((effect) => effect & Effect.Write);
    return all.filter((register) => !this.doubtful.has(register));
  }

  private visit(node: NodeId, role: Operand | undefined, isElement = false): void {
    const { tree } = this.step.names;
    const kind = tree.kind(node);
    const effect = EFFECTS[role?.access ?? "read"] & (guardOf(this.step) === NO_NODE ? ~0 : ~Effect.Discard);
    const size = role?.types[0] && sizeOf(role.types[0]) * ((!isElement && role.length) || 1);
    if (role?.shape === "reference") return;
    if (kind === Kind.Name) return this.note(node, effect, role, size);

    const children = tree.children(node);
    if (kind === Kind.Vector || kind === Kind.Arguments) {
      for (const child of children) this.visit(child, role, true);
    } else if (kind === Kind.Pair) {
      this.visit(children[0], role);
      if (tree.kind(children[1]) === Kind.Name) this.note(children[1], effect, undefined, 0);
    } else if (kind === Kind.Address) {
      for (const [at, child] of children.entries()) this.visit(child, role?.parts[at]?.operand ?? role);
    } else if (kind === Kind.Select && tree.kind(children[0]) === Kind.Name) {
      const isComponent = !role?.selectors.includes(tree.textOf(children[1]).slice(1));
      this.note(children[0], isComponent ? effect & ~Effect.Discard : effect, role, size);
    } else {
      // The operator of `generic(a)` is no operand.
      for (const child of children.slice(kind === Kind.Apply ? 1 : 0)) this.visit(child, role, isElement);
    }
  }

  private note(node: NodeId, effect: Effect, role: Operand | undefined, size: number | undefined): void {
    const { names } = this.step;
    const symbol = names.symbolOf(node);
    const name = names.tree.textOf(node);
    const isDeclared = symbol !== undefined && symbol.kind !== "unknown";
    if (isDeclared ? symbol.kind !== "register" : findSpecialRegister(name)) return;

    const register = this.registerFor(name, symbol);
    if (register.isUndeclared) this.guess(register, role, size);
    const { steps, effects } = register;
    if (steps.at(-1) === this.index) {
      effects[effects.length - 1] |= effect;
    } else {
      steps.push(this.index);
      effects.push(effect);
    }
  }

  private registerFor(name: string, symbol: PtxSymbol | undefined): Register {
    const owner = ownerOf(symbol);
    const registers = this.byOwner.get(owner) ?? new Map<string | number, Register>();
    if (registers.size === 0) this.byOwner.set(owner, registers);
    const key = owner?.count === undefined ? name : numberIn(name);
    let register = registers.get(key);
    if (!register) {
      const storage = symbol?.storage;
      const size = storage ? sizeOf(storage.type) * (storage.vectorSize || 1) : 1;
      const isResult = symbol?.parameter === "return" || /^[=+]/.test(symbol?.binding?.constraint ?? "");
      const isInput = !owner || owner.parameter === "input";
      register = { name, size, isUndeclared: !storage, isInput, isResult, steps: [], effects: [] };
      registers.set(key, register);
      if (!storage && !name.startsWith("%")) this.doubtful.add(register);
    }
    return register;
  }

  /** The widest type counts, since `ld` and `cvt` take wider registers than they name. */
  private guess(register: Register, role: Operand | undefined, size: number | undefined): void {
    if (size === undefined) {
      if (role?.shape === "address" && !this.typed.has(register))
        register.size = SMALL_SPACE.test(role.space ?? "") ? 1 : 2;
      return;
    }
    register.size = this.typed.has(register) ? Math.max(register.size, size) : size;
    this.typed.add(register);
    const mayBeVariable =
      role && (role.variableSpaces.length > 0 || role.types.some((type) => DATA_TYPES[type].class === "opaque"));
    if (!mayBeVariable) this.doubtful.delete(register);
  }
}
