import { between, constant, family, form, oneOf, reads, since, writes } from "../../declare.ts";
import { binary, type Typed, ternary, unary } from "../arithmetic/operands.ts";
import { INTEGER_TYPES } from "../arithmetic/slots.ts";

const bits = oneOf("b16", "b32", "b64");
const word = oneOf("b32");

const twoInputs = {
  predicate: form({ slots: { type: oneOf("pred") }, operands: binary }),
  bits: form({ slots: { type: bits }, operands: binary }),
};

export const and = family("and", { forms: twoInputs });
export const or = family("or", { forms: twoInputs });
export const xor = family("xor", { forms: twoInputs });

const oneInput = form({ slots: { type: bits }, operands: unary });

export const not = family("not", {
  forms: { predicate: form({ slots: { type: oneOf("pred") }, operands: unary }), bits: oneInput },
});

export const cnot = family("cnot", { forms: { bits: oneInput } });

const lookUp = (m: Typed) => ({
  ...ternary(m),
  result: writes("b32").orSink(),
  truthTable: constant("u32").usuallyWithin(between(0, 255)),
});

export const lop3 = family("lop3", {
  needs: since("4.3", "sm_50"),
  forms: {
    bits: form({ slots: { type: word }, operands: lookUp }),
    withPredicate: form({
      slots: { booleanOp: oneOf("or", "and").needs(since("8.2", "sm_70")), type: word },
      operands: (m) => ({
        ...lookUp(m),
        result: writes("b32").orSink().withPredicate("required"),
        predicate: reads("pred"),
      }),
    }),
  },
});

export const shf = family("shf", {
  needs: since("3.1", "sm_32"),
  forms: {
    funnel: form({
      slots: { direction: oneOf("l", "r").attached(), mode: oneOf("clamp", "wrap"), type: word },
      operands: () => ({ result: writes("b32"), low: reads("b32"), high: reads("b32"), amount: reads("u32") }),
    }),
  },
});

const shift = (m: Typed) => ({ result: writes(m.type), value: reads(m.type), amount: reads("u32").typed("fixed") });

export const shl = family("shl", { forms: { bits: form({ slots: { type: bits }, operands: shift }) } });

export const shr = family("shr", {
  forms: { bits: form({ slots: { type: oneOf("b16", "b32", "b64", ...INTEGER_TYPES) }, operands: shift }) },
});
