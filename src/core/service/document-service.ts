import { environmentOf } from "../check/environment.ts";
import type { Fix, Problem } from "../check/findings.ts";
import { referenceEntry } from "../explain/reference-entry.ts";
import { FILTER_CHOICES, type ReferenceFilter, searchReference } from "../explain/reference-index.ts";
import { decodeLink, type LinkResult, type LinkState } from "../link/link.ts";
import type { Omissions } from "../print/omissions.ts";
import type { PrintStyle } from "../print/print.ts";
import type { Module } from "../syntax/module.ts";
import { anatomyAt, statementAt } from "./anatomy.ts";
import type { Anatomy, ModifierChoice } from "./anatomy-types.ts";
import { type CanonicalChange, type CanonicalView, CanonicalViews } from "./canonical-view.ts";
import { isDiff, SecondText } from "./compare/second-text.ts";
import type { CompareOptions } from "./compare/types.ts";
import { type Decodable, decodablesAt } from "./decoders.ts";
import { Document } from "./document.ts";
import type { Batch } from "./edits.ts";
import { controlFlowAt } from "./flow/control-flow.ts";
import { pressureAt } from "./flow/pressure.ts";
import { treeJson } from "./json.ts";
import { type InstructionGroup, kernelDetail, stepInGroup } from "./kernel-detail.ts";
import { KernelList, type KernelQuery, type NameReading } from "./kernel-list.ts";
import { type Language, languageOf } from "./language/language.ts";
import { type Pictures, picturesOf } from "./layouts.ts";
import { lastIndexWhere, nodeAt } from "./locate.ts";
import { modifierChoices } from "./modifier-choices.ts";
import { type Advice, adviceOn, type OpenablePiece, piecesOf } from "./pastes.ts";
import { type ProblemFilter, problemList } from "./problem-list.ts";
import { findingsNear, fixesFor, fixesNear, stepToProblem } from "./problems.ts";
import { Search } from "./search.ts";
import { linkTo, type SharedPart, type Surroundings, surroundingsOf } from "./sharing.ts";
import { type SourceFrame, sameLine, sourceFrames } from "./source-lines.ts";
import { type RequirementsSummary, type Summary, summarize, summarizeRequirements } from "./summary.ts";
import { type TreeCommand, TreeView } from "./tree-view.ts";
import type { CheckAs, NodeSelection, Selection, Span, Window } from "./types.ts";
import { readInstruction } from "./written-instruction.ts";

/** All that the page can ask about the open document. Every argument and result is plain data of bounded size, or text. */
export class DocumentService {
  private document = new Document("");
  private tree = new TreeView();
  private canonical = new CanonicalViews();
  /** What the page's canonical text was printed from. */
  private shown: { view: CanonicalView; omit?: Omissions; module: Module } | undefined;
  private kernels = new KernelList();
  private lastSearch: Search | undefined;
  private second = new SecondText("");

  open(text: string): void {
    this.document = new Document(text, this.document.checkAs);
    this.tree = new TreeView();
    this.canonical = new CanonicalViews();
    this.shown = undefined;
    this.kernels = new KernelList();
  }

  edit(batch: Batch): void {
    this.document.edit(batch);
    for (const edit of batch) this.tree.followEdit(edit);
  }

  summary(): Summary {
    return summarize(this.document.report);
  }

  /** Holds for later texts too. */
  checkAs(setting: CheckAs): void {
    this.document.checkAs = setting;
  }

  requirements(): RequirementsSummary {
    return summarizeRequirements(this.document.report);
  }

  /** The PTX inside the text, where the text is something else. */
  pieces(): OpenablePiece[] {
    return piecesOf(this.document.module);
  }

  advice(): Advice {
    return adviceOn(this.document.report);
  }

  nodeAt(selection: Selection): NodeSelection | undefined {
    return nodeAt(this.document.outline, selection)?.selection;
  }

  anatomy(selection: Selection): Anatomy | undefined {
    return anatomyAt(this.document.outline, this.document.report, selection);
  }

  /** The menu of the selected instruction's part with this key. */
  modifierChoices(selection: Selection, key: string): ModifierChoice[] {
    const statement = statementAt(this.document.outline, selection);
    const instruction = statement && readInstruction(statement);
    const { module, checkAs } = this.document;
    return instruction ? modifierChoices(instruction, key, environmentOf(module, checkAs)) : [];
  }

  searchReference(query: string, filter: ReferenceFilter) {
    return { rows: searchReference(query, filter), ...FILTER_CHOICES };
  }

  referenceEntry(id: string, filter: ReferenceFilter) {
    return referenceEntry(id, filter);
  }

  decodables(selection: Selection): Decodable[] {
    const node = nodeAt(this.document.outline, selection);
    return node ? decodablesAt(this.document.module, node) : [];
  }

  layouts(selection: Selection): Pictures | undefined {
    const node = nodeAt(this.document.outline, selection);
    return node && picturesOf(node);
  }

  controlFlow(selection: Selection, wantsWhole: boolean) {
    return controlFlowAt(this.document.report, selection.start, wantsWhole);
  }

  /** Of the function around the offset `within`. */
  registerPressure(selection: Selection, listsSelection: boolean, within = selection.start) {
    return pressureAt(this.document.report, within, selection.start, listsSelection);
  }

  problems(first: number, count: number): Window<Problem> {
    const { report } = this.document;
    const from = Math.max(0, Math.min(first, report.length - count));
    return { total: report.length, first: from, rows: report.problems(from, from + count) };
  }

  /** Most of them lie after the offset, which is the top of a view. */
  problemsAround(offset: number, count: number): Window<Problem> {
    const { report } = this.document;
    return this.problems(
      lastIndexWhere(report.length, (index) => report.startOf(index) < offset) - (count >> 2),
      count,
    );
  }

  stepToProblem(offset: number, step: 1 | -1): Problem | undefined {
    return stepToProblem(this.document.report, offset, step);
  }

  fixesNear(span: Span): Fix[] {
    return fixesNear(this.document.report, span);
  }

  problemRows(filter: ProblemFilter, first: number, count: number) {
    return problemList(this.document.report, filter).window(first, count);
  }

  /** A row past the end stands for the last. */
  problemDetail(filter: ProblemFilter, wanted: number) {
    const { report } = this.document;
    const list = problemList(report, filter);
    const row = list.at(Math.min(wanted, list.length - 1));
    return row && { row, fixes: row.kind === "problem" ? fixesFor(report, row.index) : [] };
  }

  problemRowNear(filter: ProblemFilter, span: Span): number | undefined {
    const { report } = this.document;
    const near = findingsNear(report, span);
    const index = near.find((each) => report.startOf(each) === span.start) ?? near[0];
    return index === undefined ? undefined : problemList(report, filter).rowOf(index);
  }

  kernelRows(query: KernelQuery, selection: Selection, first: number, count: number) {
    return this.kernels.window(this.document.module, query, selection, first, count);
  }

  /** The page has the demangler. It hands in what it has read, and gets more names until none is left. */
  readKernelNames(readings: NameReading[]): string[] {
    return this.kernels.learn(this.document.module, readings);
  }

  kernelDetail(selection: Selection, group?: InstructionGroup) {
    return kernelDetail(this.document.module, selection, group);
  }

  stepInGroup(selection: Selection, group: InstructionGroup, step: 1 | -1): Span | undefined {
    return stepInGroup(this.document.module, selection, group, step);
  }

  treeRows(selection: Selection, first: number, count: number) {
    return this.tree.rows(this.document.outline, selection, first, count);
  }

  /** Returns what to select. */
  treeCommand(selection: Selection, command: TreeCommand): NodeSelection | undefined {
    return this.tree.run(this.document.outline, selection, command)?.selection;
  }

  treeJson(): Blob {
    return treeJson(this.document.module);
  }

  findNode(query: string, from: Span, step: -1 | 0 | 1): Span | undefined {
    return this.search(query).find(this.document.module, from.start, step);
  }

  countMatches(query: string, at: Span) {
    return this.search(query).count(this.document.module, at.start);
  }

  private search(query: string): Search {
    if (this.lastSearch?.query !== query) this.lastSearch = new Search(query);
    return this.lastSearch;
  }

  canonicalText(style: PrintStyle, omit?: Omissions): string {
    return this.canonical.without(omit)[style].print(this.document.module.chunks);
  }

  /** The change since the last call. */
  canonicalChange(style: PrintStyle, omit?: Omissions): CanonicalChange {
    const { shown } = this;
    const { module } = this.document;
    const view = this.canonical.without(omit)[style];
    const change = shown?.view === view ? view.change(shown.module, module) : view.print(module.chunks);
    this.shown = { view, omit, module };
    return change;
  }

  /** Where the selected node lies in the canonical text. */
  canonicalSpan(selection: Selection, style: PrintStyle, omit?: Omissions): Span | undefined {
    const { outline } = this.document;
    const node = nodeAt(outline, selection);
    return node && this.canonical.without(omit)[style].spanOf(outline, node);
  }

  nodeInCanonical(span: Span, style: PrintStyle, omit?: Omissions): NodeSelection | undefined {
    return this.canonical.without(omit)[style].nodeAt(this.document.outline, span)?.selection;
  }

  sourceFrames(selection: Selection): SourceFrame[] {
    return sourceFrames(this.document.outline, selection);
  }

  /** The other instructions from the line of one of the selection's frames. */
  sameLine(selection: Selection, frame: number): Span[] {
    return sameLine(this.document.outline, selection, frame).map(({ start, end }) => ({ start, end }));
  }

  sameLineInCanonical(selection: Selection, frame: number, style: PrintStyle, omit?: Omissions): Span[] {
    const { outline } = this.document;
    const view = this.canonical.without(omit)[style];
    return sameLine(outline, selection, frame).map((node) => view.spanOf(outline, node));
  }

  /** Hover, completion, navigation and the editor's other questions, by name. */
  language<Feature extends keyof Language>(feature: Feature, ...args: Parameters<Language[Feature]>) {
    const answer = languageOf(this.document, this.canonical.without(this.shown?.omit))[feature] as (
      ...args: unknown[]
    ) => unknown;
    return answer(...args) as ReturnType<Language[Feature]>;
  }

  /** Holds for later texts too. */
  compareWith(text: string): void {
    this.second = new SecondText(text);
  }

  isDiff(text: string): boolean {
    return isDiff(text);
  }

  compareOverview(options: CompareOptions) {
    return this.second.overview(this.document.module, options);
  }

  compareRows(options: CompareOptions, first: number, count: number) {
    return this.second.against(this.document.module, options).rows(first, count);
  }

  compareDetail(options: CompareOptions, index?: number) {
    return this.second.against(this.document.module, options).detail(index);
  }

  compareStep(options: CompareOptions, from: number, step: 1 | -1) {
    return this.second.against(this.document.module, options).step(from, step);
  }

  compareRowAt(options: CompareOptions, offset: number) {
    return this.second.against(this.document.module, options).rowAt(offset);
  }

  surroundings(selection: Selection): Surroundings {
    return surroundingsOf(this.document.outline, selection);
  }

  makeLink(part: SharedPart, state: Omit<LinkState, "text">, base: string): LinkResult<string> | undefined {
    return linkTo(this.document.outline, part, state, base);
  }

  readLink(url: string): LinkResult<LinkState> {
    return decodeLink(url);
  }
}
