// The manual gives some families several sections: `add` has one each for integers, floats, halves and mixed widths.
import type { Form } from "../table.ts";
import { FAMILY_MEANINGS } from "./all.ts";

const FLOAT = "floating-point-instructions";
const HALF = `half-precision-${FLOAT}`;
const HALF_COMPARISON = "half-precision-comparison-instructions";

function each(forms: string[], anchor: (family: string) => string) {
  return Object.fromEntries(forms.map((form) => [form, anchor]));
}

/** By category, and then by the name of the form. */
const SECTIONS: Readonly<Record<string, Record<string, (family: string) => string>>> = {
  arithmetic: {
    ...each(["single", "packedSingle", "double", "approximate", "fullRange"], (family) => `${FLOAT}-${family}`),
    ...each(["legacy", "legacySingle", "legacyDouble"], (family) => `${FLOAT}-${family}`),
    ...each(["half", "bfloat"], (family) => `${HALF}-${family}`),
    approximateDouble: (family) => `${FLOAT}-${family}-approx-ftz-f64`,
    mixed: (family) => `mixed-precision-${FLOAT}-${family}`,
  },
  comparison: each(["toHalf", "fromHalf", "half", "packedHalf"], (family) => `${HALF_COMPARISON}-${family}`),
  movement: each(
    ["packHalves", "packQuarters", "unpackHalves", "unpackQuarters"],
    () => "data-movement-and-conversion-instructions-mov-2",
  ),
};

/** The fragment of the form's section in NVIDIA's manual. */
export function formAnchor({ category, family, name }: Form): string {
  return SECTIONS[category]?.[name]?.(family.name) ?? FAMILY_MEANINGS[family.name].anchor;
}
