import type { Report } from "../check/report.ts";
import { Flag, Kind } from "../syntax/kinds.ts";
import type { Anatomy, Part } from "./anatomy-types.ts";
import { directiveAnatomy } from "./directive-anatomy.ts";
import { instructionAnatomy } from "./instruction-anatomy.ts";
import { lastIndexWhere, nodeAt } from "./locate.ts";
import { spanIn } from "./mentions.ts";
import type { Outline, OutlineNode } from "./outline.ts";
import type { Selection, Span } from "./types.ts";
import { readInstruction } from "./written-instruction.ts";

const STATEMENTS = [
  ...[Kind.Instruction, Kind.Declaration, Kind.Function, Kind.CallPrototype, Kind.Directive, Kind.Label],
  ...[Kind.File, Kind.Loc, Kind.Section, Kind.Dwarf, Kind.Unparsed, Kind.Comment],
];
const MOST_PROBLEMS = 40;
const MOST_MESSAGES = 3;

/** The innermost statement that is, or holds, the selection. A comment at the end of a line stands for that line. */
export function statementAt(outline: Outline, selection: Selection): OutlineNode | undefined {
  const statement = nodeAt(outline, selection)
    ?.lineage()
    .findLast(({ kind }) => STATEMENTS.includes(kind));
  if (statement?.kind !== Kind.Comment) return statement;
  const isTrailing = statement.index > 0 && statement.chunk.tree.has(statement.part.node, Flag.Trailing);
  return isTrailing ? (statement.parent ?? outline).child(statement.index - 1) : undefined;
}

const covers = (outer: Span, inner: Span) => outer.start <= inner.start && inner.end <= outer.end;

export function anatomyAt(outline: Outline, report: Report, selection: Selection): Anatomy | undefined {
  const statement = statementAt(outline, selection);
  const selected = nodeAt(outline, selection);
  if (!statement || !selected) return undefined;
  const instruction = readInstruction(statement);
  const anatomy = instruction ? instructionAnatomy(instruction, report) : directiveAnatomy(statement, report);
  if (!anatomy) return undefined;

  const { tree } = statement.chunk;
  const body = tree.child(statement.part.node, Kind.Block);
  const end = body < 0 ? statement.end : spanIn(statement, body).start;
  const first = lastIndexWhere(report.length, (index) => report.startOf(index) < statement.start) + 1;
  const found = report.problems(first, first + MOST_PROBLEMS).filter(({ start }) => start < end);

  const marked = (part: Part): Part => {
    const { target } = part;
    if (!target) return part;
    const own = found.filter((problem) => covers(target, problem));
    const severity = (own.find((problem) => problem.severity === "error") ?? own[0])?.severity;
    const wanted = severity === "error" ? part.wanted : undefined;
    return { ...part, selected: covers(target, selected), severity, wanted };
  };
  return {
    ...anatomy,
    parts: anatomy.parts.map(marked),
    problems: [...new Map(found.map(({ severity, message }) => [message, { severity, message }])).values()].slice(
      0,
      MOST_MESSAGES,
    ),
  };
}
