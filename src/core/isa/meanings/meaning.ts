import type { CATEGORIES } from "../families/index.ts";
import type { Family } from "../family.ts";
import type { Category } from "../table.ts";

export interface SlotMeaning {
  /** What the slot chooses, as a phrase: "How the result is rounded". */
  readonly about: string;
  /** What holds when an optional slot or a flag is left out. */
  readonly omitted?: string;
}

/**
 * The words for one family. They live apart from its declaration, so that parsing and checking never load them.
 * A key may be narrowed to one form as `form/key`, and a modifier to one slot as `slot/modifier`. Slots and
 * modifiers that mean here what they mean everywhere are left to `common.ts`.
 */
export interface FamilyMeaning<FormName extends PropertyKey = string> {
  /** The fragment of the family's section in NVIDIA's manual. */
  readonly anchor: string;
  readonly summary: string;
  readonly forms: Readonly<Record<FormName, string>>;
  readonly slots?: Readonly<Record<string, string | SlotMeaning>>;
  readonly modifiers?: Readonly<Record<string, string>>;
  readonly operands?: Readonly<Record<string, string>>;
}

type MeaningsOf<F extends Family> = { readonly [Each in F as Each["name"]]: FamilyMeaning<keyof Each["forms"]> };

/** One entry for each family of the category, by name. */
export type Meanings<C extends Category> = MeaningsOf<(typeof CATEGORIES)[C][number]>;
