import { memo } from "react";
import type { DrawnBlock, Preview, Span, Stub } from "../../core/service/index.ts";
import { counted, formatNumber } from "../components/format.ts";
import { Code } from "../highlight/Code.tsx";
import { select } from "../store.ts";
import type { Box } from "./layout.ts";
import { markOf, stubText } from "./measure.ts";

export const selectSpan = ({ start, end }: Span): void => select({ start, end });

export const placedAt = ({ x, y, width, height }: Box) => ({ left: Math.round(x), top: Math.round(y), width, height });

function Row({ preview, isSelected }: { preview: Preview; isSelected: boolean }) {
  return (
    <button
      type="button"
      tabIndex={-1}
      className="flow-row ellipsis"
      aria-current={isSelected}
      title={`Line ${preview.line}: ${preview.text}`}
      onClick={() => selectSpan(preview)}
    >
      <Code text={preview.text} />
    </button>
  );
}

interface BlockProps {
  block: DrawnBlock;
  box: Box;
  isSelected: boolean;
  /** The selected instruction, if it is in this block. */
  instruction: Preview | undefined;
}

export const BlockNode = memo(function BlockNode({ block, box, isSelected, instruction }: BlockProps) {
  const { name, head, tail, instructions, loopDepth, isReachable } = block;
  const row = (preview: Preview) => (
    <Row key={preview.index} preview={preview} isSelected={preview.index === instruction?.index} />
  );
  const isInGap = instruction && ![...head, ...tail].some(({ index }) => index === instruction.index);
  const gap = <div className="flow-gap">⋯ {formatNumber(instructions - head.length - tail.length)} more</div>;
  return (
    <fieldset
      className="flow-block"
      style={placedAt(box)}
      aria-label={`Block ${name}`}
      aria-current={isSelected}
      data-loop={Math.min(loopDepth, 3)}
      data-reachable={isReachable}
    >
      <button
        type="button"
        tabIndex={-1}
        className="flow-heading"
        title={`${name}: ${counted(instructions, "instruction")}${loopDepth ? `, loop depth ${loopDepth}` : ""}`}
        onClick={() => selectSpan(block)}
      >
        <code className="ellipsis">{name}</code> <span>{markOf(block)}</span>
      </button>
      {head.map(row)}
      {tail.length > 0 && (isInGap ? <div className="flow-excerpt">{row(instruction)}</div> : gap)}
      {tail.map(row)}
      {instructions === 0 && <div className="flow-gap">no instructions</div>}
    </fieldset>
  );
});

export function StubNode({ stub, box }: { stub: Stub; box: Box }) {
  return (
    <button
      type="button"
      tabIndex={-1}
      className="flow-stub ellipsis"
      style={placedAt(box)}
      data-kind={stub.kind}
      title={stub.kind === "hidden" ? "Not shown here. Click to go there." : undefined}
      onClick={() => selectSpan(stub.span)}
    >
      <code>{stubText(stub)}</code>
    </button>
  );
}
