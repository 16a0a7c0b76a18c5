// The selected instruction's place in the program that it was compiled from, and the others from that line.
import { debugString, pathsOf } from "../analysis/debug-names.ts";
import {
  chainOf,
  type Located,
  locatedInFunction,
  locatedOutsideFunctions,
  type Origin,
} from "../analysis/source-lines.ts";
import { Kind } from "../syntax/kinds.ts";
import { statementAt } from "./anatomy.ts";
import type { PlacedNode } from "./canonical-view.ts";
import type { Outline } from "./outline.ts";
import type { Selection, Span } from "./types.ts";

export interface SourceFrame {
  /** Absent where no `.file` has the number. */
  path?: string;
  file: number;
  line: number;
  column: number;
  /** As the module has it, so perhaps mangled. */
  functionName?: string;
  /** How many of the function's instructions come from this line, with those of the calls inlined there. */
  instructions: number;
}

const MOST_FRAMES = 64;
/** Those nearest the selection. */
const MOST_LIT = 2000;

function locate(outline: Outline, selection: Selection) {
  const statement = statementAt(outline, selection);
  if (statement?.kind !== Kind.Instruction) return undefined;
  const { chunk, part } = statement;
  const owner = statement.lineage().findLast(({ kind }) => kind === Kind.Function)?.part.node;
  const located = owner === undefined ? locatedOutsideFunctions(outline.module) : locatedInFunction(chunk, owner);
  const selected = located.find((each) => each.node === part.node && each.chunk === chunk);
  if (!selected) return undefined;
  const ownerName = owner === undefined ? undefined : chunk.tree.textOf(chunk.tree.child(owner, Kind.Name));
  return { located, selected, ownerName, chain: chainOf(selected.origin) };
}

function fromLine(located: readonly Located[], { file, line }: Origin): Located[] {
  return located.filter(({ origin }) => {
    let link: Origin | undefined = origin;
    while (link && (link.line !== line || link.file !== file)) link = link.inlined?.at;
    return link !== undefined;
  });
}

/** The innermost first. Empty for anything but an instruction with a line. */
export function sourceFrames(outline: Outline, selection: Selection): SourceFrame[] {
  const found = locate(outline, selection);
  if (!found) return [];
  const { module } = outline;
  return found.chain.slice(0, MOST_FRAMES).map((origin) => {
    const { file, line, column, inlined } = origin;
    const functionName = inlined ? debugString(module, inlined.tree, inlined.name) : found.ownerName;
    const instructions = fromLine(found.located, origin).length;
    return { path: pathsOf(module).get(file), file, line, column, functionName, instructions };
  });
}

/** The other instructions from the line of one of `sourceFrames`. */
export function sameLine(outline: Outline, selection: Selection, frame: number): (PlacedNode & Span)[] {
  const found = locate(outline, selection);
  if (!found?.chain[frame]) return [];
  const { module } = outline;
  const all = fromLine(found.located, found.chain[frame]);
  const first = Math.max(0, all.indexOf(found.selected) - MOST_LIT / 2);
  let chunkIndex = 0;
  return all
    .slice(first, first + MOST_LIT)
    .filter((each) => each !== found.selected)
    .map(({ chunk, node }) => {
      chunkIndex = module.chunks.indexOf(chunk, chunkIndex);
      const shift = module.shiftOf(chunkIndex);
      const [start, end] = [shift + chunk.tree.start(node), shift + chunk.tree.end(node)];
      return { chunk, chunkIndex, part: { node }, start, end };
    });
}
