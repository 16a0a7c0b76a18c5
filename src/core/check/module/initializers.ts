import { countOf } from "../../isa/binding.ts";
import { since } from "../../isa/gates.ts";
import { DATA_TYPES, type RegisterType } from "../../isa/types.ts";
import { integerValue, isSmallInteger } from "../../semantics/constants.ts";
import { isKernel, isOpaque, type Layout } from "../../semantics/declarations.ts";
import type { PtxSymbol } from "../../semantics/symbols.ts";
import { LETTER } from "../../syntax/characters.ts";
import { Kind } from "../../syntax/kinds.ts";
import type { NodeId, Tree } from "../../syntax/tree.ts";
import type { Context } from "../context.ts";
import { warnOverlooked } from "../operand-faults.ts";
import { evaluateOrReport } from "../values.ts";
import { aboutSymbol, counted, describeSymbol, dotted, quoted } from "../wording.ts";
import { checkOpaqueInitializer } from "./opaque-initializers.ts";
import { errorAtStart } from "./placement.ts";
import { requireOnce } from "./require-once.ts";

const VARIABLE_ADDRESSES = since("2.1");
const FUNCTION_ADDRESSES = since("2.1", "sm_20");
const KERNEL_ADDRESSES = since("3.1", "sm_35");
const GENERIC = since("3.1");
const MASKS = since("7.1");
const MASKED_INTEGERS = since("7.2");

const BYTE_MASKS = Array.from({ length: 8 }, (_, byte) => 0xffn << BigInt(8 * byte));

export function checkInitializer(c: Context, symbol: PtxSymbol, layout: Layout, node: NodeId): void {
  const objection = whyNoInitializer(symbol, layout);
  const isEmpty = c.tree.kind(node) === Kind.Initializer && c.tree.first(node) === c.tree.next(node);
  if (objection) {
    c.error("bad-initializer", symbol.nameNode, `${quoted(symbol.name)} cannot have an initialiser: ${objection}.`);
  } else if (layout.storage.type.startsWith("f16") && !isEmpty) {
    const message = `PTX has no ${dotted(layout.storage.type)} constants. Declare ${quoted(symbol.name)} as \`.b${DATA_TYPES[layout.storage.type].bits}\` and give its bits.`;
    c.error("bad-initializer", symbol.nameNode, message);
  } else if (isOpaque(layout.storage)) {
    checkOpaqueInitializer(c, node, layout);
  } else {
    new InitializerCheck(c, symbol.name, layout).level(node, 0);
  }
}

function whyNoInitializer({ count }: PtxSymbol, { storage: { space, linkage } }: Layout): string | undefined {
  if (space !== "global" && space !== "const")
    return `only \`.global\` and \`.const\` variables do, and it is ${dotted(space)}`;
  if (linkage === "extern") return "it is `.extern`, so another module defines it";
  return count === undefined ? undefined : "it stands for several variables";
}

/** One variable's initialiser, which may have millions of elements. */
class InitializerCheck {
  private readonly tree: Tree;
  private readonly type: RegisterType;
  private readonly takesIntegers: boolean;
  private readonly takesFloats: boolean;
  /** A wrong shape or type is usually wrong throughout, so it is reported once. */
  private hasMismatch = false;

  constructor(
    private readonly c: Context,
    private readonly name: string,
    private readonly layout: Layout,
  ) {
    this.tree = c.tree;
    this.type = layout.storage.type;
    this.takesIntegers = DATA_TYPES[this.type].class !== "float";
    this.takesFloats = DATA_TYPES[this.type].class !== "integer";
  }

  /** Each dimension takes a level of braces, and a vector one more. */
  level(node: NodeId, depth: number): void {
    const { tree } = this;
    const { dimensions, storage } = this.layout;
    const levels = dimensions.length + (storage.vectorSize > 0 ? 1 : 0);
    if (depth === levels) return this.scalar(node);
    if (tree.kind(node) !== Kind.Initializer) {
      const what = depth < dimensions.length ? "an array" : "a vector";
      return this.mismatch(
        node,
        `${depth > 0 ? "Each element of " : ""}${quoted(this.name)} is ${what}, so its values go in braces.`,
      );
    }
    this.length(node, depth);
    for (let element = tree.first(node); element < tree.next(node); element = tree.next(element)) {
      if (depth + 1 === levels) this.scalar(element);
      else this.level(element, depth + 1);
    }
  }

  private length(list: NodeId, depth: number): void {
    const { dimensions, storage } = this.layout;
    const count = countOf(this.tree, list);
    const size = dimensions[depth];
    if (depth === dimensions.length) {
      if (count === storage.vectorSize) return;
      this.mismatch(
        list,
        `A \`.v${storage.vectorSize}\` vector takes exactly ${storage.vectorSize} values, not ${count}.`,
      );
    } else if (size === undefined) {
      if (count === 0) this.mismatch(list, `${quoted(this.name)} takes its size from this list, which is empty.`);
    } else if (count > size) {
      const message = `${depth > 0 ? "This row of " : ""}${quoted(this.name)} holds ${counted(size, "element")}, but has ${count} values.`;
      this.mismatch(this.tree.children(list)[size], message);
    }
  }

  private mismatch(node: NodeId, message: string): void {
    if (this.hasMismatch) return;
    this.hasMismatch = true;
    if (this.tree.kind(node) === Kind.Initializer) errorAtStart(this.c, "bad-initializer", node, 1, message);
    else this.c.error("bad-initializer", node, message);
  }

  private scalar(node: NodeId): void {
    const { tree, c } = this;
    if (this.takesIntegers && isSmallInteger(tree, node)) return;
    switch (tree.kind(node)) {
      case Kind.Initializer:
        return this.mismatch(node, `One ${dotted(this.type)} value belongs here, without braces.`);
      case Kind.Field:
        warnOverlooked(c, tree.first(node), "only textures, samplers and surfaces have named fields");
        return this.scalar(tree.next(tree.first(node)));
      case Kind.Apply:
        return tree.kind(tree.first(node)) === Kind.Integer ? this.masked(node) : this.address(node, false);
      case Kind.Name:
      case Kind.Offset:
        return this.address(node, false);
      default:
        return this.constant(node);
    }
  }

  private constant(node: NodeId): void {
    const { tree } = this;
    const isBitPattern =
      tree.kind(node) === Kind.Float &&
      tree.end(node) - tree.start(node) >= 10 &&
      LETTER[tree.bytes[tree.start(node) + 1]] !== 0;
    const kind = isBitPattern ? "float" : evaluateOrReport(this.c, node)?.kind;
    if (kind === "float" && !this.takesFloats) this.wrongType(node, "a floating-point number", "integers");
    if (kind === "integer") this.integer(node);
  }

  private integer(node: NodeId): void {
    if (!this.takesIntegers)
      this.wrongType(node, "an integer", "floating-point constants such as `1.0`; an integer is not converted");
  }

  private wrongType(node: NodeId, found: string, wanted: string): void {
    if (this.hasMismatch) return;
    this.mismatch(
      node,
      `${quoted(this.tree.textOf(node))} is ${found}, but ${quoted(this.name)} is ${dotted(this.type)} and takes ${wanted}.`,
    );
  }

  /** `0xFF00(x)` picks one byte of an address or an integer. */
  private masked(node: NodeId): void {
    const { tree, c } = this;
    const mask = tree.first(node);
    const value = tree.next(mask);
    if (!BYTE_MASKS.includes(integerValue(tree.textOf(mask)))) {
      return this.mismatch(
        mask,
        "A mask picks one whole byte: `0xFF`, `0xFF00`, and so on up to `0xFF00000000000000`.",
      );
    }
    const kind = tree.kind(value);
    if (kind === Kind.Name || kind === Kind.Offset || kind === Kind.Apply) {
      requireOnce(c, MASKS, mask, "A mask in an initialiser");
      return this.address(value, true);
    }
    requireOnce(c, MASKED_INTEGERS, mask, "A mask over an integer");
    if (this.isInteger(value, "A mask")) this.integer(node);
  }

  private isInteger(node: NodeId, taker: string): boolean {
    const kind = isSmallInteger(this.tree, node) ? "integer" : evaluateOrReport(this.c, node)?.kind;
    if (kind === "float") this.mismatch(node, `${taker} takes an integer, not a floating-point number.`);
    return kind === "integer";
  }

  /** `x`, `x+4`, `generic(x)` or `generic(x)+4`. */
  private address(node: NodeId, isMasked: boolean): void {
    const { tree, c, type } = this;
    const hasOffset = tree.kind(node) === Kind.Offset;
    const base = hasOffset ? tree.first(node) : node;
    const isGeneric = tree.kind(base) === Kind.Apply;
    const name = isGeneric ? tree.next(tree.first(base)) : base;
    if (isGeneric && (tree.textOf(tree.first(base)) !== "generic" || tree.kind(name) !== Kind.Name)) {
      return this.mismatch(base, "An address is written `name`, `name+4`, `generic(name)` or `generic(name)+4`.");
    }
    if (hasOffset) this.isInteger(tree.next(base), "An offset");
    if (isGeneric) requireOnce(c, GENERIC, tree.first(base), "`generic()`");
    if (type !== "u64" && type !== "u32" && !(isMasked && type === "u8")) {
      const message = `An address initialises a \`.u64\` or a \`.u32\`, or under a mask a \`.u8\`, but ${quoted(this.name)} is ${dotted(type)}.`;
      this.mismatch(node, message);
    }
    checkAddressTaken(c, name, hasOffset || isGeneric);
  }
}

function checkAddressTaken(c: Context, name: NodeId, isAdjusted: boolean): void {
  const symbol = c.lookup(name);
  const space = symbol?.storage?.space;
  if (!symbol) {
    if (c.requiresGlobals)
      c.error("undeclared", name, `${quoted(c.tree.textOf(name))} is not declared before this point.`);
  } else if (symbol.kind === "function") {
    if (isAdjusted)
      c.error(
        "bad-initializer",
        name,
        `${quoted(symbol.name)} is a function, whose address takes no offset and no \`generic()\`.`,
      );
    else if (isKernel(symbol.tree as Tree, symbol.node))
      requireOnce(c, KERNEL_ADDRESSES, name, "A kernel's address in an initialiser");
    else requireOnce(c, FUNCTION_ADDRESSES, name, "A function's address in an initialiser");
  } else if (space === "global" || space === "const") {
    requireOnce(c, VARIABLE_ADDRESSES, name, "An address in an initialiser");
  } else if (symbol.kind !== "unknown") {
    const but = "an initialiser can take the address only of a function, or of a `.global` or `.const` variable";
    c.error("bad-initializer", name, aboutSymbol(c.tree.textOf(name), symbol, describeSymbol(symbol), but));
  }
}
