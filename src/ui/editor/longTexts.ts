// Monaco either works on every line of a text or, with `largeFileOptimizations`, gives up colours, folding and
// highlights. To keep those without the work, this file alone reaches into its internals.
import { TokenizationRegistry } from "monaco-editor/editor/common/languages";
import { TokenizerWithStateStoreAndTextModel } from "monaco-editor/editor/common/model/textModelTokens";
import { MonospaceLineBreaksComputerFactory } from "monaco-editor/editor/common/viewModel/monospaceLineBreaksComputer";
import type { monaco } from "./monaco.ts";

type Model = monaco.editor.ITextModel;

/** Colouring a text in the background takes some microseconds and a few hundred bytes for each line. */
const MAX_COLOURED_LINES = 50_000;
/** Where the lines above a view are not coloured, a comment that opens this far up is still seen. */
const LOOK_BACK_LINES = 200;

const isLong = (model: Model) => model.getLineCount() > MAX_COLOURED_LINES;

// No editor here wraps lines or injects text into them, which Monaco would find out by reading each line.
MonospaceLineBreaksComputerFactory.prototype.createLineBreaksComputer = () => {
  let lines = 0;
  return { addRequest: () => lines++, finalize: () => new Array(lines).fill(null) };
};

// Monaco's guess goes by indentation, and so walks to the top of a function.
TokenizerWithStateStoreAndTextModel.prototype.guessStartState = function (lineNumber: number) {
  const { tokenizationSupport: support, _textModel: model } = this;
  let state = support.getInitialState();
  for (let line = Math.max(1, lineNumber - LOOK_BACK_LINES); line < lineNumber; line++) {
    const text = model.getLineContent(line);
    const opensComment = text.includes("/*");
    const isNearView = line >= lineNumber - 2;
    if (opensComment || isNearView || text.includes("*/")) state = support.tokenizeEncoded(text, true, state).endState;
  }
  return state;
};

export function colourOnlyViewsOfLongTexts(language: string): void {
  const idle = { requestTokens() {}, dispose() {} };
  TokenizationRegistry.get(language).createBackgroundTokenizer = (model: Model) => (isLong(model) ? idle : undefined);
}

/** Monaco colours a view when it scrolls, and leaves an edit to the background. */
export function keepViewColoured(model: Model): void {
  if (!isLong(model)) return;
  const { tokens } = (model as Model & Tokenized).tokenization;
  // The views learn of the edit after this listener.
  model.onDidChangeContent(() =>
    queueMicrotask(() => model.isDisposed() || tokens.get().refreshAllVisibleLineTokens()),
  );
}

interface Tokenized {
  tokenization: { tokens: { get(): { refreshAllVisibleLineTokens(): void } } };
}
