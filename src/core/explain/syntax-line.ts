import { listNeeds } from "../isa/gates.ts";
import type { Operand } from "../isa/operands.ts";
import type { Form, NamedSlot } from "../isa/table.ts";
import { gatesOf, isDocumented } from "./availability.ts";
import { documentedModifiers, rolesOf, samplesOf } from "./forms.ts";

/** A piece of a form's syntax, as a manual writes it: `{…}` is optional. */
export interface SyntaxPiece {
  /** A `slot` stands for one of several modifiers; a `modifier` is written as it stands. A directive is one `statement`. */
  kind: "opcode" | "modifier" | "slot" | "operand" | "statement";
  text: string;
  /** The slot or the role. */
  name: string;
  /** The instruction at hand has it. */
  isLit?: boolean;
}

export function syntaxOf(form: Form): SyntaxPiece[] {
  const sampleCount = samplesOf(form).length;
  let isFirst = true;
  const operands = rolesOf(form).flatMap(({ name, uses }): SyntaxPiece[] => {
    const [{ role }] = uses;
    if (!isDocumented(gatesOf(listNeeds(role.operand.presenceNeeds)))) return [];
    const isOptional = uses.length < sampleCount || uses.some((use) => use.role.operand.isOptional);
    const shape = operandSyntax(name, role.operand);
    const text = isFirst ? (isOptional ? ` {${shape},}` : ` ${shape}`) : isOptional ? `{, ${shape}}` : `, ${shape}`;
    isFirst &&= isOptional;
    return [{ kind: "operand", text, name }];
  });
  const last = operands.at(-1);
  if (last && isFirst) last.text = last.text.replace(/,}$/, "}");
  return [{ kind: "opcode", text: form.opcode, name: form.name }, ...form.slots.flatMap(slotSyntax), ...operands];
}

function slotSyntax(named: NamedSlot): SyntaxPiece[] {
  const { name, slot } = named;
  const modifiers = documentedModifiers(named);
  if (modifiers.length === 0) return [];
  const word = `.${modifiers.length === 1 ? modifiers[0] : name}`;
  const text = slot.presence === "required" ? word : `{${word}}`;
  return [{ kind: modifiers.length === 1 ? "modifier" : "slot", text, name }];
}

function operandSyntax(name: string, operand: Operand): string {
  if (operand.sink === "required") return "_";
  if (operand.shape === "address") return `[${name}]`;
  if (operand.shape === "arguments") return `(${name})`;
  if (operand.shape === "tuple") {
    const parts = operand.parts.map((part, i) =>
      part.operand.isOptional ? `{, ${part.name}}` : `${i > 0 ? ", " : ""}${part.name}`,
    );
    return `[${parts.join("")}]`;
  }
  const sign = operand.allowsMinus ? "{-}" : operand.allowsNot ? "{!}" : "";
  const selector = operand.selectors.length === 0 ? "" : operand.needsSelector ? ".selector" : "{.selector}";
  return sign + name + selector + { no: "", allowed: "{|p}", required: "|p" }[operand.predicate];
}
