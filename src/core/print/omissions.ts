import { Kind } from "../syntax/kinds.ts";
import type { NodeId, Tree } from "../syntax/tree.ts";

/** What the printer leaves out. Whichever are chosen, a module that assembled still does. */
export interface Omissions {
  readonly comments?: boolean;
  /** `.loc` lines. */
  readonly locations?: boolean;
  /** `.file`, the debug sections, and what refers to them: the target option `debug` and the inlining of a `.loc`. */
  readonly debugSections?: boolean;
}

export function isOmitted(tree: Tree, statement: NodeId, omit: Omissions): boolean {
  switch (tree.kind(statement)) {
    case Kind.Comment:
      return omit.comments === true;
    case Kind.Loc:
      return omit.locations === true;
    case Kind.File:
    case Kind.Dwarf:
      return omit.debugSections === true;
    case Kind.Section:
      return omit.debugSections === true && tree.textOf(tree.first(statement)).includes("debug");
    default:
      return false;
  }
}

/** The word `debug` in a `.target`, which ptxas refuses in a module without debug sections. */
export function debugOptionOf(tree: Tree, directive: NodeId): NodeId | undefined {
  if (tree.keyword(tree.first(directive)).name !== "target") return undefined;
  return tree.children(directive).find((word, index) => index > 1 && tree.textOf(word) === "debug");
}
