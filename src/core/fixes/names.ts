import type { Fix } from "../check/findings.ts";
import { nearNames } from "../check/similar.ts";
import { quoted } from "../check/wording.ts";
import { SPECIAL_REGISTERS } from "../isa/special-registers.ts";
import type { RegisterType } from "../isa/types.ts";
import type { PtxSymbol } from "../semantics/symbols.ts";
import type { TextEdit } from "../syntax/edit.ts";
import { Kind } from "../syntax/kinds.ts";
import { NO_NODE, type NodeId } from "../syntax/tree.ts";
import { Outcome, type Site, verified } from "./site.ts";

const MOST_TRIALS = 20;

export function fixUndeclared(site: Site): Fix[] {
  const visible = site.report.symbolsIn(site.chunkIndex).visibleAt(site.finding.start);
  const [, stem, digits] = /^(.*?)(\d*)$/.exec(site.text) as RegExpExecArray;
  const range = digits ? visible.findLast(({ count, name }) => count !== undefined && name === stem) : undefined;
  const grown = range ? growRange(site, range, Number(digits) + 1) : [];
  const renamed = renameTo(site, visible, digits);
  return [...grown, ...renamed, ...(range ? [] : declareRegister(site))];
}

function renameTo(site: Site, visible: readonly PtxSymbol[], digits: string): Fix[] {
  const written = site.text;
  const names = visible.flatMap(({ name, count, kind }) => {
    if (kind === "unknown") return [];
    return count === undefined ? name : digits && Number(digits) < count ? name + digits : [];
  });
  const specials = SPECIAL_REGISTERS.flatMap(({ name, count }) => (count ? [] : name));
  // Compilers prefix a parameter with its function's name, and labels with `$L__`.
  const longer = written.length > 2 ? names.filter((name) => name.endsWith(written)) : [];
  const meant = [...new Set([...nearNames(written, [...names, ...specials]), ...longer])].slice(0, MOST_TRIALS);
  return verified(
    site,
    meant.map((name) => ({ title: `Change ${quoted(written)} to ${quoted(name)}`, edits: [site.replacing(name)] })),
  );
}

function growRange(site: Site, range: PtxSymbol, count: number): Fix[] {
  const { tree, storage } = range;
  if (!tree || !storage || !Number.isSafeInteger(count)) return [];
  const vector = storage.vectorSize ? `.v${storage.vectorSize} ` : "";
  if (site.try([], `.${storage.space} ${vector}.${storage.type} ${range.name}<${count}>;`) === Outcome.Faulty)
    return [];
  const size = tree.first(tree.child(range.node, Kind.Count));
  const shift = site.report.offsetOf(range) - tree.start(range.nameNode);
  const edit = { start: tree.start(size) + shift, end: tree.end(size) + shift, text: String(count) };
  return [{ title: `Grow \`${range.name}<${range.count}>\` to \`${range.name}<${count}>\``, edits: [edit] }];
}

const REGISTER_TYPES: readonly RegisterType[] = ["pred", "b32", "b64", "b16", "b8", "b128"];

function declareRegister(site: Site): Fix[] {
  const { tree, statement, text } = site;
  const mnemonic = tree.child(statement, Kind.Mnemonic);
  const body = enclosingBody(site);
  if (mnemonic === NO_NODE || body === NO_NODE) return [];
  // Several widths fit an address or the result of a load; the one that the instruction names is the likeliest.
  const isAddress = /\[\s*$/.test(tree.text.slice(tree.start(statement), site.finding.start));
  const likely = isAddress ? "b64" : `b${/(\d+)$/.exec(tree.textOf(mnemonic))?.[1]}`;
  const types = REGISTER_TYPES.toSorted((a, b) => Number(b === likely) - Number(a === likely));
  const type = types.find((each) => site.try([], `.reg .${each} ${text};`) !== Outcome.Faulty);
  return type
    ? [site.fix(`Declare ${quoted(text)} as a \`.${type}\` register`, insertion(site, body, `.reg .${type} ${text};`))]
    : [];
}

function enclosingBody({ tree, report, chunkIndex, statement }: Site): NodeId {
  const { firstNode, endNode } = report.module.chunks[chunkIndex];
  const owner = tree.siblings(firstNode, endNode).findLast((node) => node < statement);
  return owner !== undefined && tree.kind(owner) === Kind.Function ? tree.child(owner, Kind.Block) : NO_NODE;
}

/** On a line of its own before the first statement of the body that is not a declaration, indented like the others. */
function insertion({ tree, statement }: Site, body: NodeId, declaration: string): TextEdit {
  let last = NO_NODE;
  for (
    let node = tree.first(body);
    [Kind.Declaration, Kind.Comment].includes(tree.kind(node));
    node = tree.next(node)
  ) {
    if (tree.kind(node) === Kind.Declaration) last = node;
  }
  const model = tree.start(last === NO_NODE ? statement : last);
  const indent = /^[ \t]*/.exec(tree.text.slice(tree.text.lastIndexOf("\n", model) + 1, model))?.[0] ?? "";
  const after = last === NO_NODE ? tree.start(body) + 1 : tree.end(last);
  const restOfLine = /[ \t]*\/\/[^\r\n]*/y;
  restOfLine.lastIndex = after;
  const at = restOfLine.test(tree.text) ? restOfLine.lastIndex : after;
  return { start: at, end: at, text: `${tree.text[at] === "\r" ? "\r\n" : "\n"}${indent}${declaration}` };
}
