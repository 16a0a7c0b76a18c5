import { callList, family, flag, form, names, optional, reads, since } from "../../declare.ts";

const slots = { uniform: flag("uni") };

export const bra = family("bra", {
  flow: "branch",
  forms: { direct: form({ slots, operands: () => ({ target: names("label") }) }) },
});

export const brx = family("brx.idx", {
  flow: "branch",
  needs: since("6.0", "sm_30"),
  forms: { indexed: form({ slots, operands: () => ({ index: reads("u32"), targets: names("branchTargets") }) }) },
});

const results = optional(callList("write"));
const callArguments = optional(callList("read"));

export const call = family("call", {
  flow: "call",
  forms: {
    direct: form({ slots, operands: () => ({ results, callee: names("function"), arguments: callArguments }) }),
    indirect: form({
      slots,
      needs: since("2.1", "sm_20"),
      operands: () => ({
        results,
        pointer: reads("u64").or("u32").registerOnly(),
        arguments: callArguments,
        signature: names("signature"),
      }),
    }),
  },
});

export const ret = family("ret", { flow: "return", forms: { plain: form({ slots }) } });

export const exit = family("exit", { flow: "exit", forms: { plain: form({}) } });
