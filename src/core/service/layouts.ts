import { type Layout, layoutsOf, type Undrawn } from "../explain/layouts/index.ts";
import { Distance, rankMatches } from "../isa/binding.ts";
import { spell } from "../isa/spelling.ts";
import { evaluate } from "../semantics/constants.ts";
import { mnemonicOf } from "../syntax/instruction.ts";
import { Kind } from "../syntax/kinds.ts";
import { NO_NODE, type NodeId } from "../syntax/tree.ts";
import type { OutlineNode } from "./outline.ts";
import type { Span } from "./types.ts";

export type { Undrawn };

export interface Register {
  name: string;
  /** Absent where the operand has too few. */
  span?: Span;
}

export interface Picture extends Layout {
  registers: Register[];
  /** The operand that gives each row's address. */
  address?: string;
}

export interface Pictures {
  mnemonic: string;
  /** The selected operand's comes first. */
  pictures: (Picture | Undrawn)[];
  /** The role of that operand. */
  selected?: string;
}

const MAX_NAME_LENGTH = 40;

/** The matrices of the instruction that is, or holds, the selected node. Its operands may be unfinished. */
export function picturesOf(selected: OutlineNode): Pictures | undefined {
  const lineage = selected.lineage();
  const depth = lineage.findIndex(({ kind }) => kind === Kind.Instruction);
  if (depth < 0) return undefined;
  const { chunk, part, start } = lineage[depth];
  const { tree } = chunk;
  // Operands may still be missing, so their shapes say more about the form than their number does.
  const [best] = rankMatches(tree, part.node, spell(tree.textOf(mnemonicOf(tree, part.node)))).sort(
    (a, b) => (a.distance % Distance.WrongCount) - (b.distance % Distance.WrongCount),
  );
  if (!best) return undefined;
  const { match, nodes } = best;

  const shift = start - tree.start(part.node);
  const operandIn = (role: string) => nodes[match.roles.findIndex(({ name }) => name === role)] ?? NO_NODE;
  const nameOf = (node: NodeId) => tree.textOf(node).slice(0, MAX_NAME_LENGTH).replace(/\s+/g, " ");
  const elementsOf = (node: NodeId) => {
    if (node === NO_NODE) return [];
    return tree.kind(node) === Kind.Vector ? tree.siblings(tree.first(node), tree.next(node)) : [node];
  };

  function constantIn(role: string, index: number) {
    const node = elementsOf(operandIn(role)).at(index);
    const constant = node === undefined ? undefined : evaluate(tree, node);
    return constant?.kind === "integer" ? Number(constant.value) : undefined;
  }

  function registersOf({ role, registerCount }: Layout): Register[] {
    const operand = operandIn(role);
    const isVectorRegister = operand !== NO_NODE && tree.kind(operand) === Kind.Name && registerCount > 1;
    const elements = elementsOf(operand);
    return Array.from({ length: registerCount }, (_, index) => {
      const node = isVectorRegister ? operand : elements.at(index);
      if (node === undefined) return { name: `${role}[${index}]` };
      const suffix = !isVectorRegister ? "" : registerCount > 4 ? `[${index}]` : `.${"xyzw"[index]}`;
      return { name: nameOf(node) + suffix, span: { start: shift + tree.start(node), end: shift + tree.end(node) } };
    });
  }

  const [address] = elementsOf(operandIn("address")).map(nameOf);
  const pictures = layoutsOf(match, constantIn).map((layout) =>
    "reason" in layout ? layout : { ...layout, registers: registersOf(layout), address },
  );
  if (pictures.length === 0) return undefined;

  const role = match.roles[nodes.indexOf(lineage[depth + 1]?.part.node)]?.name.replace("Selector", "");
  pictures.sort((a, b) => Number(b.role === role) - Number(a.role === role));
  return { mnemonic: match.canonical, pictures, selected: role };
}
