import { typeText } from "../../check/module/agreement.ts";
import { describeSymbol } from "../../check/wording.ts";
import { familyMeaning } from "../../isa/meanings/index.ts";
import { findTarget } from "../../isa/targets.ts";
import { directiveName, integerAt, layoutOf, signatureOf } from "../../semantics/declarations.ts";
import { asmOperandText, type PtxSymbol } from "../../semantics/symbols.ts";
import { splitMnemonic } from "../../syntax/instruction.ts";
import { Kind } from "../../syntax/kinds.ts";
import type { Module } from "../../syntax/module.ts";
import type { Tree } from "../../syntax/tree.ts";
import type { CanonicalView } from "../canonical-view.ts";
import type { Outline } from "../outline.ts";
import {
  describeDeclared,
  describeNeeds,
  describeOperand,
  explainKeyword,
  explainModifier,
  explainOpcode,
  explainSpecialRegister,
  explainTarget,
  explainVersion,
  explanation,
} from "./explanations.ts";
import { explainLiteral } from "./literals.ts";
import type { Mention, Names } from "./names.ts";
import { definitionOf, nearestMatch, roleAt } from "./navigation.ts";
import { signatureLabel } from "./signature.ts";
import { type Site, siteAt } from "./site.ts";
import type { Explanation, Hover } from "./types.ts";

const LONGEST_NAME = 56;
const MOST_PARAMETERS = 12;

/** What the character at an offset is part of. */
export function hoverAt(names: Names, offset: number): Hover | undefined {
  const site = siteAt(names.module, offset);
  if (!site) return undefined;
  if (site.kind === Kind.Mnemonic) return hoverOnMnemonic(site, offset);
  const mention = site.kind === Kind.Name ? names.at(offset) : undefined;
  if (mention) return placed(site, withRole(site, explainName(names, mention)), mention.site.text);
  if (site.tree.first(site.node) === site.tree.next(site.node)) return placed(site, explainLeaf(names, site));

  // Some nodes start with a keyword that is no node of its own: `.loc`, `.align`, `inlined_at`.
  const [word = ""] = /^(?:\.|@@)?\w+/.exec(site.text) ?? [];
  const about = offset < site.start + word.length ? explainKeyword(word) : undefined;
  const verbatim =
    site.kind === Kind.Loc || site.kind === Kind.InlinedAt ? sourcePosition(names.module, site) : undefined;
  return about && { ...about, verbatim, start: site.start, end: site.start + word.length };
}

/** The same for an offset of the canonical text, and with a span in it. */
export function hoverInCanonical(
  names: Names,
  outline: Outline,
  view: CanonicalView,
  offset: number,
): Hover | undefined {
  const found = view.nodeAt(outline, { start: offset, end: offset + 1 });
  // There, an opcode stands for its whole instruction.
  const node = found?.kind === Kind.Instruction ? found.children().find(({ part }) => part.piece) : found;
  if (!node) return undefined;
  const shift = view.spanOf(outline, node).start - node.start;
  const source = offset - shift;
  const hover = source >= node.start && source < node.end ? hoverAt(names, source) : undefined;
  return hover?.start === node.start ? { ...hover, start: hover.start + shift, end: hover.end + shift } : undefined;
}

function placed({ start, end }: Site, about: Explanation | undefined, name?: string): Hover | undefined {
  return about && { ...about, start, end, name };
}

function hoverOnMnemonic(site: Site, offset: number): Hover | undefined {
  const words = splitMnemonic(site.text);
  const index = words.findIndex(({ start, end }) => site.start + start <= offset && offset < site.start + end);
  const { spelling, best } = nearestMatch(site.tree, site.parent);
  const fit = best?.match ?? spelling.nearest.at(0);
  if (!fit || index < 0) return undefined;
  const { form } = fit;
  const span = (first: number, last: number) => ({
    start: site.start + words[first].start,
    end: site.start + words[last].end,
  });
  if (index >= form.opcodeWords.length) {
    const slot = form.slots[fit.wordOfSlot.indexOf(index)];
    const { text } = words[index];
    return slot?.slot.modifiers.includes(text)
      ? { ...explainModifier(form, slot, text), ...span(index, index) }
      : undefined;
  }
  const { summary, forms, anchor } = familyMeaning(form);
  const ofForm = Object.keys(forms).length > 1 && forms[form.name];
  const about = best
    ? explanation(signatureLabel(best.match).label, [summary, ofForm, describeNeeds(best.match.needs)], anchor)
    : explainOpcode(form);
  return { ...about, ...span(0, form.opcodeWords.length - 1) };
}

function explainLeaf(names: Names, site: Site): Explanation | undefined {
  const { tree, parent, parentKind, kind, text } = site;
  const directive = parentKind === Kind.Directive && tree.first(parent) !== site.node && directiveName(tree, parent);
  if (directive === "version") return explainVersion(text);
  if (directive === "pragma") return explainKeyword(/\w+/.exec(text)?.[0] ?? "");
  const target = directive === "target" ? findTarget(text) : undefined;
  if (target) return explainTarget(target);
  if (kind === Kind.Integer || kind === Kind.Float) return withRole(site, explainLiteral(site));
  if (kind === Kind.Sink) return withRole(site, explanation("_", ["The sink: what is written here is dropped"]));
  if (parentKind !== Kind.Select) return kind === Kind.Unparsed ? undefined : explainKeyword(text);
  // The `.x` of `%tid.x`
  const base = tree.kind(tree.first(parent)) === Kind.Name ? names.at(tree.start(parent) + site.shift) : undefined;
  return base ? withRole(site, explainName(names, base)) : explainKeyword(text);
}

function withRole(site: Site, about: Explanation | undefined): Explanation | undefined {
  const found = about && roleAt(site);
  if (!found) return about;
  return { ...about, paragraphs: [...about.paragraphs, `Operand ${describeOperand(found.match.form, found.role)}`] };
}

function explainName(names: Names, mention: Mention): Explanation {
  const name = mention.site.text;
  if (mention.symbol?.special) return explainSpecialRegister(mention.symbol.special, name);
  if (mention.symbol?.binding) {
    const { binding, storage } = mention.symbol;
    const what = storage ? describeSymbol(mention.symbol) : binding.type ? "a constant" : "its type is not known";
    return explanation(`${name}: ${asmOperandText(binding)}`, [`An operand of the asm statement: ${what}`]);
  }
  const definition = definitionOf(names, mention);
  if (!definition?.symbol) return explanation(shortened(name), ["Not declared in this text"]);
  const { symbol, site } = definition;
  const { line } = names.module.position(site.start);
  const where = symbol.storage ? `, declared on line ${line}` : ` on line ${line}`;
  return explanation(declarationOf(symbol), [describeDeclared(symbol) + where]);
}

function shortened(name: string): string {
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 17)}…${name.slice(-16)}` : name;
}

/** Without a body or an initialiser. */
function declarationOf(symbol: PtxSymbol): string {
  const { storage, count, node } = symbol;
  const tree = symbol.tree as Tree;
  const name = shortened(symbol.name);
  if (storage) {
    const [, type, dimensions] = /^([^[]*)(.*)/.exec(typeText(layoutOf(symbol))) as string[];
    const linkage = storage.linkage ? `.${storage.linkage} ` : "";
    return `${linkage}.${storage.space} ${type} ${name}${count === undefined ? "" : `<${count}>`}${dimensions};`;
  }
  if (symbol.kind !== "function") return `${name}:`;
  const { returns = [], parameters = [] } = signatureOf(tree, node) ?? {};
  const types = parameters.slice(0, MOST_PARAMETERS).map(typeText);
  const results = returns.length > 0 ? `(${returns.map(typeText).join(", ")}) ` : "";
  const more = parameters.length > MOST_PARAMETERS ? ", …" : "";
  return `${tree.textOf(tree.child(node, Kind.Keyword))} ${results}${name}(${types.join(", ")}${more})`;
}

/** "saxpy.cu:5:9" for a `.loc`, where a `.file` gives the path. */
function sourcePosition(module: Module, site: Site): string | undefined {
  const [file, line, column] = site.tree
    .children(site.node)
    .slice(0, 3)
    .map((child) => integerAt(site.tree, child));
  for (const { tree, firstNode, endNode } of module.chunks) {
    for (let node = firstNode; node < endNode; node = tree.next(node)) {
      if (tree.kind(node) !== Kind.File || integerAt(tree, tree.first(node)) !== file) continue;
      return `${tree.textOf(tree.child(node, Kind.String)).slice(1, -1)}:${line}:${column}`;
    }
  }
  return undefined;
}
