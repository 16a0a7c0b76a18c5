// A half-typed statement seldom parses. The tree tells where it starts and what it stands in; the rest is read from its text.
import { hasBody } from "../../semantics/declarations.ts";
import { Flag, Kind } from "../../syntax/kinds.ts";
import type { Module } from "../../syntax/module.ts";
import { NO_NODE, type NodeId, type Tree } from "../../syntax/tree.ts";
import { textBetween } from "./site.ts";

export interface Cursor {
  /** The statement up to the cursor, with its comments blanked. After a function's header, that header too. */
  readonly before: string;
  /** The rest of the line. */
  readonly after: string;
  readonly place: "module" | "body" | "section";
  /** Where to ask for the names in scope: a chunk, and an offset in its tree. */
  readonly chunkIndex: number;
  readonly scopeOffset: number;
}

/** No instruction is longer, and in a longer initialiser there is nothing to offer. */
const LONGEST_STATEMENT = 50_000;
const LONGEST_LINE = 500;
const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"[^"\n]*"?/g;
const IS_OPEN = /^\/\/|^\/\*(?![\s\S]*\*\/$)|^"[^"]*$/;
export const FUNCTION_HEADER = /^(?:\.\w+\s+)?\.(entry|func)\s/;

/** Nothing inside a comment or a string. */
export function cursorAt(module: Module, offset: number): Cursor | undefined {
  const { start, ...scope } = statementBefore(module, offset);
  if (offset - start > LONGEST_STATEMENT) return undefined;
  const raw = textBetween(module, start, offset);
  let isInside = false;
  const code = raw.replace(COMMENT_OR_STRING, (text, index) => {
    isInside = index + text.length === raw.length && IS_OPEN.test(text);
    return text.replace(/./g, " ");
  });
  if (isInside) return undefined;
  const [after] = textBetween(module, offset, offset + LONGEST_LINE).split("\n", 1);
  return { ...scope, before: lastStatement(code), after };
}

/** Where the last statement that starts before an offset does so; or where it ends, if nothing can follow in it. */
function statementBefore(module: Module, offset: number): Omit<Cursor, "before" | "after"> & { start: number } {
  const { chunkIndex, node: item } = itemBefore(module, offset);
  const { tree } = module.chunks[chunkIndex];
  const shift = module.shiftOf(chunkIndex);
  const at = offset - shift;
  let place: Cursor["place"] = "module";
  let scopeOffset = at;
  let start = -shift;

  for (let node = item; node !== NO_NODE; ) {
    const kind = tree.kind(node);
    const block = kind === Kind.Block ? node : tree.child(node, Kind.Block);
    start = kind === Kind.Label && tree.end(node) <= at ? tree.end(node) : tree.start(node);
    if (block === NO_NODE || tree.start(block) >= at) break;
    start = tree.end(block);
    if (start <= at && !tree.has(block, Flag.Unclosed)) break;
    place = kind === Kind.Section ? "section" : "body";
    scopeOffset = Math.min(at, tree.end(block));
    start = tree.start(block) + 1;
    node = lastBefore(tree, tree.first(block), tree.next(block), at);
  }
  start += shift;
  const isDirective = place === "module" && /^\.\w*$/.test(textBetween(module, start, offset));
  return { place, chunkIndex, scopeOffset, start: (isDirective ? headerBefore(module, start) : undefined) ?? start };
}

/** The last top-level statement that starts before an offset. */
function itemBefore(module: Module, offset: number): { chunkIndex: number; node: NodeId } {
  for (let chunkIndex = module.chunkAt(offset); ; chunkIndex--) {
    const { tree, firstNode, endNode } = module.chunks[chunkIndex];
    const node = lastBefore(tree, firstNode, endNode, offset - module.shiftOf(chunkIndex));
    if (node !== NO_NODE || chunkIndex === 0) return { chunkIndex, node };
  }
}

/** A half-typed directive cuts a function off from its body. This is where such a function starts. */
function headerBefore(module: Module, offset: number): number | undefined {
  const { chunkIndex, node } = itemBefore(module, offset);
  const { tree } = module.chunks[chunkIndex];
  const isOpen = node !== NO_NODE && tree.kind(node) === Kind.Function && !hasBody(tree, node);
  return isOpen ? tree.start(node) + module.shiftOf(chunkIndex) : undefined;
}

function lastBefore(tree: Tree, first: NodeId, bound: NodeId, offset: number): NodeId {
  let last = NO_NODE;
  for (let node = first; node < bound && tree.start(node) < offset; node = tree.next(node)) {
    if (tree.kind(node) !== Kind.Comment) last = node;
  }
  return last;
}

/** A line break ends a statement that does not stop in mid-air, so that a missing semicolon above costs nothing. */
function lastStatement(code: string): string {
  let statement = "";
  let depth = 0;
  for (const line of code.slice(code.lastIndexOf(";") + 1).split("\n")) {
    const goesOn =
      depth > 0 ||
      /^\s*[,(]/.test(line) ||
      /[,|+]/.test(statement.trimEnd().slice(-1)) ||
      /^(?:@\S+\s+)?call[\w.]*\s*$/.test(statement) ||
      FUNCTION_HEADER.test(statement);
    statement = goesOn ? `${statement} ${line}` : line.trimStart();
    depth += line.replace(/[^([{]/g, "").length - line.replace(/[^)\]}]/g, "").length;
  }
  return statement;
}

/** A list of operands up to the cursor. The last item is being typed, and may have opened a list of its own. */
export interface OpenList {
  /** `[`, `{` or `(`; empty for an instruction's own operands. */
  readonly opener: string;
  readonly items: string[];
}

/** Outermost first. */
export function openLists(operands: string): OpenList[] {
  const lists: OpenList[] = [{ opener: "", items: [""] }];
  for (const [token] of operands.matchAll(/[()[\]{},]|[^()[\]{},\s]+/g)) {
    if (")]}".includes(token) && lists.length > 1) lists.pop();
    const { items } = lists[lists.length - 1];
    if (token === ",") items.push("");
    else items[items.length - 1] += token;
    if ("([{".includes(token)) lists.push({ opener: token, items: [""] });
  }
  return lists;
}

const INSTRUCTION = /^(?:@\s*!?\s*[%\w$]+\s+)?([A-Za-z_][\w:]*(?:\s*\.[\w:]*)*)(.*)$/s;

/** `operands` is not set while the cursor is still in the mnemonic. */
export function instructionBefore({ before }: Cursor): { mnemonic: string; operands?: string } | undefined {
  const [, mnemonic, operands] = INSTRUCTION.exec(before) ?? [];
  return mnemonic === undefined ? undefined : { mnemonic, operands: operands || undefined };
}
