import type { SpecialRegister } from "../isa/special-registers.ts";
import { type RegisterType, type TypeSet, typeSetOf } from "../isa/types.ts";
import { NO_NODE, type NodeId, type Tree } from "../syntax/tree.ts";

export type SymbolKind =
  | "register"
  | "specialRegister"
  | "variable"
  | "function"
  | "label"
  | "callPrototype"
  | "callTargets"
  | "branchTargets"
  /** Named by text that does not parse. It fits everywhere, so that one mistake gives one message. */
  | "unknown";

/** What a declaration's qualifiers say about each of its variables. */
export interface Storage {
  readonly linkage: string | undefined;
  /** Without a bank: `const` for `.const[2]`. */
  readonly space: string;
  readonly type: RegisterType;
  /** 0 for a scalar. */
  readonly vectorSize: number;
  readonly alignment: number | undefined;
}

/** What a parameter belongs to. */
export type ParameterKind = "kernel" | "input" | "return";

/** An operand of inline asm, which the host language declares. */
export interface AsmOperand {
  /** `%0` or `$0`. */
  readonly name: string;
  /** Such as `=r`. */
  readonly constraint: string;
  readonly type?: RegisterType | "immediate";
  readonly expression: string;
}

/** As CUDA writes it: `"=r"(sum)`. */
export const asmOperandText = ({ constraint, expression }: AsmOperand): string => `"${constraint}"(${expression})`;

/** A declared name, or all the names of a `%r<N>`. */
export class PtxSymbol {
  storage: Storage | undefined = undefined;
  /** The `N` of `%r<N>`. */
  count: number | undefined = undefined;
  parameter: ParameterKind | undefined = undefined;
  special: SpecialRegister | undefined = undefined;
  binding: AsmOperand | undefined = undefined;
  /** The type of a plain scalar register, as a set of one; otherwise empty. */
  registerType: TypeSet = 0;

  // Set by `Scopes`.
  word = -1;
  depth = 0;
  shadowed: PtxSymbol | undefined = undefined;

  constructor(
    readonly kind: SymbolKind,
    /** None for a special register or an operand of inline asm. */
    readonly tree: Tree | undefined,
    /** The `Variable`, `Function`, `Label` or `Unparsed` that declares it. */
    readonly node: NodeId,
    readonly nameNode: NodeId,
  ) {}

  get name(): string {
    return this.special?.name ?? this.binding?.name ?? this.tree?.textOf(this.nameNode) ?? "";
  }

  copy(): PtxSymbol {
    return Object.assign(new PtxSymbol(this.kind, this.tree, this.node, this.nameNode), this);
  }

  withStorage(storage: Storage): this {
    this.storage = storage;
    if (this.kind === "register" && storage.vectorSize === 0) this.registerType = typeSetOf(storage.type);
    return this;
  }
}

export function specialRegisterSymbol(special: SpecialRegister): PtxSymbol {
  const symbol = new PtxSymbol("specialRegister", undefined, NO_NODE, NO_NODE);
  symbol.special = special;
  const vectorSize = special.isVector ? 4 : 0;
  return symbol.withStorage({
    linkage: undefined,
    space: "sreg",
    type: special.type,
    vectorSize,
    alignment: undefined,
  });
}
