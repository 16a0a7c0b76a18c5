import { Kind } from "../syntax/kinds.ts";
import type { Branch, Outline, OutlineNode } from "./outline.ts";
import type { Selection, Span } from "./types.ts";

/** Where a node lies in the text that is being pointed into: the source or the canonical one. */
type Measure = (node: OutlineNode) => Span;

/** The node that a selection stands for. */
export function nodeAt(outline: Outline, selection: Selection): OutlineNode | undefined {
  const named = selection.node && outline.at(selection.node);
  if (named && named.start === selection.start && named.end === selection.end) return named;
  return innermost(outline, selection, (node) => node);
}

export function innermost(root: Branch, span: Span, measure: Measure): OutlineNode | undefined {
  const { start, end } = span;
  let node: OutlineNode | undefined;
  for (;;) {
    const branch = node ?? root;
    const isInstruction = node?.kind === Kind.Instruction;
    const child: OutlineNode | undefined = (isInstruction ? partAround : childAround)(branch, span, measure);
    if (!child) {
      // A cursor between statements, as on a new line, stays with the one before it.
      const amongStatements = !node || (node.kind === Kind.Block && start < measure(node).end - 1);
      const before = amongStatements && start === end ? lastStartingBy(branch, start, measure) : -1;
      return before >= 0 ? branch.child(before) : node;
    }
    node = child;
    if (measure(node).start === start && measure(node).end === end) return node;
  }
}

const covers = (outer: Span, inner: Span) => outer.start <= inner.start && inner.end <= outer.end;

/** Bisects a list that exists only on demand. -1 if `holds` is true of no index. */
export function lastIndexWhere(length: number, holds: (index: number) => boolean): number {
  let low = -1;
  for (let high = length - 1; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if (holds(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

function lastStartingBy(branch: Branch, offset: number, measure: Measure): number {
  return lastIndexWhere(branch.childCount, (index) => measure(branch.child(index)).start <= offset);
}

function childAround(branch: Branch, span: Span, measure: Measure): OutlineNode | undefined {
  for (let index = lastStartingBy(branch, span.start, measure); index >= 0; index--) {
    const child = branch.child(index);
    if (covers(measure(child), span)) return child;
    // A comment from inside a statement is listed after that statement.
    if (child.kind !== Kind.Comment) break;
  }
  return undefined;
}

/** Slots are listed in canonical order, not as written. The opcode stands for the whole instruction. */
function partAround(instruction: Branch, span: Span, measure: Measure): OutlineNode | undefined {
  let found: OutlineNode | undefined;
  for (let index = 0; index < instruction.childCount; index++) {
    const part = instruction.child(index);
    const around = measure(part);
    if (covers(around, span) && (!found || around.start === span.start)) found = part;
  }
  const role = found?.part.piece?.role;
  return role === "opcode" || role === "form" ? undefined : found;
}

/** The node at a depth, counted from 1, whose text holds the offset. */
export function nodeAtDepth(outline: Outline, offset: number, depth: number): OutlineNode | undefined {
  return nodeAt(outline, { start: offset, end: offset })?.lineage()[depth - 1];
}

/** Of spans in source order, the one at the offset; between two the next, and after all the last. */
export function spanNear<T extends Span>(spans: readonly T[], offset: number): T | undefined {
  const before = lastIndexWhere(spans.length, (index) => spans[index].start <= offset);
  return before >= 0 && offset <= spans[before].end ? spans[before] : (spans[before + 1] ?? spans[before]);
}
