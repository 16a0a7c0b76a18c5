import { memo } from "react";
import { Demangled } from "../demangle/Demangled.tsx";
import { highlightLine, type LineState, type TokenKind } from "./highlight.ts";

interface Props {
  text: string;
  /** Where in a statement the text stands. */
  place?: LineState["place"];
  className?: string;
}

/** One line of PTX in the editors' colours, with its C++ names demangled. */
export const Code = memo(function Code({ text, place = "start", className }: Props) {
  const runs: { start: number; kind: TokenKind }[] = [];
  highlightLine(text, { inComment: false, place }, (start, kind) => {
    if (kind !== runs.at(-1)?.kind) runs.push({ start, kind });
  });
  return (
    <code className={className}>
      {runs.map(({ start, kind }, index) => (
        <span key={start} style={{ color: `var(--token-${kind})` }}>
          <Demangled text={text.slice(start, runs[index + 1]?.start)} />
        </span>
      ))}
    </code>
  );
});
