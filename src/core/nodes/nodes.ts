import type { BinaryOperator, UnaryOperator } from "../syntax/operators.ts";
import type { Instruction } from "./instruction.ts";

/** Offsets in UTF-16 units. A parsed node has both; one that you build needs neither. */
export interface Span {
  start?: number;
  end?: number;
}

/** A single token, spelt as it is written: `%r1`, `0x1F`, `"a.cu"`, `.global`. */
export interface Leaf<Kind extends string> extends Span {
  kind: Kind;
  text: string;
}

export interface StatementBase<Kind extends string> extends Span {
  kind: Kind;
  blankLineBefore?: boolean;
}

type Part<Kind extends string, Fields> = Span & { kind: Kind } & Fields;

export type Name = Leaf<"name">;
export type Sink = Leaf<"sink">;
export type IntegerLiteral = Leaf<"integer">;
export type FloatLiteral = Leaf<"float">;
export type StringLiteral = Leaf<"string">;

/** `[a+4]`, or `[texture, {x, y}]`. */
export type Address = Part<"address", { elements: Expression[] }>;
export type Vector = Part<"vector", { elements: Expression[] }>;
/** The arguments or results of a call. */
export type Arguments = Part<"arguments", { elements: Expression[] }>;
/** `d|p` */
export type Pair = Part<"pair", { value: Expression; predicate: Expression }>;
/** `a+4` */
export type Offset = Part<"offset", { base: Name | Apply; offset: Expression }>;
/** `%tid.x`, `%r1.b0`, `[a].unified` */
export type Select = Part<"select", { base: Name | Address; selector: string }>;
/** `array[1]` */
export type Index = Part<"index", { array: Name; index: Expression }>;
/** `generic(a)`, or a byte mask such as `0xff00(a)`. */
export type Apply = Part<"apply", { operator: Name | IntegerLiteral; argument: Expression }>;
export type Parenthesized = Part<"parenthesized", { expression: Expression }>;
export type Unary = Part<"unary", { operator: UnaryOperator; operand: Expression }>;
export type Cast = Part<"cast", { type: string; operand: Expression }>;
export type Binary = Part<"binary", { left: Expression; operator: BinaryOperator; right: Expression }>;
export type Conditional = Part<"conditional", { condition: Expression; whenTrue: Expression; whenFalse: Expression }>;

export type Literal = IntegerLiteral | FloatLiteral;
export type Compound = Parenthesized | Unary | Cast | Binary | Conditional;
export type Expression = Name | Sink | Literal | Address | Vector | Pair | Offset | Select | Index | Apply | Compound;

export type Guard = Part<"guard", { predicate: Name; negated?: boolean }>;
export type Align = Part<"align", { bytes: IntegerLiteral }>;
export type Attribute = Part<"attribute", { name: string; arguments: IntegerLiteral[] }>;
export type Attributes = Part<"attributes", { attributes: Attribute[] }>;
/** After a `pointer`, the `space` and `align` are those of the memory pointed to. */
export type Qualifier =
  Leaf<"linkage"> | Leaf<"space"> | Leaf<"vectorSize"> | Leaf<"type"> | Leaf<"pointer"> | Align | Attributes;
export type Count = Part<"count", { value: IntegerLiteral }>;
export type Dimension = Part<"dimension", { size?: IntegerLiteral }>;
export type Field = Part<"field", { name: string; value: Expression }>;
export type Initializer = Part<"initializer", { elements: (Expression | Initializer | Field)[] }>;
export type Variable = Part<
  "variable",
  { name: string; count?: Count; dimensions: Dimension[]; initializer?: Expression | Initializer }
>;
export type Returns = Part<"returns", { items: Declaration[] }>;
export type Parameters = Part<"parameters", { items: (Declaration | Comment | Unparsed)[] }>;

interface SourcePosition {
  file: IntegerLiteral;
  line: IntegerLiteral;
  column: IntegerLiteral;
}

export type FunctionName = Part<"functionName", { label: Expression }>;
export type InlinedAt = Part<"inlinedAt", SourcePosition>;

type Of<Kind extends string, Fields> = StatementBase<Kind> & Fields;

interface Signature {
  returns?: Returns;
  parameters?: Parameters;
  directives: Directive[];
}

/** A `trailing` comment shares the line of what precedes it. */
export type Comment = Of<"comment", { text: string; trailing?: boolean }>;
export type Preprocessor = Of<"preprocessor", { text: string }>;
/** Text that is not PTX, kept as it is. */
export type Unparsed = Of<"unparsed", { text: string }>;
export type Label = Of<"label", { name: string }>;
export type Block = Of<"block", { statements: Statement[]; unclosed?: boolean }>;
export type Declaration = Of<"declaration", { qualifiers: Qualifier[]; variables: Variable[] }>;
/** A kernel or a device function; without a body, its prototype. */
export type FunctionNode = Of<
  "function",
  Signature & { linkage?: string; keyword: "entry" | "func"; attributes?: Attributes; name: string; body?: Block }
>;
export type CallPrototype = Of<"callPrototype", Signature>;
/** A keyword, named without its dot, and its arguments: `.version`, `.maxntid`, `.pragma`, or `.b8` in a section. */
export type Directive = Of<"directive", { name: string; arguments: (Expression | StringLiteral | Variable)[] }>;
export type FileNode = Of<
  "file",
  { index: IntegerLiteral; path: StringLiteral; timestamp?: IntegerLiteral; size?: IntegerLiteral }
>;
export type Loc = Of<"loc", SourcePosition & { functionName?: FunctionName; inlinedAt?: InlinedAt }>;
export type Section = Of<"section", { name: string; body: Block }>;
export type Dwarf = Of<"dwarf", { name: string; arguments: (Expression | StringLiteral)[] }>;

export type Statement =
  | Instruction
  | Label
  | Block
  | Declaration
  | FunctionNode
  | CallPrototype
  | Directive
  | FileNode
  | Loc
  | Section
  | Dwarf
  | Comment
  | Preprocessor
  | Unparsed;

export type Node =
  | Statement
  | Expression
  | StringLiteral
  | Arguments
  | Guard
  | Qualifier
  | Attribute
  | Variable
  | Count
  | Dimension
  | Initializer
  | Field
  | Returns
  | Parameters
  | FunctionName
  | InlinedAt;

export type ModuleNode = Part<"module", { statements: Statement[] }>;
