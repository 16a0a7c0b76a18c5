import type { OutlineItem } from "../../core/service/index.ts";
import { demangle } from "../demangle/demangler.ts";
import { monaco } from "../editor/monaco.ts";
import { notify } from "../notices/notices.ts";
import { source } from "../source/document.ts";
import { askAbout } from "./ask.ts";

const { DocumentHighlightKind, FoldingRangeKind, SymbolKind } = monaco.languages;

export const definition: monaco.languages.DefinitionProvider = {
  async provideDefinition(model, position) {
    const span = await askAbout(model, "definition", model.getOffsetAt(position));
    return span && { uri: model.uri, range: source.rangeOf(span) };
  },
};

export const references: monaco.languages.ReferenceProvider = {
  async provideReferences(model, position) {
    const { total = 0, spans = [] } = (await askAbout(model, "references", model.getOffsetAt(position))) ?? {};
    if (spans.length < total) {
      const [shown, all] = [spans.length, total].map((count) => count.toLocaleString("en"));
      notify({ topic: "references", message: `The list holds the nearest ${shown} of ${all} references.` });
    }
    return spans.map((span) => ({ uri: model.uri, range: source.rangeOf(span) }));
  },
};

const HIGHLIGHT_KINDS = {
  declaration: DocumentHighlightKind.Text,
  read: DocumentHighlightKind.Read,
  write: DocumentHighlightKind.Write,
  readWrite: DocumentHighlightKind.Write,
};

export const highlights: monaco.languages.DocumentHighlightProvider = {
  async provideDocumentHighlights(model, position) {
    const found = (await askAbout(model, "highlights", model.getOffsetAt(position))) ?? [];
    return found.map(({ use = "declaration", ...span }) => ({
      range: source.rangeOf(span),
      kind: HIGHLIGHT_KINDS[use],
    }));
  },
};

const SYMBOL_KINDS: Partial<Record<OutlineItem["kind"], monaco.languages.SymbolKind>> = {
  function: SymbolKind.Function,
  variable: SymbolKind.Field,
  section: SymbolKind.Module,
};

async function symbolOf(item: OutlineItem): Promise<monaco.languages.DocumentSymbol> {
  const [range, selectionRange] = [item, item.nameSpan].map((span) => source.rangeOf(span));
  const [name, children] = await Promise.all([demangle(item.name, "brief"), Promise.all(item.children.map(symbolOf))]);
  return {
    name,
    detail: "",
    kind: SYMBOL_KINDS[item.kind] ?? SymbolKind.Key,
    tags: [],
    range,
    selectionRange,
    children,
  };
}

export const outline: monaco.languages.DocumentSymbolProvider = {
  provideDocumentSymbols: async (model) => Promise.all(((await askAbout(model, "outline")) ?? []).map(symbolOf)),
};

export const folding: monaco.languages.FoldingRangeProvider = {
  async provideFoldingRanges(model, _context, token) {
    const folds = (await askAbout(model, "folds")) ?? [];
    // Given nothing, or anything that it has cancelled, Monaco reads the indentation of every line.
    if (token.isCancellationRequested) return new Promise<never>(() => {});
    return folds.map(({ first, last, isComment }) => ({
      start: first,
      end: last,
      kind: isComment ? FoldingRangeKind.Comment : undefined,
    }));
  },
};
