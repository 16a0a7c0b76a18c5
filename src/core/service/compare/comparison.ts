// The source against a second text, as one list of rows: a heading for each function that differs, and its changes.
import type { Line } from "../../analysis/diff/listing.ts";
import { type Mark, marksOf } from "../../analysis/diff/marks.ts";
import type { Row, SideBySide } from "../../analysis/diff/rows.ts";
import { compareModules, locatorOf, type Unit, type UnitPair } from "../../analysis/diff/units.ts";
import { instructionMix } from "../../analysis/mix.ts";
import type { Module } from "../../syntax/module.ts";
import { lastIndexWhere } from "../locate.ts";
import type { Span, Window } from "../types.ts";
import type { CompareDetail, ComparedUnit, CompareOptions, CompareRow, MixChange, Side } from "./types.ts";

const CONTEXT = 3;
/** An initialiser may be megabytes on one line. */
const MAX_LINE_LENGTH = 1000;

/** A row of the list. With neither `row` nor `fold`, it is the unit's heading. */
interface Entry {
  readonly unit: number;
  readonly row?: Row;
  readonly only?: Side;
  readonly fold?: { count: number; first: Row };
}

export class Comparison {
  readonly units: ComparedUnit[] = [];
  private readonly pairs: UnitPair[];
  private readonly entries: Entry[] = [];
  /** The first entry of each change. */
  private readonly starts: number[] = [];
  private readonly locate: Record<Side, ReturnType<typeof locatorOf>>;
  private readonly sourceSide: Side;

  constructor(
    readonly source: Module,
    second: Module,
    readonly options: CompareOptions,
  ) {
    this.sourceSide = options.side === "before" ? "after" : "before";
    const [before, after] = options.side === "before" ? [second, source] : [source, second];
    this.locate = { before: locatorOf(before), after: locatorOf(after) };
    this.pairs = compareModules(before, after);
    for (const [index, pair] of this.pairs.entries()) {
      const firstChange = this.starts.length;
      if (pair.difference) this.list(index, pair.difference);
      this.units.push({ ...describe(pair), row: this.starts[firstChange], span: this.startOf(pair[this.sourceSide]) });
    }
  }

  private startOf(unit: Unit | undefined): Span | undefined {
    if (!unit?.statements.length) return undefined;
    const [{ chunk, node }] = unit.statements;
    const { start } = this.locate[this.sourceSide]({ chunk, start: chunk.tree.start(node), end: 0 });
    return { start, end: start };
  }

  private list(unit: number, { rows, runs }: SideBySide): void {
    const { entries, options } = this;
    const addEqual = (from: number, to: number) => {
      const [head, tail] = [from === 0 ? 0 : CONTEXT, to === rows.length ? 0 : CONTEXT];
      const folded = to - from - head - tail;
      for (let at = from; at < to; at++) {
        const folds = !options.showsAll && folded > 1 && at === from + head;
        entries.push(folds ? { unit, fold: { count: folded, first: rows[at] } } : { unit, row: rows[at] });
        if (folds) at += folded - 1;
      }
    };
    entries.push({ unit });
    let next = 0;
    for (const { first, last } of runs) {
      addEqual(next, first);
      next = last + 1;
      this.starts.push(entries.length);
      for (const only of options.isUnified ? (["before", "after"] as const) : [undefined]) {
        for (const row of rows.slice(first, next)) if (!only || row[only]) entries.push({ unit, row, only });
      }
    }
    addEqual(next, rows.length);
  }

  rows(first: number, count: number): Window<CompareRow> {
    const total = this.entries.length;
    const from = Math.max(0, Math.min(first, total - count));
    return { total, first: from, rows: this.entries.slice(from, from + count).map((entry) => this.rowOf(entry)) };
  }

  private rowOf({ unit, row, only, fold }: Entry): CompareRow {
    if (fold) return { kind: "fold", count: fold.count, span: this.spanOf(fold.first) };
    if (!row) return { kind: "heading", unit: this.units[unit] };
    const { before, after, differs } = row;
    const { renaming } = this.pairs[unit].difference as SideBySide;
    const marks = differs && before && after ? marksOf(before, after, renaming, MAX_LINE_LENGTH) : [[], []];
    const show = (side: Side, line: Line | undefined, marks: Mark[]) => {
      if (!line || (only && only !== side)) return undefined;
      const text = line.text.length > MAX_LINE_LENGTH ? `${line.text.slice(0, MAX_LINE_LENGTH)}…` : line.text;
      return { line: this.locate[side](line).line, indent: line.indent, text, marks };
    };
    const kind = differs ? "differs" : "equal";
    return { kind, before: show("before", before, marks[0]), after: show("after", after, marks[1]) };
  }

  private spanOf(row: Row | undefined): Span | undefined {
    const line = row?.[this.sourceSide];
    if (!line) return undefined;
    const { start, end } = this.locate[this.sourceSide](line);
    return { start, end };
  }

  /** Without an index, of the first change. A row past the end stands for the last. */
  detail(wanted = this.starts[0] ?? 0): CompareDetail | undefined {
    const index = Math.max(0, Math.min(wanted, this.entries.length - 1));
    const entry = this.entries[index];
    if (!entry) return undefined;
    const { unit } = entry;
    const [change, mix] = [this.changesUpTo(index), mixChanges(this.pairs[unit])];
    return { index, row: this.rowOf(entry), unit: this.units[unit], change, mix, span: this.spanOf(entry.row) };
  }

  private changesUpTo(index: number): number {
    return lastIndexWhere(this.starts.length, (change) => this.starts[change] <= index) + 1;
  }

  /** The row of the next or previous change, round the ends. */
  step(from: number, step: 1 | -1): number | undefined {
    const change = step === 1 ? this.changesUpTo(from) : this.changesUpTo(from - 1) - 1;
    return this.starts.at(change % this.starts.length);
  }

  /** The row that shows the statement at this offset of the source, if one does. */
  rowAt(offset: number): number | undefined {
    const index = this.source.chunkAt(offset);
    const [chunk, at] = [this.source.chunks[index], offset - this.source.shiftOf(index)];
    const found = this.entries.findLastIndex(({ row, only = this.sourceSide }) => {
      const line = row?.[this.sourceSide];
      return only === this.sourceSide && line?.chunk === chunk && line.start <= at && at <= line.end;
    });
    return found < 0 ? undefined : found;
  }
}

function describe({ before, after, difference }: UnitPair): ComparedUnit {
  const { name } = after ?? before ?? {};
  const status = !before ? "added" : !after ? "removed" : difference ? "changed" : "equal";
  const formerName = before?.name === name ? undefined : before?.name;
  return { name, formerName, status, changes: difference?.runs.length ?? 0 };
}

function mixChanges(pair: UnitPair): MixChange[] {
  const mix = new Map<string, MixChange>();
  for (const side of ["before", "after"] as const) {
    for (const { chunk, node } of pair[side]?.statements ?? []) {
      for (const [category, count] of Object.entries(instructionMix(chunk.tree, node))) {
        const change = mix.get(category) ?? { category, before: 0, after: 0 };
        change[side] += count;
        mix.set(category, change);
      }
    }
  }
  return [...mix.values()].sort((a, b) => Math.abs(b.after - b.before) - Math.abs(a.after - a.before));
}
