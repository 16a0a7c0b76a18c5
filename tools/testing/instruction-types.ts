// A test that the type check runs: nothing here is called.
import { expectTypeOf } from "vitest";
import type { Address, Index, Instruction, InstructionOf, Select } from "../../src/core/index.ts";

export function narrowing(instruction: Instruction): void {
  if (instruction.family === null) {
    expectTypeOf(instruction.mnemonic).toEqualTypeOf<string>();
  } else if (instruction.family === "redux.sync") {
    expectTypeOf(instruction).toEqualTypeOf<InstructionOf<"redux.sync">>();
    expectTypeOf(instruction.form).toEqualTypeOf<"arithmetic" | "bitwise" | "float">();
    expectTypeOf<keyof typeof instruction.operands>().toEqualTypeOf<"result" | "value" | "mask">();
    // @ts-expect-error only the float form has this slot
    instruction.slots.abs;
    if (instruction.form === "float") {
      expectTypeOf(instruction.slots.op).toEqualTypeOf<"min" | "max">();
      expectTypeOf(instruction.slots.abs).toEqualTypeOf<boolean>();
    }
  } else if (instruction.family === "mbarrier.arrive" && instruction.form === "local") {
    expectTypeOf(instruction.slots.scope).toEqualTypeOf<"cta" | "cluster" | undefined>();
    expectTypeOf(instruction.operands.barrier).toEqualTypeOf<Address | Index | Select>();
    expectTypeOf(instruction.operands.count).toBeNullable();
  }
}

type Resolved = Exclude<Instruction, { family: null }>;

/** The families in which a declaration lost its literal types on the way, through a shared factory, say. */
type Widened<Each> = Each extends Resolved
  ? string extends
      | Each["family"]
      | Each["form"]
      | keyof Each["slots"]
      | keyof Each["operands"]
      | Each["slots"][keyof Each["slots"]]
    ? Each["family"]
    : never
  : never;

export const widened: Record<Widened<Resolved>, never> = {};
