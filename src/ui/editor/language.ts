import { highlightLine, INITIAL_STATE, type LineState } from "../highlight/highlight.ts";
import { monaco } from "./monaco.ts";

export const LANGUAGE = "ptx";

class State implements monaco.languages.IState {
  constructor(readonly line: LineState) {}
  clone() {
    return this;
  }
  equals({ line }: State) {
    return line.inComment === this.line.inComment && line.place === this.line.place;
  }
}

monaco.languages.register({ id: LANGUAGE });

monaco.languages.setLanguageConfiguration(LANGUAGE, {
  comments: { lineComment: "//", blockComment: ["/*", "*/"] },
  brackets: [
    ["{", "}"],
    ["[", "]"],
    ["(", ")"],
  ],
  wordPattern: /[%$\w]+(?:::\w+)*/g,
});

monaco.languages.setTokensProvider(LANGUAGE, {
  getInitialState: () => new State(INITIAL_STATE),
  tokenize(line, state: State) {
    const tokens: monaco.languages.IToken[] = [];
    const end = new State(highlightLine(line, state.line, (startIndex, scopes) => tokens.push({ startIndex, scopes })));
    // Monaco keeps a state for every line, so most lines share one.
    return { tokens, endState: end.equals(state) ? state : end };
  },
});
