// What the instructions on an mbarrier have in common.
import { between, fault, maybe, modifies, oneOf, reads, since } from "../../declare.ts";
import { listOf } from "../../values.ts";

export const type = oneOf("b64");
export const scope = maybe("cta", "cluster").where({ cta: since("8.0"), cluster: since("8.0", "sm_90") });
export const RELAXED = since("8.6", "sm_90");

export const barrierIn = (space: string | undefined) => modifies(space, ["shared"]).refusing("special");

/** An mbarrier keeps each of its counts in 20 bits. */
export const HIGHEST_COUNT = 2 ** 20 - 1;
export const txCount = reads("u32").usuallyWithin(between(0, HIGHEST_COUNT));

type Choices = { readonly modifiers: readonly string[] };

/** A memory order and a scope come together or not at all. */
export function orderingIsWhole(name: string, slots: { semantics: Choices; scope: Choices }) {
  const lacks = (modifier: string, what: string, { modifiers }: Choices) => {
    const choices = modifiers.map((choice) => `\`.${choice}\``);
    return fault(modifier, `\`.${modifier}\` needs ${what} on \`${name}\`: add ${listOf(choices, "or")}.`);
  };
  return (m: { semantics?: string; scope?: string }) => [
    m.semantics && !m.scope && lacks(m.semantics, "a scope", slots.scope),
    m.scope && !m.semantics && lacks(m.scope, "a memory order", slots.semantics),
  ];
}
