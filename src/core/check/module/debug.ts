import { since } from "../../isa/gates.ts";
import { integerAt, labelSymbol } from "../../semantics/declarations.ts";
import { Char, DIGIT } from "../../syntax/characters.ts";
import { keywordNamed, Role } from "../../syntax/keywords.ts";
import { Kind } from "../../syntax/kinds.ts";
import { NO_NODE, type NodeId, type Tree } from "../../syntax/tree.ts";
import type { Context } from "../context.ts";
import { declareUnique } from "../names.ts";
import { dotted, quoted } from "../wording.ts";
import { checkPlace, errorAtStart, isSurelyTopLevel } from "./placement.ts";
import { requireOnce } from "./require-once.ts";

const FILE_DETAILS = since("3.2");
const INLINING = since("7.0");
const SECTION_LABELS = since("7.0");
const LABEL_OFFSETS = since("3.2");
const LABEL_DIFFERENCES = since("7.5");
const NEGATIVE_DATA = since("7.5");

const DATA_BITS: Readonly<Record<string, number | undefined>> = { b8: 8, b16: 16, b32: 32, b64: 64 };

export function checkFile(c: Context, node: NodeId): void {
  const [, , timestamp] = c.tree.children(node);
  if (checkPlace(c, "file", node) && timestamp !== undefined) c.require(FILE_DETAILS, timestamp, "A file's timestamp");
}

export function checkLoc(c: Context, node: NodeId): void {
  const { tree } = c;
  if (isSurelyTopLevel(c)) checkPlace(c, "loc", node);
  const functionName = tree.child(node, Kind.FunctionName);
  if (functionName === NO_NODE) return;
  requireOnce(c, INLINING, functionName, "`function_name` in `.loc`");
  if (!isLabelReference(tree, tree.first(functionName))) {
    c.error(
      "bad-debug-info",
      tree.first(functionName),
      "`function_name` takes a label in `.debug_str`, perhaps with an offset.",
    );
  }
}

/** `label` or `label+4`. */
function isLabelReference(tree: Tree, node: NodeId): boolean {
  if (tree.kind(node) !== Kind.Offset) return tree.kind(node) === Kind.Name;
  return tree.kind(tree.first(node)) === Kind.Name && tree.kind(tree.next(tree.first(node))) === Kind.Integer;
}

export function checkSection(c: Context, section: NodeId): void {
  const { tree } = c;
  const name = tree.first(section);
  const body = tree.next(name);
  checkPlace(c, "section", section);
  if (keywordNamed(tree.textOf(name).slice(1)).role !== Role.Unknown) {
    c.error(
      "reserved-name",
      name,
      `${quoted(tree.textOf(name))} is a keyword, not a section's name such as \`.debug_info\`.`,
    );
  }
  // The labels of debug data clash with no other name.
  c.scopes.enter();
  for (let node = tree.first(body); node < tree.next(body); node = tree.next(node)) {
    const kind = tree.kind(node);
    if (kind === Kind.Directive && tree.keyword(tree.first(node)).role === Role.Type) {
      checkData(c, node);
    } else if (kind === Kind.Label) {
      requireOnce(c, SECTION_LABELS, node, "A label in a section");
      declareUnique(c, labelSymbol(tree, node, tree.next(node)));
    } else if (kind !== Kind.Comment && kind !== Kind.Preprocessor && kind !== Kind.Unparsed) {
      const { length } = tree.textOf(node).split(/\s/, 1)[0];
      errorAtStart(
        c,
        "misplaced",
        node,
        length,
        "A section holds only labels and data: `.b8`, `.b16`, `.b32` and `.b64`.",
      );
    }
  }
  c.scopes.leave();
}

function checkData(c: Context, line: NodeId): void {
  const { tree } = c;
  const type = tree.first(line);
  const { name } = tree.keyword(type);
  const bits = DATA_BITS[name];
  if (!bits)
    return c.error(
      "bad-debug-info",
      type,
      `Debug data is \`.b8\`, \`.b16\`, \`.b32\` or \`.b64\`, not ${dotted(name)}.`,
    );
  const first = tree.next(type);
  for (let node = first; node < tree.next(line); node = tree.next(node)) {
    const isNegative = tree.kind(node) === Kind.Unary && tree.bytes[tree.start(node)] === Char.Minus;
    const literal = isNegative ? tree.next(tree.first(node)) : node;
    if (tree.kind(literal) !== Kind.Integer || !DIGIT[tree.bytes[tree.start(literal)]]) {
      return checkLabelDatum(c, node, bits, node === first && tree.next(node) === tree.next(line));
    }
    if (isNegative) requireOnce(c, NEGATIVE_DATA, node, "A negative number in a section");
    // ptxas checks the range of the narrow types only.
    if (bits < 32 && integerAt(tree, literal) > (isNegative ? 1 << (bits - 1) : (1 << bits) - 1)) {
      c.error("bad-debug-info", node, `${quoted(tree.textOf(node))} does not fit in ${dotted(name)}.`);
    }
  }
}

function checkLabelDatum(c: Context, node: NodeId, bits: number, isAlone: boolean): void {
  const { tree } = c;
  const isDifference = isLabelDifference(tree, node);
  if (!isDifference && !isLabelReference(tree, node)) {
    c.error(
      "bad-debug-info",
      node,
      "Debug data is a list of integers, or one of `label`, `label+4` and `label1-label2`.",
    );
  } else if (bits < 32) {
    c.error("bad-debug-info", node, `A label takes \`.b32\` or \`.b64\`, not \`.b${bits}\`.`);
  } else if (!isAlone) {
    c.error("bad-debug-info", node, `A label cannot stand in a list. Give it a \`.b${bits}\` of its own.`);
  } else if (isDifference) {
    requireOnce(c, LABEL_DIFFERENCES, node, "A difference of labels");
  } else if (tree.kind(node) === Kind.Offset) {
    requireOnce(c, LABEL_OFFSETS, node, "A label with an offset");
  }
}

function isLabelDifference(tree: Tree, node: NodeId): boolean {
  if (tree.kind(node) !== Kind.Binary) return false;
  const operator = tree.next(tree.first(node));
  const isMinus = tree.bytes[tree.start(operator)] === Char.Minus;
  return isMinus && tree.kind(tree.first(node)) === Kind.Name && tree.kind(tree.next(operator)) === Kind.Name;
}
