/** The kinds of node. `shapes.ts` gives each one's children. */
export const enum Kind {
  // Leaves
  Name,
  Sink,
  Integer,
  Float,
  String,
  Operator,
  Keyword,
  Linkage,
  Space,
  VectorSize,
  Type,
  Pointer,
  Mnemonic,
  Comment,
  Preprocessor,
  Unparsed,

  // Statements
  Instruction,
  Label,
  Block,
  Declaration,
  Function,
  CallPrototype,
  Directive,
  File,
  Loc,
  Section,
  Dwarf,

  // Parts of statements
  Guard,
  Align,
  Attributes,
  Attribute,
  Variable,
  Count,
  Dimension,
  Initializer,
  Field,
  Returns,
  Parameters,
  FunctionName,
  InlinedAt,

  // Operands and expressions
  Address,
  Vector,
  Arguments,
  Pair,
  Offset,
  Select,
  Index,
  Apply,
  Parenthesized,
  Unary,
  Cast,
  Binary,
  Conditional,
}

export const enum Flag {
  None = 0,
  BlankLineBefore = 1,
  /** A comment that shares a line with what precedes it, or stood inside it. */
  Trailing = 2,
  /** `@!p`. */
  Negated = 4,
  /** A block whose `}` is missing. */
  Unclosed = 8,
}
