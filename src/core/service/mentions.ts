// The text of a statement's nodes, and what the names in them mean.
import type { Report } from "../check/report.ts";
import { describeSymbol } from "../check/wording.ts";
import { specialRegisterMeaning } from "../isa/meanings/special-registers.ts";
import { findSpecialRegister } from "../isa/special-registers.ts";
import { dimensionsOf } from "../semantics/declarations.ts";
import { asmOperandText, type PtxSymbol } from "../semantics/symbols.ts";
import { Kind } from "../syntax/kinds.ts";
import type { NodeId } from "../syntax/tree.ts";
import type { Mention } from "./anatomy-types.ts";
import type { OutlineNode } from "./outline.ts";
import type { Span } from "./types.ts";

/** Beyond these a statement is not real, and would only slow the page. */
export const MOST_PARTS = 40;
const LONGEST_PART = 4000;
const MOST_NODES = 1000;
const MOST_MENTIONS = 3;

/** Where a node of the statement's tree lies in the text. */
export function spanIn(statement: OutlineNode, node: NodeId): Span {
  const { tree } = statement.chunk;
  const shift = statement.start - tree.start(statement.part.node);
  return { start: tree.start(node) + shift, end: tree.end(node) + shift };
}

/** On one line, and cut short if it is huge. */
export function textIn({ chunk: { tree } }: OutlineNode, node: NodeId): string {
  const end = Math.min(tree.end(node), tree.start(node) + LONGEST_PART);
  const text = tree.text.slice(tree.start(node), end);
  const bare = tree.kind(node) === Kind.String ? text : text.replace(/\/\/.*|\/\*.*?\*\//g, "");
  return bare.replace(/\s+/g, " ").replace(/(?<=[({[]) | (?=[)}\],;])/g, "") + (end < tree.end(node) ? "…" : "");
}

/** One for each declaration that the node's names refer to, so that 128 registers of one `%f<N>` give one. */
export function mentionsIn(statement: OutlineNode, node: NodeId, report: Report): Mention[] {
  const { tree } = statement.chunk;
  const { references } = report.symbolsIn(statement.chunkIndex);
  const mentions = new Map<unknown, Mention>();
  for (let at = node, seen = 0; at < tree.next(node) && seen < MOST_NODES; at = tree.first(at), seen++) {
    if (tree.kind(at) !== Kind.Name) continue;
    const name = tree.textOf(at);
    const symbol = references.get(at);
    const special = symbol ? symbol.special : findSpecialRegister(name);
    if (special) {
      mentions.set(special, { name, what: specialRegisterMeaning(special).summary, reference: special.name });
    } else if (symbol?.binding) {
      mentions.set(symbol, { name, what: `\`${asmOperandText(symbol.binding)}\`` });
    } else if (symbol?.tree && symbol.kind !== "unknown") {
      const start = report.offsetOf(symbol);
      const declared = { start, end: start + symbol.name.length, line: report.module.position(start).line };
      if (!mentions.has(start)) mentions.set(start, { name, what: declarationOf(symbol), declared });
    }
  }
  return [...mentions.values()].slice(0, MOST_MENTIONS);
}

function declarationOf(symbol: PtxSymbol): string {
  const { storage, tree, node } = symbol;
  if (!storage || !tree) return describeSymbol(symbol);
  const dimensions = dimensionsOf(tree, node).map((size) => `[${size ?? ""}]`);
  return `\`.${storage.space}${storage.vectorSize ? ` .v${storage.vectorSize}` : ""} .${storage.type}${dimensions.join("")}\``;
}
