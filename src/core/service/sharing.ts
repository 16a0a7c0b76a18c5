// The parts of a document that can be shared, each with the selection moved into it.
import { cutOutFunction } from "../analysis/cut-out.ts";
import { encodeLink, type LinkResult, type LinkState } from "../link/link.ts";
import { Kind } from "../syntax/kinds.ts";
import { CanonicalView } from "./canonical-view.ts";
import { nodeAt } from "./locate.ts";
import type { Outline } from "./outline.ts";
import type { Selection, Span } from "./types.ts";

export type SharedPart = "whole" | "instruction" | "function" | "stripped";

/** Where the selection lies. */
export interface Surroundings {
  instruction?: Span & { excerpt: string };
  function?: Span & { name: string; isKernel: boolean };
}

export function surroundingsOf(outline: Outline, selection: Selection): Surroundings {
  const lineage = nodeAt(outline, selection)?.lineage() ?? [];
  const found: Surroundings = {};
  for (const node of lineage) {
    const { start, end, kind, chunk, part } = node;
    if (part.piece) continue;
    if (kind === Kind.Instruction) found.instruction = { start, end, excerpt: node.excerpt(80) };
    if (kind !== Kind.Function || node !== lineage[0]) continue;
    const textOf = (child: Kind) => chunk.tree.textOf(chunk.tree.child(part.node, child));
    found.function = { start, end, name: textOf(Kind.Name), isKernel: textOf(Kind.Keyword) === ".entry" };
  }
  return found;
}

function partOf(outline: Outline, part: SharedPart, selection: Selection): LinkState | undefined {
  const { module } = outline;
  if (part === "whole") return { text: module.text, selection: { start: selection.start, end: selection.end } };
  if (part === "stripped") {
    const view = new CanonicalView("canonical", { comments: true, locations: true, debugSections: true });
    const node = nodeAt(outline, selection);
    return { text: view.print(module.chunks), selection: node && view.spanOf(outline, node) };
  }

  const around = surroundingsOf(outline, selection)[part];
  if (!around) return undefined;
  const cut =
    part === "function"
      ? cutOutFunction(module, around.start)
      : { text: module.text.slice(around.start, around.end), place: (offset: number) => offset - around.start };
  const [start, end] = [selection.start, selection.end].map((offset) => {
    return cut?.place(Math.max(around.start, Math.min(offset, around.end))) ?? 0;
  });
  return cut && { text: cut.text, selection: { start, end } };
}

/** Nothing if the selection lies in no such part. */
export function linkTo(
  outline: Outline,
  part: SharedPart,
  { selection = { start: 0, end: 0 }, view, compared }: Omit<LinkState, "text">,
  base: string,
): LinkResult<string> | undefined {
  const node = view?.node as number[] | undefined;
  const state = partOf(outline, part, { ...selection, node });
  // A path from the root holds only in the whole text, and a part must not give away the whole of a second one.
  const rest = part === "whole" ? { view, compared } : { view: { ...view, node: undefined } };
  return state && encodeLink({ ...state, ...rest }, base);
}
