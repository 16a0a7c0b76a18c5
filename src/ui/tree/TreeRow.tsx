import { ChevronRight } from "lucide-react";
import { type MouseEvent, memo } from "react";
import type { Row } from "../../core/service/index.ts";
import { Demangled } from "../demangle/Demangled.tsx";
import { Code } from "../highlight/Code.tsx";
import { point } from "../store.ts";
import { runTreeCommand } from "./commands.ts";

export const treeRowId = (index: number) => `tree-row-${index}`;

const INDENT = 14;
/** Deeper rows stop moving right, so that they stay in sight. */
const MAX_INDENT_DEPTH = 16;

export const TreeRow = memo(function TreeRow({ row, index, selected }: { row: Row; index: number; selected: boolean }) {
  const { target, field, kind, preview, place, open, position, siblings } = row;
  const depth = target.node.length;

  function handleClick({ target: clicked, detail }: MouseEvent) {
    const toggles = (clicked as Element).closest(".twisty") || detail === 2;
    runTreeCommand({ type: toggles ? "toggle" : "select", target });
  }

  return (
    // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the tree holds the focus and takes the keys
    <div
      role="treeitem"
      id={treeRowId(index)}
      className="list-row tree-row"
      aria-level={depth}
      aria-posinset={position}
      aria-setsize={siblings}
      aria-expanded={open}
      aria-selected={selected}
      style={{ "--indent": `${(Math.min(depth, MAX_INDENT_DEPTH) - 1) * INDENT}px` } as object}
      onClick={handleClick}
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && point(target)}
    >
      <span className="twisty">{open !== undefined && <ChevronRight />}</span>
      {field && <span className="field">{field} </span>}
      {kind && <span className={kind === "error" ? "kind broken" : "kind"}>{kind} </span>}
      {preview &&
        (place ? (
          <Code className="ellipsis" text={preview} place={place} />
        ) : (
          <code className="ellipsis">
            <Demangled text={preview} />
          </code>
        ))}
    </div>
  );
});
