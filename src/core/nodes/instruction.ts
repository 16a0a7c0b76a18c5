import type { Family, FormDeclaration } from "../isa/family.ts";
import type { Operand } from "../isa/operands.ts";
import type { KnownFamily } from "../isa/table.ts";
import type {
  Address,
  Arguments,
  Expression,
  Guard,
  Index,
  Name,
  Pair,
  Select,
  Sink,
  StatementBase,
  Vector,
} from "./nodes.ts";

interface InstructionBase extends StatementBase<"instruction"> {
  guard?: Guard;
}

/** An instruction that matches no form: an unknown opcode, or modifiers or operands that do not fit. */
export interface UnresolvedInstruction extends InstructionBase {
  family: null;
  form: null;
  /** With its modifiers as written, such as `future.op.u32`. */
  mnemonic: string;
  operands: (Expression | Arguments)[];
}

export interface ResolvedInstruction<FamilyName = string, FormName = string, Slots = AnySlots, Operands = AnyOperands>
  extends InstructionBase {
  family: FamilyName;
  form: FormName;
  /** The modifier in each slot, without its dot; for a flag, whether it is there. */
  slots: Slots;
  /** The operand in each role. */
  operands: Operands;
}

type AnySlots = Record<string, string | boolean | undefined>;
type AnyOperands = Record<string, Expression | Arguments | undefined>;

interface NodeOfShape {
  value: Exclude<Expression, Address>;
  vector: Vector | Name | Pair | Select | Sink;
  address: Address | Index | Select;
  tuple: Address | Select;
  arguments: Arguments;
  reference: Name | Pair | Select;
}

type NodeOf<Role> = Role extends Operand<infer Shape> ? NodeOfShape[Shape] : undefined;

/** Makes the keys that may be undefined optional, and shows the result as one object type. */
type WithOptionals<T> = { [Key in keyof T as undefined extends T[Key] ? never : Key]: T[Key] } & {
  [Key in keyof T as undefined extends T[Key] ? Key : never]?: T[Key];
} extends infer Joined
  ? { [Key in keyof Joined]: Joined[Key] }
  : never;

type InstructionOfForm<FamilyName, FormName, Declaration> =
  Declaration extends FormDeclaration<infer Slots, infer Roles>
    ? ResolvedInstruction<
        FamilyName,
        FormName,
        WithOptionals<{ -readonly [Slot in keyof Slots]: Slots[Slot]["valueType"] }>,
        WithOptionals<{ -readonly [Role in keyof Roles]: NodeOf<Roles[Role]> }>
      >
    : never;

type InstructionOfFamily<F> = F extends Family
  ? { [Form in keyof F["forms"]]: InstructionOfForm<F["name"], Form, F["forms"][Form]> }[keyof F["forms"]]
  : never;

/** Narrow on `family`, then on `form`, to type `slots` and `operands`. */
export type Instruction = InstructionOfFamily<KnownFamily> | UnresolvedInstruction;

export type FamilyName = KnownFamily["name"];
export type InstructionOf<Name extends FamilyName> = InstructionOfFamily<Extract<KnownFamily, { name: Name }>>;
