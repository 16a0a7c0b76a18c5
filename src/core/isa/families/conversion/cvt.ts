import { family } from "../../declare.ts";
import { PACKED_FORMS } from "./packed-forms.ts";
import { SCALAR_FORMS } from "./scalar-forms.ts";

export const cvt = family("cvt", {
  ignores: ["pred", "texref", "samplerref", "surfref"],
  forms: { ...SCALAR_FORMS, ...PACKED_FORMS },
});
