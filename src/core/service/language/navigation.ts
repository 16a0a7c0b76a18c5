import { rankMatches } from "../../isa/binding.ts";
import type { OperandRole } from "../../isa/operands.ts";
import { type Match, SpellingCache } from "../../isa/spelling.ts";
import { hasBody, linkageOf } from "../../semantics/declarations.ts";
import { mnemonicOf } from "../../syntax/instruction.ts";
import { Kind } from "../../syntax/kinds.ts";
import type { NodeId, Tree } from "../../syntax/tree.ts";
import { memoize } from "../memo.ts";
import type { Span } from "../types.ts";
import { isDeclaration, type Mention, type Names } from "./names.ts";
import type { Site } from "./site.ts";
import type { Occurrence } from "./types.ts";

/** Highlights reach this many characters to each side of the cursor, which is thousands of lines. */
const HIGHLIGHT_REACH = 200_000;
/** A list of references holds those nearest to the cursor. */
const MAX_REFERENCES = 5000;

const spellingsOf = memoize((_tree: Tree) => new SpellingCache((spelling) => spelling));

/** The form that suits an instruction best, even where its operands are wrong. */
export function nearestMatch(tree: Tree, instruction: NodeId) {
  const spelling = spellingsOf(tree).get(tree, mnemonicOf(tree, instruction));
  return { spelling, best: rankMatches(tree, instruction, spelling).at(0) };
}

/** The role of the operand that a node is, or is a part of. */
export function roleAt(site: Site): { match: Match; role: OperandRole } | undefined {
  const instruction = site.within(Kind.Instruction);
  const best = instruction === undefined ? undefined : nearestMatch(site.tree, instruction).best;
  const index = best?.nodes.findIndex((node) => site.path.includes(node)) ?? -1;
  return best && index >= 0 ? { match: best.match, role: best.match.roles[index] } : undefined;
}

function useOf(mention: Mention): Occurrence["use"] {
  const { site, symbol } = mention;
  if (isDeclaration(mention)) return "declaration";
  if (site.parentKind === Kind.Guard) return "read";
  const operand = roleAt(site)?.role.operand;
  // A store writes the variable that it names, but only reads the register that holds an address.
  return (symbol?.kind === "variable" && operand?.memoryAccess) || operand?.access;
}

const spanOf = ({ site: { start, end } }: Mention): Span => ({ start, end });

export function highlightsAt(names: Names, offset: number): Occurrence[] {
  const mention = names.at(offset);
  const near = { start: offset - HIGHLIGHT_REACH, end: offset + HIGHLIGHT_REACH };
  return mention ? names.sameAs(mention, near).map((other) => ({ ...spanOf(other), use: useOf(other) })) : [];
}

export function referencesAt(names: Names, offset: number): { total: number; spans: Span[] } {
  const mention = names.at(offset);
  const all = mention ? names.sameAs(mention) : [];
  const own = all.findIndex(({ site }) => site.end >= offset);
  const first = Math.max(0, Math.min(own - MAX_REFERENCES / 2, all.length - MAX_REFERENCES));
  return { total: all.length, spans: all.slice(first, first + MAX_REFERENCES).map(spanOf) };
}

/** Of the declarations of one name, the one that defines it: a function's body, or a variable that is not `.extern`. */
export function definitionOf(names: Names, mention: Mention): Mention | undefined {
  const { symbol } = mention;
  if (symbol?.special || symbol?.binding) return undefined;
  const declared = symbol && names.at(names.report.offsetOf(symbol));
  if (declared && defines(declared)) return declared;
  const declarations = names.sameAs(mention).filter(isDeclaration);
  return declarations.find(defines) ?? declarations[0];
}

function defines({ site }: Mention): boolean {
  if (site.parentKind === Kind.Function) return hasBody(site.tree, site.parent);
  const declaration = site.within(Kind.Declaration);
  return declaration === undefined || linkageOf(site.tree, declaration) !== "extern";
}

export function definitionAt(names: Names, offset: number): Span | undefined {
  const mention = names.at(offset);
  const definition = mention && definitionOf(names, mention);
  return definition && spanOf(definition);
}
