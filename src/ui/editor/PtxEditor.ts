import type { Span } from "../../core/service/index.ts";
import { cssVariable } from "./editorTheme.ts";
import { LANGUAGE } from "./language.ts";
import { keepViewColoured } from "./longTexts.ts";
import { monaco } from "./monaco.ts";
import "./editor.css";

export type Model = monaco.editor.ITextModel;

export function createModel(text: string, language = LANGUAGE): Model {
  const model = monaco.editor.createModel(text, language);
  model.updateOptions({ bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false } });
  // A text without line breaks would get the platform's, and offsets would differ from the worker's.
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  keepViewColoured(model);
  return model;
}

/** A Monaco editor that speaks in offsets. It outlives React's components, so a hidden pane keeps its state. */
export class PtxEditor {
  readonly element = document.createElement("div");
  readonly monaco: monaco.editor.IStandaloneCodeEditor;
  private readonly selectedMarks: monaco.editor.IEditorDecorationsCollection;
  private readonly pointedMarks: monaco.editor.IEditorDecorationsCollection;

  constructor(options: monaco.editor.IStandaloneEditorConstructionOptions) {
    this.element.className = "editor";
    this.monaco = monaco.editor.create(this.element, {
      model: null,
      fontFamily: cssVariable("font-code"),
      fontSize: Number.parseFloat(cssVariable("size-code")),
      lineHeight: 20,
      padding: { top: 6, bottom: 6 },
      tabSize: 4,
      detectIndentation: false,
      // Keeps highlighting on above 300,000 lines.
      largeFileOptimizations: false,
      bracketPairColorization: { enabled: false },
      // Looking for the enclosing pair walks the whole function at each move of the cursor.
      matchBrackets: "near",
      guides: { indentation: false },
      minimap: { enabled: false },
      lineNumbersMinChars: 4,
      lineDecorationsWidth: 12,
      renderLineHighlight: "none",
      scrollBeyondLastLine: false,
      scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10, useShadows: false },
      overviewRulerBorder: false,
      hideCursorInOverviewRuler: true,
      fixedOverflowWidgets: true,
      autoClosingBrackets: "never",
      // Without the worker's answers, Monaco would guess these from the words and the indentation.
      folding: !options.readOnly,
      occurrencesHighlight: options.readOnly ? "off" : "singleFile",
      wordBasedSuggestions: "off",
      foldingMaximumRegions: 65_000,
      acceptSuggestionOnEnter: "smart",
      ...options,
    });
    this.monaco.setModel(createModel("", options.language));
    this.selectedMarks = this.monaco.createDecorationsCollection();
    this.pointedMarks = this.monaco.createDecorationsCollection();
  }

  get model(): Model {
    return this.monaco.getModel() as Model;
  }

  /** A React ref that shows the editor in `host`, and runs what `start` starts for as long as it does. */
  mount(host: HTMLElement, start: () => (() => void)[]): () => void {
    host.append(this.element);
    let stops: (() => void)[] | undefined;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const cursor = this.monaco.getPosition() as monaco.Position;
      const wasInView = stops && this.monaco.getVisibleRanges().some((range) => range.containsPosition(cursor));
      this.monaco.layout({ width: contentRect.width, height: contentRect.height });
      // A bar that opens above the editor must not push the cursor out of sight.
      if (wasInView) this.monaco.revealLine(cursor.lineNumber, monaco.editor.ScrollType.Immediate);
      // Nothing can be scrolled into view before there is a view.
      stops ??= start();
    });
    observer.observe(host);
    return () => {
      observer.disconnect();
      for (const stop of stops ?? []) stop();
    };
  }

  rangeOf({ start, end }: Span): monaco.Range {
    return monaco.Range.fromPositions(this.model.getPositionAt(start), this.model.getPositionAt(end));
  }

  spanOf(range: monaco.IRange): Span {
    const ends = [monaco.Range.getStartPosition(range), monaco.Range.getEndPosition(range)];
    const [start, end] = ends.map((position) => this.model.getOffsetAt(position));
    return { start, end };
  }

  get selection(): Span {
    return this.spanOf(this.monaco.getSelection() as monaco.Range);
  }

  /** The selection as it picks a node: a cursor in a line's indentation counts as on its first token. */
  get pick(): Span {
    const range = this.monaco.getSelection() as monaco.Range;
    const indent = range.isEmpty() ? this.model.getLineFirstNonWhitespaceColumn(range.startLineNumber) : 0;
    const start = this.selection.start + indent - range.startColumn;
    return indent > range.startColumn ? { start, end: start } : this.selection;
  }

  /** Puts the cursor at the start of `span` and scrolls there. */
  goTo(span: Span): void {
    this.monaco.setPosition(this.model.getPositionAt(span.start));
    this.reveal(span);
  }

  reveal({ start }: Span): void {
    const position = this.model.getPositionAt(start);
    this.monaco.revealPositionInCenterIfOutsideViewport(position, monaco.editor.ScrollType.Immediate);
  }

  markSelected(span: Span | undefined): void {
    if (!span) {
      this.selectedMarks.clear();
      return;
    }
    const range = this.rangeOf(span);
    const bar = { range, options: { linesDecorationsClassName: "selected-bar" } };
    const line = { range, options: { className: "selected-line", isWholeLine: true } };
    const text = { range, options: { className: "selected-node" } };
    // Tinting a whole kernel would only make it harder to read.
    this.selectedMarks.set(range.startLineNumber === range.endLineNumber ? [bar, line, text] : [bar]);
  }

  markPointed(span: Span | undefined): void {
    this.pointedMarks.set(span ? [{ range: this.rangeOf(span), options: { className: "pointed-node" } }] : []);
  }
}
