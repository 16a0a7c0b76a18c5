import { highlightLine, INITIAL_STATE, type LineState } from "../highlight/highlight.ts";
import { colourOnlyViewsOfLongTexts } from "./longTexts.ts";
import { monaco } from "./monaco.ts";

export const LANGUAGE = "ptx";
/** Looks the same, but has only the features that make sense in regenerated text. */
export const OUTPUT_LANGUAGE = "ptx-output";

// Given only a language's name, Monaco asks a provider nothing about a text over 50 MB.
export const SOURCE_MODELS = { language: LANGUAGE, hasAccessToAllModels: true };
export const OUTPUT_MODELS = { language: OUTPUT_LANGUAGE, hasAccessToAllModels: true };

/** Monaco draws no more of a line, and an initialiser may fill megabytes. Its two ends decide the next line's state. */
const MAX_DRAWN_LENGTH = 10_000;

class State implements monaco.languages.IState {
  constructor(readonly line: LineState) {}
  clone() {
    return this;
  }
  equals({ line }: State) {
    return line.inComment === this.line.inComment && line.place === this.line.place;
  }
}

const configuration: monaco.languages.LanguageConfiguration = {
  comments: { lineComment: "//", blockComment: ["/*", "*/"] },
  brackets: [
    ["{", "}"],
    ["[", "]"],
    ["(", ")"],
  ],
  wordPattern: /[%$\w]+(?:::\w+)*/g,
};

const tokenizer: monaco.languages.TokensProvider = {
  getInitialState: () => new State(INITIAL_STATE),
  tokenize(line, state: State) {
    const tokens: monaco.languages.IToken[] = [];
    const drawn = line.slice(0, MAX_DRAWN_LENGTH);
    let next = highlightLine(drawn, state.line, (startIndex, scopes) => tokens.push({ startIndex, scopes }));
    if (drawn.length < line.length) next = highlightLine(line.slice(-MAX_DRAWN_LENGTH), next, () => {});
    const end = new State(next);
    // Monaco keeps a state for every line, so most lines share one.
    return { tokens, endState: end.equals(state) ? state : end };
  },
};

for (const id of [LANGUAGE, OUTPUT_LANGUAGE]) {
  monaco.languages.register({ id });
  monaco.languages.setLanguageConfiguration(id, configuration);
  monaco.languages.setTokensProvider(id, tokenizer);
  colourOnlyViewsOfLongTexts(id);
}
