import { family, form, maybe, oneOf, reads, since, writes } from "../../declare.ts";

export const prmt = family("prmt", {
  needs: since("2.0", "sm_20"),
  forms: {
    permute: form({
      slots: { type: oneOf("b32"), mode: maybe("f4e", "b4e", "rc8", "ecl", "ecr", "rc16") },
      operands: (m) => ({ result: writes(m.type), a: reads(m.type), b: reads(m.type), selector: reads(m.type) }),
    }),
  },
});
