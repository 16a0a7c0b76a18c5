import type { Report } from "../../check/report.ts";
import type { PrintStyle } from "../../print/print.ts";
import type { CanonicalView } from "../canonical-view.ts";
import type { Document } from "../document.ts";
import { memoize } from "../memo.ts";
import type { Span } from "../types.ts";
import { completionsAt } from "./completion.ts";
import { formatSpan } from "./format.ts";
import { hoverAt, hoverInCanonical } from "./hover.ts";
import { Names } from "./names.ts";
import { definitionAt, highlightsAt, referencesAt } from "./navigation.ts";
import { rename, renameTargetAt } from "./rename.ts";
import { signaturesAt } from "./signature.ts";
import { foldsOf, outlineOf } from "./structure.ts";

const namesOf = memoize((report: Report) => new Names(report));

/** All that an editor can ask about a document. */
export function languageOf(document: Document, canonical: Record<PrintStyle, CanonicalView>) {
  const names = (): Names => namesOf(document.report);
  return {
    hover: (offset: number) => hoverAt(names(), offset),
    hoverInCanonical: (offset: number, style: PrintStyle) =>
      hoverInCanonical(names(), document.outline, canonical[style], offset),
    completions: (offset: number) => completionsAt(names(), offset),
    signatures: (offset: number) => signaturesAt(document.module, offset),
    definition: (offset: number) => definitionAt(names(), offset),
    references: (offset: number) => referencesAt(names(), offset),
    highlights: (offset: number) => highlightsAt(names(), offset),
    renameTarget: (offset: number) => renameTargetAt(names(), offset),
    rename: (offset: number, name: string) => rename(names(), offset, name),
    outline: () => outlineOf(document.module),
    folds: () => foldsOf(document.module),
    format: (span: Span) => formatSpan(document.module, span),
  };
}

export type Language = ReturnType<typeof languageOf>;
