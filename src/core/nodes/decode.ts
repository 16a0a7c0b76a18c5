import { resolve } from "../isa/binding.ts";
import { SpellingCache } from "../isa/spelling.ts";
import { mnemonicOf, operandsOf } from "../syntax/instruction.ts";
import { Kind } from "../syntax/kinds.ts";
import { assertModule, type Module } from "../syntax/module.ts";
import { FLAG_NAMES, forEachField, SHAPES } from "../syntax/shapes.ts";
import { NO_NODE, type NodeId, type Tree } from "../syntax/tree.ts";
import type { Instruction } from "./instruction.ts";
import type { ModuleNode, Node, Statement } from "./nodes.ts";

type Fields = Record<string, unknown>;

/** Makes typed nodes from the flat tree. */
export class Decoder {
  private readonly spellings = new SpellingCache((spelling) => spelling);

  /** `shift` is added to every offset: see `Module.shiftOf`. */
  decode(tree: Tree, node: NodeId, shift: number): Node {
    const kind = tree.kind(node);
    const { name, fields } = SHAPES[kind];
    const start = tree.start(node) + shift;
    const end = tree.end(node) + shift;
    const result: Fields =
      fields.length > 0 ? { kind: name, start, end } : { kind: name, start, end, text: tree.textOf(node) };
    for (const [flag, flagName] of FLAG_NAMES) if (tree.has(node, flag)) result[flagName] = true;

    if (kind === Kind.Instruction) {
      this.addInstructionFields(result, tree, node, shift);
    } else if (fields.length > 0) {
      for (const field of fields) if (field.count === "many") result[field.name] = [];
      forEachField(tree, node, (field, child) => {
        const value = field.isPlain ? tree.textOf(child).replace(/^\./, "") : this.decode(tree, child, shift);
        if (field.count === "many") (result[field.name] as unknown[]).push(value);
        else result[field.name] = value;
      });
    }
    return result as never;
  }

  private addInstructionFields(result: Fields, tree: Tree, node: NodeId, shift: number): void {
    const mnemonic = mnemonicOf(tree, node);
    const spelling = this.spellings.get(tree, mnemonic);
    const resolved = resolve(tree, node, spelling);
    if (mnemonic !== tree.first(node)) result.guard = this.decode(tree, tree.first(node), shift);
    result.family = resolved?.match.form.family.name ?? null;
    result.form = resolved?.match.form.name ?? null;
    if (!resolved) {
      result.mnemonic = spelling.text;
      result.operands = operandsOf(tree, node).map((operand) => this.decode(tree, operand, shift));
      return;
    }
    const operands: Fields = {};
    resolved.nodes.forEach((operand, i) => {
      if (operand !== NO_NODE) operands[resolved.match.roles[i].name] = this.decode(tree, operand, shift);
    });
    result.slots = { ...resolved.match.values };
    result.operands = operands;
  }
}

/** The whole tree as plain data. */
export function toJSON(module: Module): ModuleNode {
  assertModule(module);
  const decoder = new Decoder();
  const statements = module.chunks.flatMap(({ tree, firstNode, endNode }, index) =>
    tree.siblings(firstNode, endNode).map((node) => decoder.decode(tree, node, module.shiftOf(index)) as Statement),
  );
  return { kind: "module", start: 0, end: module.length, statements };
}

/** Every instruction in source order, each made when it is asked for. */
export function* instructions(module: Module): Iterable<Instruction> {
  assertModule(module);
  const decoder = new Decoder();
  for (const [index, { tree, firstNode, endNode }] of module.chunks.entries()) {
    for (let node = firstNode; node < endNode; node = tree.first(node)) {
      if (tree.kind(node) === Kind.Instruction) yield decoder.decode(tree, node, module.shiftOf(index)) as Instruction;
    }
  }
}
