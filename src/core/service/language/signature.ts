import { familyMeaning } from "../../isa/meanings/index.ts";
import type { Operand, OperandRole } from "../../isa/operands.ts";
import { type Match, spell } from "../../isa/spelling.ts";
import type { Module } from "../../syntax/module.ts";
import type { Span } from "../types.ts";
import { cursorAt, instructionBefore, openLists } from "./cursor.ts";
import { describeOperand, describeWhatFits, sentence } from "./explanations.ts";
import type { Signature } from "./types.ts";

/** By its first character. An empty operand can still become anything. */
function couldBe(written: string, { shape, allowsBraces, allowsArrayElement }: Operand, isFinished: boolean): boolean {
  if (written[0] === "[") return shape === "address" || shape === "tuple";
  if (written[0] === "{") return shape === "vector" || allowsBraces;
  if (written[0] === "(") return shape === "arguments" || shape === "value";
  if (shape === "address") return allowsArrayElement || !isFinished;
  return written === "" || (shape !== "arguments" && shape !== "tuple");
}

/** The indexes of the roles that the last of the written operands can have. Optional roles make them several. */
export function possibleRoles(roles: readonly OperandRole[], written: readonly string[]): number[] {
  let possible = [-1];
  for (const [position, text] of written.entries()) {
    const next = new Set<number>();
    for (const previous of possible) {
      for (let index = previous + 1; index < roles.length; index++) {
        if (couldBe(text, roles[index].operand, position < written.length - 1)) next.add(index);
        if (!roles[index].operand.isOptional) break;
      }
    }
    possible = [...next];
  }
  return possible;
}

function roleLabel({ name, operand }: OperandRole): string {
  const label = {
    value: name,
    reference: name,
    vector: `{${name} ×${operand.length}}`,
    address: `[${name}]`,
    tuple: `[${operand.parts.map(roleLabel).join(", ")}]`,
    arguments: `(${name})`,
  }[operand.shape];
  return label + { no: "", allowed: "{|p}", required: "|p" }[operand.predicate] + (operand.isOptional ? "?" : "");
}

/** `ld.global.v2.f32 {result ×2}, [address]`, and where each role stands in that. */
export function signatureLabel({ canonical, roles }: Match): { label: string; spans: Span[] } {
  let label = canonical;
  const spans = roles.map((role, index) => {
    const start = label.length + (index === 0 ? 1 : 2);
    label += (index === 0 ? " " : ", ") + roleLabel(role);
    return { start, end: label.length };
  });
  return { label, spans };
}

/** One for each form that the instruction at the cursor can still become. */
export function signaturesAt(module: Module, offset: number): Signature[] {
  const cursor = cursorAt(module, offset);
  const instruction = cursor && instructionBefore(cursor);
  if (instruction?.operands === undefined) return [];
  const [{ items }] = openLists(instruction.operands);
  return spell(instruction.mnemonic).matches.flatMap((match) => {
    const { form, roles } = match;
    const [active] = possibleRoles(roles, items);
    if (active === undefined) return [];
    const { label, spans } = signatureLabel(match);
    const operands = roles.map((role, index) => ({
      ...spans[index],
      about: `${describeOperand(form, role)} ${describeWhatFits(role)}`,
    }));
    return [{ label, about: sentence(familyMeaning(form).forms[form.name]), operands, active }];
  });
}
