import { Flag, Kind } from "./kinds.ts";
import type { NodeId, Tree } from "./tree.ts";

export interface Field {
  readonly name: string;
  readonly kinds: readonly Kind[];
  readonly count: "one" | "optional" | "many";
  /** A leaf that typed nodes hold as a plain string, not as a node. */
  readonly isPlain: boolean;
}

/** A kind's public name and its children in source order. A leaf has no fields. */
export interface Shape {
  readonly name: string;
  readonly fields: readonly Field[];
}

const field =
  (count: Field["count"], isPlain = false) =>
  (name: string, ...kinds: Kind[]): Field => ({ name, kinds, count, isPlain });
const one = field("one");
const optional = field("optional");
const many = field("many");
const plain = field("one", true);
const optionalPlain = field("optional", true);
const shape = (name: string, ...fields: Field[]): Shape => ({ name, fields });

const EXPRESSION = [
  ...[Kind.Name, Kind.Sink, Kind.Integer, Kind.Float, Kind.Address, Kind.Vector, Kind.Pair, Kind.Offset, Kind.Select],
  ...[Kind.Index, Kind.Apply, Kind.Parenthesized, Kind.Unary, Kind.Cast, Kind.Binary, Kind.Conditional],
];
const STATEMENT = [
  ...[Kind.Instruction, Kind.Label, Kind.Block, Kind.Declaration, Kind.Function, Kind.CallPrototype, Kind.Directive],
  ...[Kind.File, Kind.Loc, Kind.Section, Kind.Dwarf, Kind.Comment, Kind.Preprocessor, Kind.Unparsed],
];
const QUALIFIER = [Kind.Linkage, Kind.Space, Kind.Align, Kind.Attributes, Kind.VectorSize, Kind.Type, Kind.Pointer];

export const STATEMENTS = many("statements", ...STATEMENT);
const NAME = plain("name", Kind.Name);
const POSITION = [one("file", Kind.Integer), one("line", Kind.Integer), one("column", Kind.Integer)];
const TUNING = many("directives", Kind.Directive);
const RETURNS = optional("returns", Kind.Returns);
const PARAMETERS = optional("parameters", Kind.Parameters);

export const SHAPES: Readonly<Record<Kind, Shape>> = {
  [Kind.Name]: shape("name"),
  [Kind.Sink]: shape("sink"),
  [Kind.Integer]: shape("integer"),
  [Kind.Float]: shape("float"),
  [Kind.String]: shape("string"),
  [Kind.Operator]: shape("operator"),
  [Kind.Keyword]: shape("keyword"),
  [Kind.Linkage]: shape("linkage"),
  [Kind.Space]: shape("space"),
  [Kind.VectorSize]: shape("vectorSize"),
  [Kind.Type]: shape("type"),
  [Kind.Pointer]: shape("pointer"),
  [Kind.Mnemonic]: shape("mnemonic"),
  [Kind.Comment]: shape("comment"),
  [Kind.Preprocessor]: shape("preprocessor"),
  [Kind.Unparsed]: shape("unparsed"),

  [Kind.Instruction]: shape(
    "instruction",
    optional("guard", Kind.Guard),
    plain("mnemonic", Kind.Mnemonic),
    many("operands", ...EXPRESSION, Kind.Arguments),
  ),
  [Kind.Label]: shape("label", NAME),
  [Kind.Block]: shape("block", STATEMENTS),
  [Kind.Declaration]: shape("declaration", many("qualifiers", ...QUALIFIER), many("variables", Kind.Variable)),
  [Kind.Function]: shape(
    "function",
    optionalPlain("linkage", Kind.Linkage),
    plain("keyword", Kind.Keyword),
    optional("attributes", Kind.Attributes),
    RETURNS,
    NAME,
    PARAMETERS,
    TUNING,
    optional("body", Kind.Block),
  ),
  [Kind.CallPrototype]: shape("callPrototype", RETURNS, PARAMETERS, TUNING),
  [Kind.Directive]: shape(
    "directive",
    plain("name", Kind.Keyword),
    many("arguments", ...EXPRESSION, Kind.String, Kind.Variable),
  ),
  [Kind.File]: shape(
    "file",
    one("index", Kind.Integer),
    one("path", Kind.String),
    optional("timestamp", Kind.Integer),
    optional("size", Kind.Integer),
  ),
  [Kind.Loc]: shape(
    "loc",
    ...POSITION,
    optional("functionName", Kind.FunctionName),
    optional("inlinedAt", Kind.InlinedAt),
  ),
  [Kind.Section]: shape("section", plain("name", Kind.Keyword), one("body", Kind.Block)),
  [Kind.Dwarf]: shape("dwarf", plain("name", Kind.Keyword), many("arguments", ...EXPRESSION, Kind.String)),

  [Kind.Guard]: shape("guard", one("predicate", Kind.Name)),
  [Kind.Align]: shape("align", one("bytes", Kind.Integer)),
  [Kind.Attributes]: shape("attributes", many("attributes", Kind.Attribute)),
  [Kind.Attribute]: shape("attribute", plain("name", Kind.Keyword), many("arguments", Kind.Integer)),
  [Kind.Variable]: shape(
    "variable",
    NAME,
    optional("count", Kind.Count),
    many("dimensions", Kind.Dimension),
    optional("initializer", ...EXPRESSION, Kind.Initializer),
  ),
  [Kind.Count]: shape("count", one("value", Kind.Integer)),
  [Kind.Dimension]: shape("dimension", optional("size", Kind.Integer)),
  [Kind.Initializer]: shape("initializer", many("elements", ...EXPRESSION, Kind.Initializer, Kind.Field)),
  [Kind.Field]: shape("field", NAME, one("value", ...EXPRESSION)),
  [Kind.Returns]: shape("returns", many("items", Kind.Declaration)),
  [Kind.Parameters]: shape("parameters", many("items", Kind.Declaration, Kind.Comment, Kind.Unparsed)),
  [Kind.FunctionName]: shape("functionName", one("label", ...EXPRESSION)),
  [Kind.InlinedAt]: shape("inlinedAt", ...POSITION),

  [Kind.Address]: shape("address", many("elements", ...EXPRESSION)),
  [Kind.Vector]: shape("vector", many("elements", ...EXPRESSION)),
  [Kind.Arguments]: shape("arguments", many("elements", ...EXPRESSION)),
  [Kind.Pair]: shape("pair", one("value", ...EXPRESSION), one("predicate", ...EXPRESSION)),
  [Kind.Offset]: shape("offset", one("base", Kind.Name, Kind.Apply), one("offset", ...EXPRESSION)),
  [Kind.Select]: shape("select", one("base", Kind.Name, Kind.Address), plain("selector", Kind.Keyword)),
  [Kind.Index]: shape("index", one("array", Kind.Name), one("index", ...EXPRESSION)),
  [Kind.Apply]: shape("apply", one("operator", Kind.Name, Kind.Integer), one("argument", ...EXPRESSION)),
  [Kind.Parenthesized]: shape("parenthesized", one("expression", ...EXPRESSION)),
  [Kind.Unary]: shape("unary", plain("operator", Kind.Operator), one("operand", ...EXPRESSION)),
  [Kind.Cast]: shape("cast", plain("type", Kind.Type), one("operand", ...EXPRESSION)),
  [Kind.Binary]: shape(
    "binary",
    one("left", ...EXPRESSION),
    plain("operator", Kind.Operator),
    one("right", ...EXPRESSION),
  ),
  [Kind.Conditional]: shape(
    "conditional",
    one("condition", ...EXPRESSION),
    one("whenTrue", ...EXPRESSION),
    one("whenFalse", ...EXPRESSION),
  ),
};

export const FLAG_NAMES: readonly (readonly [Flag, string])[] = [
  [Flag.BlankLineBefore, "blankLineBefore"],
  [Flag.Trailing, "trailing"],
  [Flag.Negated, "negated"],
  [Flag.Unclosed, "unclosed"],
];

/** Calls `visit` for each child of a parent, with the field that the child fills. */
export function forEachField(tree: Tree, node: NodeId, visit: (field: Field, child: NodeId) => void): void {
  const bound = tree.next(node);
  let child = tree.first(node);
  for (const field of SHAPES[tree.kind(node)].fields) {
    while (child < bound && field.kinds.includes(tree.kind(child))) {
      visit(field, child);
      child = tree.next(child);
      if (field.count !== "many") break;
    }
  }
}
