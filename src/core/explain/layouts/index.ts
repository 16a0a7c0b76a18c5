import type { Match } from "../../isa/spelling.ts";
import { type Fragment, invert, type Layout, type Undrawn } from "./layout.ts";
import { type ConstantIn, mmaFragments, type Product, sparseMmaFragments, wgmmaFragments } from "./products.ts";
import { movmatrixFragments, type Transfer, transferFragment } from "./transfers.ts";

export type { Layout, Undrawn };

export function fragmentsOf({ form, values, roles }: Match, constantIn: ConstantIn): (Fragment | Undrawn)[] {
  // The family says which slots there are.
  const modifiers = values as unknown as Product & Transfer;
  switch (form.family.name) {
    case "mma":
      return mmaFragments(modifiers, constantIn);
    case "mma.sp":
      return sparseMmaFragments();
    case "wgmma.mma_async":
    case "wgmma.mma_async.sp":
      return wgmmaFragments(
        modifiers,
        roles.some(({ name }) => name === "a"),
      );
    case "ldmatrix":
      return [transferFragment(modifiers, "result")];
    case "stmatrix":
      return [transferFragment(modifiers, "value")];
    case "movmatrix":
      return movmatrixFragments();
    default:
      return [];
  }
}

/** Which thread holds each element of an instruction's matrices. Empty if it has none. */
export function layoutsOf(match: Match, constantIn: ConstantIn): (Layout | Undrawn)[] {
  return fragmentsOf(match, constantIn).map((fragment) => ("reason" in fragment ? fragment : invert(fragment)));
}
