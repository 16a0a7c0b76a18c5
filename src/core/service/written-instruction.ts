import { repaired } from "../explain/swaps.ts";
import { bindRoles, Distance } from "../isa/binding.ts";
import type { Fit } from "../isa/fit.ts";
import { type Match, type Spelling, spell } from "../isa/spelling.ts";
import { mnemonicOf, operandsOf, splitMnemonic } from "../syntax/instruction.ts";
import { Kind } from "../syntax/kinds.ts";
import { NO_NODE, type NodeId } from "../syntax/tree.ts";
import { MOST_PARTS, spanIn } from "./mentions.ts";
import type { OutlineNode } from "./outline.ts";
import type { Span } from "./types.ts";

/** An instruction with the form that suits it best, however wrong or unfinished it is. */
export interface WrittenInstruction {
  readonly statement: OutlineNode;
  readonly guard: NodeId;
  /** The mnemonic as it stands in the text, and where each of its words does. */
  readonly mnemonic: Span & { text: string };
  readonly wordSpans: readonly Span[];
  readonly spelling: Spelling;
  readonly operands: readonly NodeId[];
  /** None for an unknown opcode. */
  readonly fit: Fit | undefined;
  /** The same as `fit` where the modifiers are right, and otherwise the nearest spelling that is. */
  readonly match: Match | undefined;
  /** The operand in each of `match.roles`. */
  readonly nodes: readonly NodeId[];
}

/** The start of an instruction whose operands do not parse yet. */
const UNFINISHED = /^(@!?[%\w$]+\s+)?([a-z]\w*(?:\.[\w:]+)*)/;

export function readInstruction(statement: OutlineNode): WrittenInstruction | undefined {
  const { tree } = statement.chunk;
  const { node } = statement.part;
  if (statement.kind === Kind.Instruction) {
    const mnemonic = mnemonicOf(tree, node);
    const guard = mnemonic === tree.first(node) ? NO_NODE : tree.first(node);
    const operands = operandsOf(tree, node).slice(0, MOST_PARTS);
    return read(statement, guard, tree.textOf(mnemonic), spanIn(statement, mnemonic).start, operands);
  }
  const [, guard = "", text] = (statement.kind === Kind.Unparsed && UNFINISHED.exec(tree.textOf(node))) || [];
  const unfinished = text ? read(statement, NO_NODE, text, statement.start + guard.length, []) : undefined;
  return unfinished?.fit && unfinished;
}

function read(statement: OutlineNode, guard: NodeId, text: string, start: number, operands: NodeId[]) {
  const { tree } = statement.chunk;
  const spelling = spell(text);
  const distanceOf = (match?: Match) =>
    match ? bindRoles(tree, operands, match.roles).distance : Distance.WrongCount ** 2;
  const candidates =
    spelling.matches.length > 0
      ? spelling.matches.map((match) => ({ fit: match, match }))
      : spelling.nearest.map((fit) => ({ fit, match: repaired(fit, spelling.words) }));
  const { fit, match } = candidates.sort((a, b) => distanceOf(a.match) - distanceOf(b.match)).at(0) ?? {};
  return {
    statement,
    guard,
    mnemonic: { text, start, end: start + text.length },
    wordSpans: splitMnemonic(text).map((word) => ({ start: start + word.start, end: start + word.end })),
    spelling,
    operands,
    fit,
    match,
    nodes: match ? bindRoles(tree, operands, match.roles).nodes : [],
  };
}
