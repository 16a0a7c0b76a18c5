import type { ComparedLine, CompareRow, Side } from "../../core/service/index.ts";
import { counted } from "../components/format.ts";
import { Demangled } from "../demangle/Demangled.tsx";
import { highlightLine, INITIAL_STATE, type TokenKind } from "../highlight/highlight.ts";
import { UnitName, UnitStatus } from "./UnitList.tsx";

interface Props {
  id: string;
  row: CompareRow;
  isUnified: boolean;
  isActive: boolean;
  onClick(): void;
}

const SIDES = ["before", "after"] as const;

export function ChangeRow({ row, isUnified, isActive, ...attributes }: Props) {
  return (
    // biome-ignore lint/a11y/useFocusableInteractive: the list holds the focus
    <div role="option" aria-selected={isActive} className="compare-row" data-kind={row.kind} {...attributes}>
      {row.kind === "heading" ? (
        <>
          <UnitName unit={row.unit} /> <UnitStatus unit={row.unit} />
        </>
      ) : row.kind === "fold" ? (
        <span title="Show all lines">⋯ {counted(row.count, "equal line")}</span>
      ) : (
        (isUnified ? [row.after ? SIDES[1] : SIDES[0]] : SIDES).map((side) => (
          <Cell key={side} side={side} line={row[side]} differs={row.kind === "differs"} />
        ))
      )}
    </div>
  );
}

/** The active change once more, wrapped, where its row may be too narrow for it. */
export function WholeLines({ row, isUnified }: { row: CompareRow; isUnified: boolean }) {
  if (row.kind !== "differs") return null;
  if (SIDES.every((side) => (row[side]?.text.length ?? 0) < (isUnified ? 38 : 56))) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long line scrolls, also by keyboard
    <section className="compare-whole" aria-label="The whole line" tabIndex={0}>
      {SIDES.map((side) => row[side] && <Cell key={side} side={side} line={{ ...row[side], indent: 0 }} differs />)}
    </section>
  );
}

function Cell({ side, line, differs }: { side: Side; line?: ComparedLine; differs: boolean }) {
  if (!line) return <span className="compare-cell" data-absent={differs || undefined} />;
  return (
    <span className="compare-cell" data-side={differs ? side : undefined}>
      <span className="compare-number">{line.line}</span>
      <span className="compare-sign">{differs && (side === "before" ? "−" : "+")}</span>
      <code style={{ paddingLeft: `${line.indent / 2}ch` }}>
        {tokensOf(line.text).map(({ start, end, kind }) => {
          const text = line.text.slice(start, end);
          const word = text.trimEnd();
          const Tag = line.marks.some(([from, to]) => from < start + word.length && start < to) ? "mark" : "span";
          return (
            <span key={start} style={{ color: `var(--token-${kind})` }}>
              <Tag>
                <Demangled text={word} />
              </Tag>
              {text.slice(word.length)}
            </span>
          );
        })}
      </code>
    </span>
  );
}

function tokensOf(text: string) {
  const starts: { start: number; kind: TokenKind }[] = [];
  highlightLine(text, INITIAL_STATE, (start, kind) => starts.push({ start, kind }));
  return starts.map((token, index) => ({ ...token, end: starts[index + 1]?.start }));
}
