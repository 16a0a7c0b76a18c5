import type { Needs } from "./gates.ts";
import { DATA_TYPES, type RegisterType, registersFor, type TypeName, type TypeSet, typeSetOf } from "./types.ts";
import type { ValueSet } from "./values.ts";

export type Access = "read" | "write" | "readWrite";

/** What an operand is written as: `a`, `{a, b}`, `[a]`, `[a, {x, y}]`, `(a, b)`, or a name that is no value. */
export type OperandShape = "value" | "vector" | "address" | "tuple" | "arguments" | "reference";

export type VariableSpace = "global" | "shared" | "local" | "const" | "param";
/** An `exactFloat` has the operand's width, and so has the float of `integerOrFloat`. */
export type Literals = "none" | "integer" | "float" | "exactFloat" | "integerOrFloat";

/** What ptxas takes in most operands, but not in all. */
export type Leniency =
  /** `_` in a written vector. */
  | "sink"
  /** A special register in a vector or as an address. */
  | "special"
  /** `%v.x` */
  | "component"
  /** `%r1+1` */
  | "offset"
  /** A vector register for a whole vector. */
  | "vectorRegister"
  /** Predicates in a vector of 32-bit elements. */
  | "predicate"
  /** Integer registers in a vector of floats. */
  | "integerAsFloat";

/** What a `reference` names. A `signature` is a `.callprototype` or a `.calltargets` list. */
export type Referent = "label" | "branchTargets" | "function" | "signature";

/** One role in a form, for one choice of modifiers. Each method gives a changed copy. */
export class Operand<Shape extends OperandShape = OperandShape> {
  /** The first is the operand's type; the others are accepted too. */
  readonly types: readonly TypeName[] = [];
  readonly registers: TypeSet = 0;
  /** The registers that are a complete operand by their name alone. */
  plainRegisters: TypeSet = 0;
  readonly literals: Literals = "none";
  readonly values: ValueSet | undefined = undefined;
  /** The number of elements of a vector. */
  readonly length: number = 0;
  readonly allowsLonger: boolean = false;
  readonly startsWithIndex: boolean = false;
  readonly elementValues: readonly (ValueSet | undefined)[] = [];
  readonly documentedValues: ValueSet | undefined = undefined;
  readonly refusals: readonly Leniency[] = [];
  readonly typing: "fixed" | "instruction" | undefined = undefined;
  readonly selectorDescription: string | undefined = undefined;
  readonly isOptional: boolean = false;
  readonly presenceNeeds: Needs = undefined;
  readonly sink: "no" | "allowed" | "required" = "no";
  readonly sinkNeeds: Needs = undefined;
  readonly predicate: "no" | "allowed" | "required" = "no";
  readonly selectors: readonly string[] = [];
  readonly needsSelector: boolean = false;
  readonly allowsNot: boolean = false;
  readonly allowsMinus: boolean = false;
  readonly allowsBraces: boolean = false;
  readonly allowsSpecialRegister: boolean = false;
  readonly allowsFunction: boolean = false;
  readonly allowsArrayElement: boolean = false;
  readonly allowsAbsolute: boolean = false;
  /** The values that ptxas takes for an address without brackets, although the manual does not. */
  readonly unbracketed: readonly Operand[] | undefined = undefined;
  /** The spaces whose variables may stand here, for their address. */
  readonly variableSpaces: readonly VariableSpace[] = [];
  /** The state space of an address as the instruction names it; none is generic. */
  readonly space: string | undefined = undefined;
  /** What the instruction does to the memory at an address. */
  readonly memoryAccess: Access | undefined = undefined;
  readonly parts: readonly OperandRole[] = [];
  readonly referent: Referent | undefined = undefined;

  constructor(
    readonly shape: Shape,
    readonly access: Access,
  ) {}

  with<Next extends OperandShape = Shape>(changes: Partial<Operand<Next>>): Operand<Next> {
    const copy: Operand = Object.assign(new Operand(this.shape, this.access), this, changes);
    const needsMore = copy.needsSelector || copy.sink === "required" || copy.predicate === "required";
    copy.plainRegisters = copy.shape === "value" && !needsMore ? copy.registers : 0;
    return copy as Operand<Next>;
  }

  /** `{a, b, …}` or a vector register. Without a length the operand stays scalar. */
  vector(length: number): Operand<"vector">;
  vector(length: number | undefined): Operand<"vector" | Shape>;
  vector(length: number | undefined): Operand {
    return length === undefined ? this : this.with({ shape: "vector", length });
  }

  /** Accepts these types too. An opaque type (`texref`) accepts a variable of it. */
  or(...types: TypeName[]): Operand<Shape> {
    const registers = types.reduce((set, type) => set | registersFor(type, false), this.registers);
    return this.with({ types: [...this.types, ...types], registers });
  }

  /** Wider registers will do, as for `ld`, `st` and `cvt`. */
  orWider(): Operand<Shape> {
    return this.with({ registers: this.types.reduce((set, type) => set | registersFor(type, true), 0) });
  }

  /** Replaces the usual rule for which registers fit. */
  inRegisters(...types: RegisterType[]): Operand<Shape> {
    return this.with({ registers: typeSetOf(...types) });
  }

  /** Replaces the usual rule for which literals fit. */
  withLiterals(literals: Literals): Operand<Shape> {
    return this.with({ literals });
  }

  registerOnly(): Operand<Shape> {
    return this.withLiterals("none");
  }

  /** Limits the value, where it is a constant. */
  within(values: ValueSet): Operand<Shape> {
    return this.with({ values });
  }

  /** A result may be `_`. For a vector that is read, its elements may be, as those of a written one always may. */
  orSink(needs?: Needs): Operand<Shape> {
    return this.with({ sink: "allowed", sinkNeeds: needs });
  }

  sinkOnly(): Operand<Shape> {
    return this.with({ sink: "required" });
  }

  /** `d|p`: a predicate is written too. */
  withPredicate(predicate: "allowed" | "required"): Operand<Shape> {
    return this.with({ predicate });
  }

  /** `a.b0`, `[a].unified`; written without their dots. `description` stands for a list too long to show. */
  withSelector(
    selectors: readonly string[],
    presence: "allowed" | "required" = "allowed",
    description?: string,
  ): Operand<Shape> {
    return this.with({ selectors, needsSelector: presence === "required", selectorDescription: description });
  }

  /** A vector of 2 or 4 will do where fewer are needed, and so will a lone register. */
  orLonger(): Operand<Shape> {
    return this.with({ allowsLonger: true });
  }

  /** The vector's first element is a 32-bit integer, whatever the type of the others. */
  withIndex(): Operand<Shape> {
    return this.with({ startsWithIndex: true });
  }

  /** Limits each element of a vector, where it is a constant. */
  eachWithin(...elementValues: (ValueSet | undefined)[]): Operand<Shape> {
    return this.with({ elementValues });
  }

  /** The manual's limits, which ptxas does not enforce: other constants get a warning. */
  usuallyWithin(documentedValues: ValueSet): Operand<Shape> {
    return this.with({ documentedValues });
  }

  refusing(...leniencies: Leniency[]): Operand<Shape> {
    return this.with({ refusals: [...this.refusals, ...leniencies] });
  }

  /**
   * ptxas is lax about an operand whose type follows the `instruction`'s, and strict about one of a `fixed` type.
   * Unless this says otherwise, a type follows the instruction's where the mnemonic names it.
   */
  typed(typing: "fixed" | "instruction"): Operand<Shape> {
    return this.with({ typing });
  }

  /** `-a` */
  orMinus(): Operand<Shape> {
    return this.with({ allowsMinus: true });
  }

  /** A scalar may be written `{a}`. */
  orBraced(): Operand<Shape> {
    return this.with({ allowsBraces: true });
  }

  orSpecialRegister(): Operand<Shape> {
    return this.with({ allowsSpecialRegister: true });
  }

  /** A variable of these spaces, perhaps with an offset or an index, stands for its address. */
  orVariable(...spaces: VariableSpace[]): Operand<Shape> {
    return this.with({ variableSpaces: spaces });
  }

  /** An address may be written `array[1]`, without brackets around it. */
  orArrayElement(): Operand<Shape> {
    return this.with({ allowsArrayElement: true });
  }

  /** An address may be a number, which otherwise only a `.local` one may. */
  orAbsolute(): Operand<Shape> {
    return this.with({ allowsAbsolute: true });
  }

  /** ptxas overlooks missing brackets around a variable, or around one of these values. */
  orUnbracketed(...values: Operand[]): Operand<Shape> {
    return this.with({ unbracketed: values });
  }

  /** A function's name stands for its address. */
  orFunction(): Operand<Shape> {
    return this.with({ allowsFunction: true });
  }
}

export interface OperandRole {
  readonly name: string;
  readonly operand: Operand;
}

/** Roles in the order of writing. A role that these modifiers do not have is left out by a false value. */
export type Operands = Readonly<Record<string, Operand | false | "" | undefined>>;

export function listRoles(operands: Operands): OperandRole[] {
  return Object.entries(operands).flatMap(([name, operand]) => (operand ? [{ name, operand }] : []));
}

function usualLiterals(type: TypeName): Literals {
  if (type === "b32" || type === "b64") return "integerOrFloat";
  if (type === "f32" || type === "f64") return "float";
  return ["bits", "integer", "predicate"].includes(DATA_TYPES[type].class) ? "integer" : "none";
}

/** A register or a literal. A predicate may be negated with `!`. */
export function reads(type: TypeName): Operand<"value"> {
  return new Operand("value", "read").or(type).with({ literals: usualLiterals(type), allowsNot: type === "pred" });
}

export function writes(type: TypeName): Operand<"value"> {
  return new Operand("value", "write").or(type);
}

/** Read and then written, as an accumulator is. */
export function updates(type: TypeName): Operand<"value"> {
  return new Operand("value", "readWrite").or(type);
}

/** Known when the module is assembled: a literal or a constant expression. */
export function constant(type: TypeName, values?: ValueSet): Operand<"value"> {
  return reads(type).with({ registers: 0, values, allowsNot: false });
}

/** May be left out. `needs` applies when it is written. */
export function optional<Shape extends OperandShape>(
  operand: Operand<Shape>,
  needs?: Needs,
): Operand<Shape> | undefined {
  return operand.with({ isOptional: true, presenceNeeds: needs });
}

const ADDRESS_REGISTERS = typeSetOf("b8", "b16", "b32", "b64", "u8", "u16", "u32", "u64", "s8", "s16", "s32", "s64");

/** `shared` for `shared::cta`: the space as declarations name it. */
export function spaceOfVariables(modifier: string): VariableSpace {
  return modifier.replace(/(::|\[).*/, "") as VariableSpace;
}

function addressWith(memoryAccess: Access | undefined) {
  /**
   * `[a]` or `[a+4]` in a state space. Where the space is left out, the address is generic and may
   * name a variable of `genericSpaces`.
   */
  return (
    space: string | undefined,
    genericSpaces: VariableSpace[] = ["global", "shared", "local"],
  ): Operand<"address"> => {
    const variableSpaces = space ? [spaceOfVariables(space)] : genericSpaces;
    return new Operand("address", "read").with({ space, memoryAccess, variableSpaces, registers: ADDRESS_REGISTERS });
  };
}

export const loadsFrom = addressWith("read");
export const storesTo = addressWith("write");
export const modifies = addressWith("readWrite");
/** An address whose memory the instruction neither loads nor stores, as in a prefetch. */
export const pointsTo = addressWith(undefined);

/** `[texture, {x, y}]` */
export function tuple(parts: Operands): Operand<"tuple"> {
  return new Operand("tuple", "read").with({ parts: listRoles(parts) });
}

export function names(referent: Referent): Operand<"reference"> {
  return new Operand("reference", "read").with({ referent });
}

/** The parenthesised arguments or results of a call. */
export function callList(access: Access): Operand<"arguments"> {
  return new Operand("arguments", access);
}
