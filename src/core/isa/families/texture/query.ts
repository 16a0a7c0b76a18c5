import { family, fault, form, oneOf, reads, since, tuple, undocumented, writes } from "../../declare.ts";
import type { ModuleFacts, OperandFacts } from "../../family.ts";
import { handle, handleInRegisterNeeds } from "./images.ts";

const type = oneOf("b32");
const result = writes("b32");
const textureHandle = tuple({ texture: handle("texref") });

const SIZES = ["width", "height", "depth"] as const;
const IMAGE_QUERIES = [...SIZES, "channel_data_type", "channel_order", "array_size", "memory_layout"] as const;
const IMAGE_QUERY_NEEDS = {
  channel_data_type: since("2.1"),
  channel_order: since("2.1"),
  array_size: since("4.1"),
  memory_layout: since("4.2"),
};

function samplerIsSeparate(sampler: OperandFacts | undefined, query: string, { textureMode }: ModuleFacts) {
  const message = `\`.${query}\` belongs to a sampler under \`texmode_independent\`, so it needs a \`.samplerref\`.`;
  return textureMode === "independent" && sampler?.type === "texref" && fault("sampler", message);
}

export const txq = family("txq", {
  needs: since("1.5"),
  forms: {
    texture: form({
      slots: {
        query: oneOf(...IMAGE_QUERIES, "normalized_coords", "num_mipmap_levels", "num_samples")
          .where(IMAGE_QUERY_NEEDS)
          .where({
            num_mipmap_levels: since("4.1", "sm_20"),
            num_samples: since("4.1", "sm_30"),
            memory_layout: undocumented,
          }),
        type,
      },
      operands: () => ({ result, handle: textureHandle }),
      operandRules: (o) => [handleInRegisterNeeds(o.handle, "texture")],
    }),
    level: form({
      opcode: "txq.level",
      needs: since("4.3", "sm_30"),
      slots: { query: oneOf(...SIZES), type },
      operands: () => ({ result, handle: textureHandle, level: reads("s32").orBraced().orLonger() }),
    }),
    sampler: form({
      slots: {
        query: oneOf("filter_mode", "addr_mode_0", "addr_mode_1", "addr_mode_2", "force_unnormalized_coords").where({
          force_unnormalized_coords: since("2.2"),
        }),
        type,
      },
      operands: (m) => {
        const sampler = m.query === "force_unnormalized_coords" ? handle("samplerref") : handle("texref", "samplerref");
        return { result, handle: tuple({ sampler }) };
      },
      operandRules: (o, m, module) => [
        samplerIsSeparate(o.handle?.parts?.sampler, m.query, module),
        handleInRegisterNeeds(o.handle, "sampler"),
      ],
    }),
  },
});

export const suq = family("suq", {
  needs: since("1.5"),
  forms: {
    surface: form({
      slots: { query: oneOf(...IMAGE_QUERIES).where(IMAGE_QUERY_NEEDS), type },
      operands: () => ({ result, handle: tuple({ surface: handle("surfref") }) }),
      operandRules: (o) => [handleInRegisterNeeds(o.handle, "surface")],
    }),
  },
});

export const istypep = family("istypep", {
  needs: since("4.0", "sm_30"),
  forms: {
    test: form({
      slots: { type: oneOf("texref", "samplerref", "surfref") },
      operands: () => ({ result: writes("pred"), handle: reads("u64") }),
    }),
  },
});
