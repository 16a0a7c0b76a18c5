// The sizes of what is drawn, in pixels. They follow from counts of characters, so no text needs measuring.
import type { Drawing, DrawnBlock, Stub } from "../../core/service/index.ts";

const CHARACTER_WIDTH = 7.3;
const PADDING = 20;
const MIN_COLUMNS = 22;
const MAX_COLUMNS = 48;
const MAX_LABEL_COLUMNS = 26;
// As in flow.css.
const ROW_HEIGHT = 18;
const HEADING_HEIGHT = 22;

export interface Size {
  width: number;
  height: number;
}

/** All that a layout depends on, so that an edit which keeps it needs no new one. */
export interface Shape {
  nodes: Size[];
  edges: { from: number; to: number; isBack: boolean; label: Size | undefined }[];
}

export const isBlock = (node: DrawnBlock | Stub): node is DrawnBlock => "block" in node;

export function markOf({ heads, isReachable }: DrawnBlock): string {
  return [heads, !isReachable && "unreachable"].filter(Boolean).join(", ");
}

export const stubText = ({ kind, text }: Stub): string => (kind === "missing" ? `${text} (missing)` : text);

const widthOf = (columns: number): number => Math.ceil(columns * CHARACTER_WIDTH);

function sizeOf(node: DrawnBlock | Stub): Size {
  if (!isBlock(node)) return { width: widthOf(Math.min(stubText(node).length, MAX_COLUMNS)) + PADDING, height: 22 };
  const { head, tail, name } = node;
  const lengths = [...head, ...tail].map(({ text }) => text.length);
  const columns = Math.min(MAX_COLUMNS, Math.max(MIN_COLUMNS, name.length + markOf(node).length + 3, ...lengths));
  const rows = Math.max(1, lengths.length + Math.sign(tail.length));
  // Rounded up, so that typing seldom changes it.
  return { width: widthOf(Math.ceil(columns / 4) * 4) + PADDING, height: HEADING_HEIGHT + rows * ROW_HEIGHT + 8 };
}

export function shapeOf({ nodes, edges }: Drawing): Shape {
  return {
    nodes: nodes.map(sizeOf),
    edges: edges.map(({ from, to, kind, label }) => ({
      from,
      to,
      isBack: kind === "back",
      label: label ? { width: widthOf(Math.min(label.length, MAX_LABEL_COLUMNS)) + 2, height: 14 } : undefined,
    })),
  };
}
