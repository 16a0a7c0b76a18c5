import { Decoder } from "../core/nodes/decode.ts";
import type { Node } from "../core/nodes/nodes.ts";
import type { Module } from "../core/syntax/module.ts";
import { paint, printable } from "./terminal.ts";

const EXCERPT_LENGTH = 100;
const UNLISTED = new Set(["kind", "start", "end", "text", "blankLineBefore"]);

/** What `toJSON` gives, a node or a field on each line, made a statement at a time. */
export function* treeLines(name: string, module: Module): Iterable<string> {
  const decoder = new Decoder();
  yield `module ${printable(name)}\n`;
  for (const { tree, firstNode, endNode } of module.chunks) {
    for (const node of tree.siblings(firstNode, endNode)) {
      const lines: string[] = [];
      addLines(lines, tree.text, "  ", undefined, decoder.decode(tree, node, 0));
      yield* lines;
    }
  }
}

function addLines(lines: string[], text: string, indent: string, field: string | undefined, value: unknown): void {
  if (value === undefined || value === null || value === false) return;
  if (Array.isArray(value)) {
    for (const item of value) addLines(lines, text, indent, undefined, item);
    return;
  }
  const head = field ? `${indent}${paint("dim", `${field}:`)} ` : indent;
  if (typeof value !== "object") {
    lines.push(`${head}${printable(String(value))}\n`);
    return;
  }
  // An instruction's slots and operands are no nodes, and stand directly under it.
  const isNode = "start" in value && "kind" in value && typeof value.start === "number";
  if (isNode) lines.push(`${head}${paint("cyan", (value as Node).kind)}${excerpt(text, value as Node)}\n`);
  const inner = isNode ? `${indent}  ` : indent;
  const fields = Object.entries(value).filter(([key]) => !isNode || !UNLISTED.has(key));
  // Plain fields come first, so that a long list does not part them from their node.
  for (const [key, item] of fields) if (typeof item !== "object") addLines(lines, text, inner, key, item);
  for (const [key, item] of fields) if (typeof item === "object") addLines(lines, text, inner, key, item);
}

function excerpt(text: string, node: Node): string {
  if (node.kind === "block") return "";
  if (node.kind === "function") return ` ${printable(node.name)}`;
  const { start = 0, end = 0 } = node;
  const bound = "text" in node ? end : Math.min(end, start + EXCERPT_LENGTH);
  return ` ${printable(text.slice(start, bound).replace(/\s+/g, " "))}${bound < end ? "…" : ""}`;
}
