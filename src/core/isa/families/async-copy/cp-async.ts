import {
  among,
  between,
  constant,
  family,
  fault,
  form,
  loadsFrom,
  maybe,
  oneOf,
  operandNeeds,
  optional,
  reads,
  since,
  storesTo,
} from "../../declare.ts";
import type { OperandFacts } from "../../family.ts";
import { cacheHint, cachePolicyOf } from "./parts.ts";

/** The manual's `src-size` and `ignore-src` are one role, since only a register's type tells them apart. */
const sourceSize = optional(reads("u32").or("pred").with({ allowsNot: true }).within(between(0, 16)));

const ONLY_16 = { ...among(16), description: "16 with `.cg` (4 and 8 need `.ca`)" };

export const cpAsync = family("cp.async", {
  needs: since("7.0", "sm_80"),
  forms: {
    copy: form({
      slots: {
        cacheOperator: oneOf("ca", "cg"),
        // The manual dates `.shared::cta` to ISA 7.8, but here ptxas takes it in any version.
        destinationSpace: oneOf("shared", "shared::cta"),
        sourceSpace: oneOf("global"),
        cacheHint: cacheHint.needs(since("7.4")),
        prefetchSize: maybe("L2::64B", "L2::128B", "L2::256B").needs(since("7.4")),
      },
      operands: (m) => ({
        destination: storesTo(m.destinationSpace),
        source: loadsFrom(m.sourceSpace),
        size: constant("u32", m.cacheOperator === "cg" ? ONLY_16 : among(4, 8, 16)),
        sourceSize,
        cachePolicy: cachePolicyOf(m),
      }),
      operandRules: sourceSizeFits,
    }),
  },
});

function sourceSizeFits({ size, sourceSize }: { size?: OperandFacts; sourceSize?: OperandFacts }) {
  const [copied, read] = [size?.value ?? 16, sourceSize?.value ?? 0];
  return [
    read > copied && fault("sourceSize", `The source size must be at most the ${copied} bytes copied, not ${read}.`),
    sourceSize?.type === "pred" && operandNeeds("sourceSize", "A predicate that skips the source", since("7.5")),
  ];
}
