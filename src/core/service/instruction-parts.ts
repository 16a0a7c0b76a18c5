import { resolve } from "../isa/binding.ts";
import type { Operand } from "../isa/operands.ts";
import type { Spelling } from "../isa/spelling.ts";
import { mnemonicOf, operandsOf, splitMnemonic } from "../syntax/instruction.ts";
import { NO_NODE, type NodeId, type Tree } from "../syntax/tree.ts";
import type { Span } from "./types.ts";

/** A child as the outline shows it. Offsets count in the flat tree's text. */
export interface Child {
  /** For a piece of a mnemonic, the mnemonic. */
  node: NodeId;
  /** Its field, slot or role. */
  name?: string;
  piece?: Piece;
  operand?: Operand;
}

/** The flat tree keeps a mnemonic as one leaf; the outline shows what it is made of. */
export interface Piece extends Span {
  role: "opcode" | "form" | "modifier";
  text: string;
  /** Where it stands in the printed mnemonic, whose modifiers may have moved. */
  printed: Span;
}

/** The guard, the opcode, the form, the filled slots in canonical order, and the operands by role. */
export function instructionParts(tree: Tree, instruction: NodeId, spelling?: Spelling): Child[] {
  const mnemonic = mnemonicOf(tree, instruction);
  const words = splitMnemonic(tree.textOf(mnemonic));
  const resolved = resolve(tree, instruction, spelling);
  const parts: Child[] = mnemonic === tree.first(instruction) ? [] : [{ node: tree.first(instruction) }];

  let printedEnd = 0;
  function addWords(name: string, first: number, last = first) {
    const role = first === 0 ? "opcode" : "modifier";
    const dotted = words.slice(first, last + 1).map(({ text }) => `.${text}`);
    const text = dotted.join("").slice(first === 0 ? 1 : 0);
    const printed = { start: printedEnd, end: printedEnd + text.length };
    printedEnd = printed.end;
    const base = tree.start(mnemonic);
    const piece = { role, text, printed, start: base + words[first].start, end: base + words[last].end } as const;
    parts.push({ node: mnemonic, name, piece });
    return piece;
  }

  if (!resolved) {
    for (let word = 0; word < words.length; word++) addWords(word === 0 ? "opcode" : "modifier", word);
    return parts.concat(operandsOf(tree, instruction).map((node) => ({ node })));
  }

  const { form, wordOfSlot, roles } = resolved.match;
  const opcode = addWords("opcode", 0, form.opcodeWords.length - 1);
  parts.push({ node: mnemonic, name: "form", piece: { ...opcode, role: "form", text: form.name } });
  for (const [index, { name }] of form.slots.entries()) if (wordOfSlot[index] >= 0) addWords(name, wordOfSlot[index]);
  for (const [index, node] of resolved.nodes.entries()) if (node !== NO_NODE) parts.push({ node, ...roles[index] });
  return parts;
}
