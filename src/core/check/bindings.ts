// The operands of inline asm: names that the host language declares.
import { Distance, resolve } from "../isa/binding.ts";
import type { OperandRole } from "../isa/operands.ts";
import { type AsmOperand, asmOperandText, PtxSymbol } from "../semantics/symbols.ts";
import type { Chunk } from "../syntax/chunks.ts";
import { mnemonicOf } from "../syntax/instruction.ts";
import { Kind } from "../syntax/kinds.ts";
import { NO_NODE, type NodeId } from "../syntax/tree.ts";
import type { Context } from "./context.ts";
import type { Finding } from "./findings.ts";
import { capitalized, counted, describeRole, describeWanted, quoted } from "./wording.ts";

const OPERAND_NAME = /(?<![\w$%])[%$]\d+\b/g;

/** An immediate is `unknown` to the other rules, since its value is; this file checks where it stands. */
export function boundSymbols(bindings: readonly AsmOperand[]): Map<string, PtxSymbol> {
  const symbols = bindings.map((binding) => {
    const { type } = binding;
    const isRegister = type !== undefined && type !== "immediate";
    const symbol = new PtxSymbol(isRegister ? "register" : "unknown", undefined, NO_NODE, NO_NODE);
    symbol.binding = binding;
    if (isRegister) symbol.withStorage({ linkage: undefined, space: "reg", type, vectorSize: 0, alignment: undefined });
    return [binding.name, symbol] as const;
  });
  return new Map(symbols);
}

/** Runs after the other rules, adds its own, and makes every finding name the host's operand. */
export function checkBindings(c: Context, { tree, firstNode, endNode }: Chunk): void {
  c.findings = c.findings.filter(
    ({ code, start, end }) => code !== "bad-constant" || c.bound.get(tree.text.slice(start, end))?.kind !== "unknown",
  );
  for (let node = firstNode; node < endNode; node = tree.first(node)) {
    if (tree.kind(node) === Kind.Instruction) checkUses(c, node);
    else if (tree.kind(node) === Kind.Name && /^[%$]\d+$/.test(tree.textOf(node)) && !bindingAt(c, node)) {
      const operands = counted(c.bound.size, "operand");
      c.error("undeclared", node, `There is no ${quoted(tree.textOf(node))}: the asm statement has ${operands}.`);
    }
  }
  c.findings = c.findings.map((finding) => namingOperand(c, finding));
}

const bindingAt = (c: Context, node: NodeId): AsmOperand | undefined =>
  c.tree.kind(node) === Kind.Name ? c.bound.get(c.tree.textOf(node))?.binding : undefined;

function checkUses(c: Context, instruction: NodeId): void {
  const { tree } = c;
  const guard = tree.child(instruction, Kind.Guard);
  if (guard !== NO_NODE && bindingAt(c, tree.first(guard))?.type === "immediate") {
    c.error("operand-kind", tree.first(guard), "A guard takes a `.pred` register, not a constant.");
  }
  const resolved = resolve(tree, instruction);
  if (!resolved || resolved.distance >= Distance.WrongCount) return;
  c.mnemonic = tree.textOf(mnemonicOf(tree, instruction));
  for (const [i, node] of resolved.nodes.entries()) {
    if (node === NO_NODE) continue;
    const role = resolved.match.roles[i];
    const isGroup = tree.kind(node) === Kind.Vector || tree.kind(node) === Kind.Pair;
    for (const name of isGroup ? tree.children(node) : [node]) checkUse(c, name, role, isGroup);
  }
}

function checkUse(c: Context, name: NodeId, role: OperandRole, isElement: boolean): void {
  const binding = bindingAt(c, name);
  if (!binding) return;
  const { access, literals, values } = role.operand;
  const subject = capitalized(describeRole(role, c.mnemonic));
  if (binding.type !== "immediate") {
    if (access === "read" || /^[=+\d]/.test(binding.constraint)) return;
    const message = `${subject} is written, but the compiler takes an input to be unchanged. Make it an output, with \`=\` or \`+\`.`;
    c.warn("asm-input-written", name, message);
  } else if (access !== "read") {
    c.error("operand-kind", name, `${subject} is written, so it cannot be a constant.`);
  } else if (!isElement && literals !== "integer" && literals !== "integerOrFloat" && binding.constraint === "n") {
    c.error("operand-kind", name, `${subject} takes ${describeWanted(role.operand)}, not an integer constant.`);
  } else if (!isElement && /^(?:[1-9]\d*|0|0x[\da-f]+)$/i.test(binding.expression)) {
    if (values?.has(Number(binding.expression)) !== false) return;
    c.error("operand-value", name, `${subject} must be ${values.description}.`);
  }
}

function namingOperand(c: Context, finding: Finding): Finding {
  const { message, start, end } = finding;
  if (typeof message !== "string") return finding;
  const names = new Set(`${c.tree.text.slice(start, end)} ${message}`.match(OPERAND_NAME));
  const sentences = [...names].slice(0, 2).flatMap((name) => {
    const binding = c.bound.get(name)?.binding;
    return binding ? `\`${name}\` is \`${asmOperandText(binding)}\`.` : [];
  });
  return { ...finding, message: [message, ...sentences].join(" ") };
}
