import { toScannable } from "../syntax/characters.ts";
import type { Chunk } from "../syntax/chunks.ts";
import { keywordNamed } from "../syntax/keywords.ts";
import { Flag, Kind } from "../syntax/kinds.ts";
import { LimitError, MAX_NESTING } from "../syntax/limits.ts";
import { BINARY_PRECEDENCE, CONDITIONAL_PRECEDENCE, UNARY_PRECEDENCE } from "../syntax/operators.ts";
import { type Field, FLAG_NAMES, SHAPES } from "../syntax/shapes.ts";
import { type NodeId, TreeBuilder } from "../syntax/tree.ts";
import { flattenInstruction } from "./flatten-instruction.ts";

type Fields = Record<string, unknown>;

const KINDS_BY_NAME = new Map(Object.entries(SHAPES).map(([kind, { name }]) => [name, Number(kind) as Kind]));
const ANY_NODE: Field = { name: "node", kinds: [...KINDS_BY_NAME.values()], count: "one", isPlain: false };

const DOTTED = /^\.[\w$]+(::\w+)*(\[\d+\])?$/;

/** A leaf must be one token, or its text would become part of the program around it. */
const LEAF_PATTERNS: Partial<Record<Kind, RegExp>> = {
  [Kind.Name]: /^[A-Za-z_$%.@][\w$]*(::[\w$]+)*$/,
  [Kind.Sink]: /^_$/,
  [Kind.Integer]: /^(-?\d\w*|WARP_SZ)$/,
  [Kind.Float]: /^-?\.?\d([\w.]|(?<=e)[+-])*$/i,
  [Kind.String]: /^"[^"\n]*"$/,
  [Kind.Operator]: /^([-+*/%<>!~&|^]|[<>=!]=|<<|>>|&&|\|\|)$/,
  [Kind.Mnemonic]: /^[A-Za-z_][\w$.:[\]]*$/,
  [Kind.Comment]: /^(\/\/[^\n]*|\/\*(?![\s\S]*\*\/[\s\S])[\s\S]*)$/,
  [Kind.Preprocessor]: /^#(?![\s\S]*(?<!\\\r?)\n)/,
  [Kind.Unparsed]: /[^\s]|[^\0-\x7f]/,
};

/** Blocks and expressions each have their limit, and a statement adds a few levels of its own. */
const DEEPEST = 2 * MAX_NESTING + 16;

/** Puts typed nodes into a flat tree, over a text of just their leaves, so that the one printer can print them. */
export function encodeNodes(nodes: unknown, field = ANY_NODE): Pick<Chunk, "tree" | "firstNode" | "endNode"> {
  const encoder = new Encoder();
  encoder.addField({ ...field, count: "many" }, nodes, "the tree");
  encoder.out.unflag(0, Flag.BlankLineBefore);
  const text = encoder.leaves.join("");
  const { bytes, isAscii } = toScannable(text);
  return { tree: encoder.out.finish(text, bytes, isAscii), firstNode: 0, endNode: encoder.out.next };
}

class Encoder {
  readonly out = new TreeBuilder(0);
  readonly leaves: string[] = [];
  private length = 0;
  private depth = 0;

  addField(field: Field, value: unknown, parent: string): void {
    if (value === undefined || value === null) {
      if (field.count === "one") throw new TypeError(`The "${field.name}" of ${parent} is missing.`);
    } else if (field.isPlain) {
      const [kind] = field.kinds;
      this.addLeaf(kind, LEAF_PATTERNS[kind] ? value : `.${value}`);
    } else if (field.count !== "many") {
      this.addNode(field, value as Fields, parent);
    } else if (Array.isArray(value)) {
      for (const item of value) this.addNode(field, item, parent);
    } else {
      throw new TypeError(`The "${field.name}" of ${parent} must be an array.`);
    }
  }

  private addNode(field: Field, node: Fields, parent: string): void {
    const kind = KINDS_BY_NAME.get(node?.kind as string);
    if (kind === undefined || !field.kinds.includes(kind)) {
      throw new TypeError(`The "${field.name}" of ${parent} cannot be of the kind ${JSON.stringify(node?.kind)}.`);
    }
    if (++this.depth > DEEPEST) throw new LimitError(`The tree is nested more than ${MAX_NESTING} deep.`);
    const id = SHAPES[kind].fields.length > 0 ? this.addParent(kind, node) : this.addLeaf(kind, node.text);
    for (const [flag, name] of FLAG_NAMES) if (node[name]) this.out.flag(id, flag);
    this.depth--;
  }

  private addParent(kind: Kind, node: Fields): NodeId {
    const isResolved = kind === Kind.Instruction && node.family;
    const values: Fields = isResolved
      ? { guard: node.guard, ...flattenInstruction(node as never) }
      : parenthesize(node);
    const id = this.out.open(kind, this.length);
    for (const field of SHAPES[kind].fields) this.addField(field, values[field.name], `a "${node.kind}"`);
    this.out.close(id, this.length);
    return id;
  }

  private addLeaf(kind: Kind, text: unknown): NodeId {
    const pattern = LEAF_PATTERNS[kind] ?? DOTTED;
    if (typeof text !== "string" || !pattern.test(text)) {
      throw new TypeError(`${JSON.stringify(text)} is not the text of one ${SHAPES[kind].name}.`);
    }
    const id = this.out.leaf(kind, this.length, this.length + text.length);
    if (pattern === DOTTED) this.out.setKeyword(id, keywordNamed(text.slice(1)));
    this.leaves.push(text);
    this.length += text.length;
    return id;
  }
}

function precedenceOf(node: Fields | undefined): number {
  if (node?.kind === "conditional") return CONDITIONAL_PRECEDENCE;
  return (node?.kind === "binary" && BINARY_PRECEDENCE.get(node.operator as string)) || UNARY_PRECEDENCE;
}

/** A built tree may nest expressions against their precedence, which text needs parentheses for. */
function parenthesize(node: Fields): Fields {
  const binding = (name: string, least: number): Fields => {
    const child = node[name] as Fields;
    return { [name]: precedenceOf(child) < least ? { kind: "parenthesized", expression: child } : child };
  };
  const own = precedenceOf(node);
  if (node.kind === "binary") return { ...node, ...binding("left", own), ...binding("right", own + 1) };
  if (node.kind === "conditional") return { ...node, ...binding("condition", own + 1) };
  return node.kind === "unary" || node.kind === "cast" ? { ...node, ...binding("operand", own) } : node;
}
