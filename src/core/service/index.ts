// Types only, so that the page's bundle takes no parser with it.
export type { Code } from "../check/codes.ts";
export type { Fix, Problem, Severity } from "../check/findings.ts";

export type { Availability } from "../explain/availability.ts";
export type { Overview } from "../explain/overview.ts";
export type { FormEntry, ReferenceEntry, SlotEntry } from "../explain/reference-entry.ts";
export type { IndexRow, ReferenceFilter } from "../explain/reference-index.ts";
export type { SyntaxPiece } from "../explain/syntax-line.ts";
export type { Omissions } from "../print/omissions.ts";
export type { PrintStyle } from "../print/print.ts";
export type * from "./anatomy-types.ts";
export type { CanonicalChange } from "./canonical-view.ts";
export type * from "./compare/types.ts";
export type { DocumentService } from "./document-service.ts";
export type * from "./flow/types.ts";
export type { Bar, InstructionGroup, KernelDetail } from "./kernel-detail.ts";
export type { KernelColumn, KernelQuery, KernelRow, NameReading } from "./kernel-list.ts";
export type { Language } from "./language/language.ts";
export type * from "./language/types.ts";
export type { Picture, Pictures, Register, Undrawn } from "./layouts.ts";
export type { Advice, OpenablePiece } from "./pastes.ts";
export type { GroupRow, ProblemFilter, ProblemListRow, ProblemRow } from "./problem-list.ts";
export type { Row } from "./rows.ts";
export type { SharedPart, Surroundings } from "./sharing.ts";
export type { SourceFrame } from "./source-lines.ts";
export type { RequirementsSummary, Summary } from "./summary.ts";
export type { TreeCommand } from "./tree-view.ts";
export type * from "./types.ts";
