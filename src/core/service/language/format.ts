import { Mnemonics } from "../../print/mnemonics.ts";
import { TextSink } from "../../print/sinks.ts";
import { printStatements } from "../../print/statements.ts";
import { Writer } from "../../print/writer.ts";
import { Kind } from "../../syntax/kinds.ts";
import type { Module } from "../../syntax/module.ts";
import { NO_NODE, type NodeId, type Tree } from "../../syntax/tree.ts";
import type { Edit, Span } from "../types.ts";
import { textBetween } from "./site.ts";

/** Statements that follow each other in one block. The span counts in their tree. */
interface Run extends Span {
  readonly first: NodeId;
  readonly bound: NodeId;
  readonly depth: number;
}

const LONGEST_INDENT = 200;

/** The statements that a span touches, in the innermost block that holds all of it. */
function runWithin(tree: Tree, from: NodeId, to: NodeId, span: Span, depth = 0): Run | undefined {
  let run: Run | undefined;
  for (let node = from; node < to; node = tree.next(node)) {
    const [start, end] = [tree.start(node), tree.end(node)];
    // A comment from inside a statement follows it, and would be lost without it.
    if (!(start < span.end && end > span.start) && !(run && start < run.end)) continue;
    const block = tree.kind(node) === Kind.Block ? node : tree.child(node, Kind.Block);
    if (block !== NO_NODE && tree.start(block) < span.start && span.end < tree.end(block)) {
      return runWithin(tree, tree.first(block), tree.next(block), span, depth + 1);
    }
    run = {
      first: run?.first ?? node,
      bound: tree.next(node),
      start: Math.min(run?.start ?? start, start),
      end: Math.max(run?.end ?? end, end),
      depth,
    };
  }
  return run;
}

/** Puts the statements that a span touches into their canonical form. */
export function formatSpan(module: Module, span: Span): Edit | undefined {
  const sink = new TextSink(span.end - span.start);
  const mnemonics = new Mnemonics();
  let start: number | undefined;
  let end = 0;
  let endsInComment = false;
  for (let index = module.chunkAt(span.start); index <= module.chunkAt(span.end); index++) {
    const { tree, firstNode, endNode } = module.chunks[index];
    const shift = module.shiftOf(index);
    const run = runWithin(tree, firstNode, endNode, { start: span.start - shift, end: span.end - shift });
    if (!run) continue;
    const writer = new Writer(tree, sink, false, mnemonics);
    writer.depth = run.depth;
    printStatements(writer, run.first, run.bound);
    endsInComment = writer.isLineSealed;
    writer.endLine();
    start ??= run.start + shift;
    end = run.end + shift;
  }
  if (start === undefined) return undefined;

  const printed = sink.text().replace(/^\n+/, "").trimEnd();
  const above = `${start <= LONGEST_INDENT ? "\n" : ""}${textBetween(module, Math.max(start - LONGEST_INDENT, 0), start)}`;
  const indent = /\n([ \t]*)$/.exec(above)?.[1];
  // What shares the last line must not become part of a comment that has moved there.
  const needsBreak = endsInComment && !/^[ \t]*(\r?\n|$)/.test(textBetween(module, end, end + LONGEST_INDENT));
  const text = (indent === undefined ? printed.trimStart() : printed) + (needsBreak ? "\n" : "");
  return { start: start - (indent?.length ?? 0), end, text };
}
