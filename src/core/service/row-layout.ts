import type { Branch, OutlineNode } from "./outline.ts";

/** The open nodes below a branch, by child index. */
export type Opened = Map<number, Opened>;

/** Numbers the visible rows below a branch. Its cost follows the number of open nodes, not of rows. */
export class RowLayout {
  readonly total: number;
  /** In order. */
  private readonly open: { node: OutlineNode; below: RowLayout }[];

  constructor(
    private readonly branch: Branch,
    opened: Opened,
  ) {
    this.open = [...opened]
      .sort(([a], [b]) => a - b)
      .map(([index, inner]) => {
        const node = branch.child(index);
        return { node, below: new RowLayout(node, inner) };
      });
    this.total = this.open.reduce((sum, { below }) => sum + below.total, branch.childCount);
  }

  rowAt(row: number): { node: OutlineNode; isOpen: boolean } {
    let index = row;
    for (const { node, below } of this.open) {
      if (index < node.index) break;
      if (index === node.index) return { node, isOpen: true };
      if (index - node.index <= below.total) return below.rowAt(index - node.index - 1);
      index -= below.total;
    }
    return { node: this.branch.child(index), isOpen: false };
  }

  /** The row of a node whose ancestors are open. */
  rowOf([index, ...rest]: readonly number[]): number {
    let row = index;
    for (const { node, below } of this.open) {
      if (node.index < index) row += below.total;
      else if (node.index === index && rest.length > 0) row += 1 + below.rowOf(rest);
    }
    return row;
  }
}
