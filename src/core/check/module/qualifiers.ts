import { ATTRIBUTES, TYPE_NEEDS } from "../../isa/directives.ts";
import { listOf } from "../../isa/values.ts";
import { elementBytes, integerAt, isOpaque } from "../../semantics/declarations.ts";
import type { Storage } from "../../semantics/symbols.ts";
import { Kind } from "../../syntax/kinds.ts";
import type { NodeId } from "../../syntax/tree.ts";
import type { Code } from "../codes.ts";
import type { Context } from "../context.ts";
import { dotted, quoted } from "../wording.ts";
import { currentPlace, requireKeyword } from "./placement.ts";

const LARGEST_VECTOR_BYTES = 16;

/** What holds for the qualifiers of every declaration, a variable's or a parameter's. */
export function checkQualifiers(c: Context, declaration: NodeId, storage: Storage, isInPrototype = false): void {
  const { tree } = c;
  for (let node = tree.first(declaration); tree.kind(node) !== Kind.Variable; node = tree.next(node)) {
    switch (tree.kind(node)) {
      case Kind.Linkage:
        checkLinkage(c, node, storage);
        break;
      case Kind.Space:
      case Kind.Pointer:
        requireKeyword(c, node);
        break;
      case Kind.Align:
        checkAlignment(c, tree.first(node));
        break;
      case Kind.Attributes:
        checkAttributes(c, node, () => storage.space !== "global" && "applies to `.global` variables only");
        break;
      case Kind.VectorSize:
        checkVectorSize(c, node, storage);
        break;
      default:
        if (tree.keyword(node).name === storage.type) checkType(c, node, storage, isInPrototype);
    }
  }
}

function checkLinkage(c: Context, node: NodeId, storage: Storage): void {
  if (currentPlace(c) === "body") {
    const message = `A variable in a function has no linkage. Remove ${dotted(storage.linkage as string)}, or move the declaration to the top level.`;
    return c.error("misplaced", node, message);
  }
  requireKeyword(c, node);
  if (storage.linkage === "common" && (storage.space !== "global" || isOpaque(storage))) {
    c.error("bad-declaration", node, "`.common` applies only to `.global` variables that hold plain data.");
  }
}

/** ptxas reads counts, alignments and tuning values into 32 bits. */
export function checkFits32Bits(c: Context, code: Code, literal: NodeId): boolean {
  const fits = integerAt(c.tree, literal) < 2 ** 32;
  if (!fits) c.error(code, literal, `${quoted(c.tree.textOf(literal))} is too large: it must fit in 32 bits.`);
  return fits;
}

function checkAlignment(c: Context, literal: NodeId): void {
  const bytes = integerAt(c.tree, literal);
  if (checkFits32Bits(c, "bad-alignment", literal) && (bytes === 0 || (bytes & (bytes - 1)) !== 0)) {
    c.error("bad-alignment", literal, `An alignment must be a power of two, such as 4, 8 or 16, not ${bytes}.`);
  }
}

/** `objection` says why an attribute does not suit what is declared, if it does not. */
export function checkAttributes(c: Context, list: NodeId, objection: (name: string) => string | false): void {
  for (const node of c.tree.children(list)) {
    const [keyword, ...values] = c.tree.children(node);
    const name = c.tree.textOf(keyword);
    const attribute = ATTRIBUTES.get(name);
    if (!attribute) {
      const known = listOf([...ATTRIBUTES.keys()].map(quoted), "and");
      c[c.environment.isNewerThanTable ? "warn" : "error"](
        "bad-attribute",
        keyword,
        `${quoted(name)} is not an attribute: there are ${known}.`,
      );
    } else if (values.length !== attribute.argumentCount) {
      c.error("bad-attribute", node, `This attribute is written \`${attribute.syntax}\`.`);
    } else if (objection(name)) {
      c.error("bad-attribute", keyword, `${quoted(name)} ${objection(name)}.`);
    } else {
      c.require(attribute.needs, keyword, quoted(name));
    }
  }
}

function checkVectorSize(c: Context, node: NodeId, storage: Storage): void {
  const { type, vectorSize } = storage;
  const bytes = elementBytes(storage);
  if (vectorSize > 4) {
    c.error("bad-declaration", node, "A vector is declared with `.v2` or `.v4`; only instructions take `.v8`.");
  } else if (type === "pred" || isOpaque(storage)) {
    c.error("bad-declaration", node, `There are no vectors of ${dotted(type)}.`);
  } else if (bytes > LARGEST_VECTOR_BYTES) {
    c.error(
      "bad-declaration",
      node,
      `A vector holds at most 128 bits, and \`.v${vectorSize} .${type}\` has ${8 * bytes}.`,
    );
  }
}

function checkType(c: Context, node: NodeId, { type }: Storage, isInPrototype: boolean): void {
  const isOverlooked = isInPrototype && type === "b128";
  if (TYPE_NEEDS[type] && !isOverlooked) c.require(TYPE_NEEDS[type], node, `The type ${dotted(type)}`);
  if (type === "samplerref" && c.environment.textureMode === "unified") {
    const message =
      "A `.samplerref` needs `texmode_independent` in `.target`. Without it, each texture has its own sampler.";
    c.error("bad-declaration", node, message);
  }
}
