import { listOf } from "../../isa/values.ts";
import type { Layout } from "../../semantics/declarations.ts";
import { Kind } from "../../syntax/kinds.ts";
import type { NodeId } from "../../syntax/tree.ts";
import type { Context } from "../context.ts";
import { evaluateOrReport } from "../values.ts";
import { dotted, quoted } from "../wording.ts";

const IMAGE = ["width", "height", "depth", "channel_data_type", "channel_order", "array_size"];
const SAMPLING = ["filter_mode", "addr_mode_0", "addr_mode_1", "addr_mode_2"];

const FIELDS: Readonly<Record<string, readonly string[]>> = {
  texref: [...IMAGE, ...SAMPLING, "normalized_coords", "num_mipmap_levels", "num_samples"],
  samplerref: [...SAMPLING, "force_unnormalized_coords"],
  surfref: [...IMAGE, "memory_layout"],
};

/** ptxas takes any of them for any field. */
const MODES = ["nearest", "linear", "wrap", "mirror", "clamp_ogl", "clamp_to_edge", "clamp_to_border"];

const choices = (words: readonly string[]): string => listOf(words.map(quoted), "or");

/** `{filter_mode = nearest, addr_mode_0 = wrap}` */
export function checkOpaqueInitializer(c: Context, node: NodeId, { storage, dimensions }: Layout): void {
  const { tree } = c;
  const fields = FIELDS[storage.type];
  const reportUnnamed = (value: NodeId): void =>
    c.error(
      "bad-initializer",
      value,
      `A ${dotted(storage.type)} is initialised by field, as in \`{${fields[0]} = 1}\`.`,
    );
  if (tree.kind(node) !== Kind.Initializer) return reportUnnamed(node);

  for (const element of tree.children(node)) {
    if (tree.kind(element) === Kind.Field) checkField(c, element, storage.type);
    else if (dimensions.length === 0) reportUnnamed(element);
    else checkOpaqueInitializer(c, element, { storage, dimensions: dimensions.slice(1) });
  }
}

function checkField(c: Context, field: NodeId, type: string): void {
  const { tree } = c;
  const [name, value] = tree.children(field);
  if (!FIELDS[type].includes(tree.textOf(name))) {
    c.error(
      "bad-initializer",
      name,
      `A ${dotted(type)} has no field ${quoted(tree.textOf(name))}. Name ${choices(FIELDS[type])}.`,
    );
  } else if (tree.kind(value) !== Kind.Name) {
    evaluateOrReport(c, value);
  } else if (!MODES.includes(tree.textOf(value))) {
    c.error(
      "bad-initializer",
      value,
      `${quoted(tree.textOf(value))} is not a mode. A field takes a number, ${choices(MODES)}.`,
    );
  }
}
