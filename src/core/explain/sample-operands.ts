import type { Operand, OperandRole } from "../isa/operands.ts";
import { DATA_TYPES, type RegisterType, typesIn } from "../isa/types.ts";

/** The names that nvcc would give, with some for the types that it never declares. */
export const REGISTER_STEMS: Readonly<Partial<Record<RegisterType, string>>> = {
  ...{ pred: "%p", b8: "%rc", b16: "%rs", b32: "%r", b64: "%rd", b128: "%rq", f16: "%h", f16x2: "%hh", f32: "%f" },
  ...{ f64: "%fd", u8: "%ub", u16: "%us", u32: "%u", u64: "%ud", s8: "%sb", s16: "%ss", s32: "%s", s64: "%sd" },
};

/** Everything but a register that a sample may name. */
export const SAMPLE_NAMES = {
  ...{ texref: "my_texture", samplerref: "my_sampler", surfref: "my_surface" },
  ...{ param: "my_param", kernelParam: "in_param" },
  ...{ label: "done", branchTargets: "cases", function: "helper", signature: "prototype" },
};

/** Writes plain operands for roles, each register a new one. */
export class SampleOperands {
  /** How many registers of each type have been named; their numbers count from 1. */
  readonly used = new Map<RegisterType, number>();

  /** `includes` decides on each optional role. */
  constructor(private readonly includes: (role: OperandRole) => boolean = () => false) {}

  list(roles: readonly OperandRole[]): { role: OperandRole; text: string }[] {
    return roles
      .filter((role) => !role.operand.isOptional || this.includes(role))
      .map((role) => ({ role, text: this.of(role.operand) }));
  }

  private of(operand: Operand): string {
    if (operand.sink === "required") return "_";
    const selector = operand.needsSelector ? `.${operand.selectors[0]}` : "";
    return this.bare(operand) + selector + (operand.predicate === "required" ? `|${this.register("pred")}` : "");
  }

  private bare(operand: Operand): string {
    switch (operand.shape) {
      case "value":
        return this.scalar(operand);
      case "vector":
        return `{${Array.from({ length: operand.length }, (_, i) => this.element(operand, i)).join(", ")}}`;
      case "address":
        return `[${this.base(operand)}]`;
      case "tuple":
        return `[${this.list(operand.parts)
          .map(({ text }) => text)
          .join(", ")}]`;
      case "arguments":
        return "()";
      case "reference":
        return SAMPLE_NAMES[operand.referent ?? "label"];
    }
  }

  private element(operand: Operand, index: number): string {
    if (index === 0 && operand.startsWithIndex) return this.register("b32");
    const values = operand.elementValues[index];
    return values ? String(values.examples[0]) : this.scalar(operand);
  }

  private base({ space, registers, memoryAccess }: Operand): string {
    if (space?.startsWith("param")) {
      return space === "param::entry" || !memoryAccess ? SAMPLE_NAMES.kernelParam : SAMPLE_NAMES.param;
    }
    const isNarrow = space?.startsWith("shared") || !typesIn(registers).includes("b64");
    return this.register(isNarrow ? "b32" : "b64");
  }

  private scalar({ types, registers, literals, values }: Operand): string {
    const opaque = types.find((type) => DATA_TYPES[type].class === "opaque");
    if (opaque) return SAMPLE_NAMES[opaque as "texref"];
    if (registers === 0) {
      const value = values?.examples[0] ?? 1;
      if (literals === "exactFloat") return "0f3F800000";
      return literals === "float" ? value.toFixed(1) : String(value);
    }
    const fitting = typesIn(registers);
    const preferred = [/^f(32|64)$|^pred$/.test(types[0]) && types[0], `b${DATA_TYPES[types[0]].bits}`];
    return this.register(
      preferred.find((type): type is RegisterType => fitting.includes(type as RegisterType)) ?? fitting[0],
    );
  }

  private register(type: RegisterType): string {
    const number = (this.used.get(type) ?? 0) + 1;
    this.used.set(type, number);
    return `${REGISTER_STEMS[type]}${number}`;
  }
}
