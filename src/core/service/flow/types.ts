// Control flow and register pressure as the page gets them.
import type { Span } from "../types.ts";

/** An instruction, shortened to one line. */
export interface Preview extends Span {
  /** Among the routine's instructions. */
  index: number;
  line: number;
  text: string;
}

/** A block by name. Its span is that of its first instruction. */
export interface BlockLink extends Span {
  block: number;
  name: string;
}

export interface DrawnBlock extends BlockLink {
  instructions: number;
  /** Its first and last instructions. Those between `head` and `tail` are left out. */
  head: Preview[];
  tail: Preview[];
  loopDepth: number;
  heads?: "loop" | "irreducible loop";
  isReachable: boolean;
}

/** Where an edge ends that has no drawn block there: a way out of the routine, or blocks that are not shown. */
export interface Stub {
  kind: "leaves" | "missing" | "hidden";
  text: string;
  /** What a click selects. */
  span: Span;
}

export interface DrawnEdge {
  /** Positions in the drawing's `nodes`. */
  from: number;
  to: number;
  label: string;
  kind: "next" | "taken" | "back" | "hidden";
}

export interface Drawing {
  /** Differs whenever the rest does. */
  id: string;
  nodes: (DrawnBlock | Stub)[];
  edges: DrawnEdge[];
}

export interface Neighbours {
  total: number;
  rows: (BlockLink & { condition: string })[];
}

export interface ControlFlow {
  /** None for a fragment's loose statements. */
  name: string | undefined;
  blocks: number;
  shown: number;
  loops: number;
  unreachable: number;
  /** Whether there is a choice between the selection's neighbourhood and the whole graph. */
  hasChoice: boolean;
  drawing: Drawing;
  selected: BlockLink & {
    instruction: Preview | undefined;
    loop: BlockLink | undefined;
    from: Neighbours;
    to: Neighbours;
    /** In the text. */
    previous: Span | undefined;
    next: Span | undefined;
  };
}

export interface PressurePoint extends Preview {
  registers: number;
  predicates: number;
  isInLoop: boolean;
}

export interface LiveRegister {
  name: string;
  /** In 32-bit registers; 0 for a predicate. */
  size: number;
}

export interface PressureChart {
  instructions: number;
  /** Each stands for an equal run of instructions by the highest of them. */
  columns: PressurePoint[];
  peak: PressurePoint;
  mostPredicates: number;
  /** Some sizes are guessed. */
  hasUndeclared: boolean;
  selected: (PressurePoint & { column: number }) | undefined;
  /** At the peak or at the selection, as asked. */
  live: { at: PressurePoint; total: number; rows: LiveRegister[] };
}
