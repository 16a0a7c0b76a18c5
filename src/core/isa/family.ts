import type { Needs } from "./gates.ts";
import type { Operands } from "./operands.ts";
import type { Slot } from "./slots.ts";
import type { RegisterType } from "./types.ts";

export type Slots = Readonly<Record<string, Slot>>;
export type SlotValues = Readonly<Record<string, string | boolean | undefined>>;
export type ValuesOf<S extends Slots> = { readonly [Name in keyof S]: S[Name]["valueType"] };

/** A broken rule. `culprit` is the modifier or the operand role to underline. */
export interface Fault {
  readonly culprit: string | undefined;
  readonly message: string;
}

export function fault(culprit: string | undefined, message: string): Fault {
  return { culprit, message };
}

type OrNone<T> = T | false | "" | undefined;

/** What a rule can know about a written operand. */
export interface OperandFacts {
  /** Its value, where it is a constant. */
  readonly value?: number;
  /** Its declared type, where it is a register, a variable or an address based on one. */
  readonly type?: RegisterType;
  /** The state space of the register (`reg`) or variable that it names. */
  readonly space?: string;
  readonly selector?: string;
  /** The number of elements between its braces, brackets or parentheses. */
  readonly length?: number;
  /** The parts of a tuple, by role. */
  readonly parts?: Readonly<Record<string, OperandFacts | undefined>>;
  readonly isSink: boolean;
  readonly hasMinus: boolean;
  readonly hasPredicate: boolean;
  readonly hasOffset: boolean;
}

/** Gates that depend on how an operand is written. `what` completes "… needs PTX ISA 8.7", as "The value 13". */
export interface OperandNeeds {
  readonly role: string;
  readonly what: string;
  readonly needs: Needs;
}

export function operandNeeds(role: string, what: string, needs: Needs): OperandNeeds {
  return { role, what, needs };
}

/** One line of the manual's syntax block. Each function is given the modifiers, by slot, and runs once per spelling. */
export interface FormDeclaration<S extends Slots = Slots, O extends Operands = Operands> {
  /** The fixed dotted name before the slots, where it is not the family's. */
  readonly opcode?: string;
  /** In canonical order. */
  readonly slots?: S;
  operands?(modifiers: ValuesOf<S>): O;
  readonly needs?: Needs;
  /** A cost that the operands do not show. */
  readonly trait?: "integerDivision" | "stackAllocation";
  /** Gates on combinations of modifiers. */
  needsFor?(modifiers: ValuesOf<S>): Needs;
  /** Modifiers that mean nothing here, but that ptxas lets pass. */
  readonly ignores?: readonly string[];
  /** Combinations of modifiers that ptxas refuses. */
  rules?(modifiers: ValuesOf<S>): readonly OrNone<Fault>[];
  /** A warning about a spelling that only some toolkits refuse. */
  caution?(modifiers: ValuesOf<S>, module: ModuleFacts): OrNone<Fault>;
  /** Rules that look at the operands. They run for each instruction, once its operands are sound one by one. */
  operandRules?(
    operands: { readonly [Role in keyof O]?: OperandFacts },
    modifiers: ValuesOf<S>,
    module: ModuleFacts,
  ): readonly OrNone<Fault | OperandNeeds>[];
}

/** What a rule can know about the module around an instruction. In a fragment, any of it may be unknown. */
export interface ModuleFacts {
  readonly addressSize: 32 | 64 | undefined;
  readonly textureMode: "unified" | "independent" | undefined;
}

type Nothing = Record<never, never>;

/** Only infers the types of the slots and operands, for the functions beside them and for library users. */
export function form<S extends Slots = Nothing, O extends Operands = Nothing>(
  declaration: FormDeclaration<S, O>,
): NoInfer<FormDeclaration<S, O>> {
  return declaration;
}

/** Where control goes after an instruction, if not to the next one. */
export type Flow = "branch" | "call" | "return" | "exit";

// biome-ignore lint/suspicious/noExplicitAny: each form has slots and operands of its own
export type Forms = Readonly<Record<string, FormDeclaration<any, any>>>;

export interface Family<Name extends string = string, F extends Forms = Forms> {
  readonly name: Name;
  /** The fixed dotted name that ptxas knows the forms by, where it is not `name`: `redux` for `redux.sync`. */
  readonly opcode?: string;
  readonly needs?: Needs;
  readonly ignores?: readonly string[];
  readonly flow?: Flow;
  /** Forms that take the same modifiers must differ in the number or the shapes of their operands. */
  readonly forms: F;
}

export function family<const Name extends string, F extends Forms>(
  name: Name,
  declaration: Omit<Family<Name, F>, "name">,
): Family<Name, F> {
  return { name, ...declaration };
}
