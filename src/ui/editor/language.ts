import { highlightLine, INITIAL_STATE, type LineState } from "../highlight/highlight.ts";
import { monaco } from "./monaco.ts";

export const LANGUAGE = "ptx";
/** Looks the same, but has only the features that make sense in regenerated text. */
export const OUTPUT_LANGUAGE = "ptx-output";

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
    const end = new State(highlightLine(line, state.line, (startIndex, scopes) => tokens.push({ startIndex, scopes })));
    // Monaco keeps a state for every line, so most lines share one.
    return { tokens, endState: end.equals(state) ? state : end };
  },
};

for (const id of [LANGUAGE, OUTPUT_LANGUAGE]) {
  monaco.languages.register({ id });
  monaco.languages.setLanguageConfiguration(id, configuration);
  monaco.languages.setTokensProvider(id, tokenizer);
}
