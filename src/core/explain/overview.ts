// What the Instruction tab and the reference both say of a form, a directive or a special register.
import type { Directive, Place } from "../isa/directives.ts";
import { type Gate, listNeeds, type Needs } from "../isa/gates.ts";
import { keywordMeaning, type WordMeaning } from "../isa/meanings/directives.ts";
import { familyMeaning, formAnchor, manualUrl } from "../isa/meanings/index.ts";
import { specialRegisterMeaning } from "../isa/meanings/special-registers.ts";
import type { SpecialRegister } from "../isa/special-registers.ts";
import type { Form } from "../isa/table.ts";
import { listOf } from "../isa/values.ts";
import { type Availability, availabilityOf, gatesOf } from "./availability.ts";
import { labelOf } from "./labels.ts";
import { type SyntaxPiece, syntaxOf } from "./syntax-line.ts";

export interface Overview {
  /** Names it in the reference: `ld/weak`, `.maxntid`, `%tid`. */
  id: string;
  /** The form's name in words, where the family has several. */
  title?: string;
  summary: string;
  detail: string;
  syntax: SyntaxPiece[];
  availability?: Availability;
  manual: string;
}

export const gatesIn = (needs: Needs): Gate[] => gatesOf(listNeeds(needs));

export const idOf = ({ family, name }: Form): string => `${family.name}/${name}`;

export function overviewOfForm(form: Form, gates: readonly Gate[]): Overview {
  const { summary, forms } = familyMeaning(form);
  return {
    id: idOf(form),
    title: Object.keys(forms).length > 1 ? labelOf(form.name) : undefined,
    summary,
    detail: forms[form.name],
    syntax: syntaxOf(form),
    availability: availabilityOf(gates),
    manual: manualUrl(formAnchor(form)),
  };
}

const PLACES: Record<Place, string> = {
  module: "at the top level",
  body: "in a function's body",
  kernelHeader: "between a kernel's parameters and its body",
  functionHeader: "after the parameters of a `.func` or a prototype",
  declaration: "in a declaration",
};

function overviewOfWord(id: string, meaning: WordMeaning, detail: string, syntax: string, gates: Gate[]): Overview {
  return {
    id,
    summary: meaning.summary,
    detail,
    syntax: [{ kind: "statement", text: syntax, name: id }],
    availability: availabilityOf(gates),
    manual: manualUrl(meaning.anchor),
  };
}

/** `gates` are those that the statement at hand adds. */
export function overviewOfDirective({ name, places, syntax, needs }: Directive, gates: Gate[] = []): Overview {
  const where = places.map((place) => PLACES[place]);
  const meaning = keywordMeaning(name) as WordMeaning;
  const detail = places[0] === "declaration" ? "" : `It stands ${listOf(where, "or")}.`;
  return overviewOfWord(name, meaning, detail, syntax, [...gatesIn(needs), ...gates]);
}

export function overviewOfSpecialRegister(register: SpecialRegister): Overview {
  const { name, type, isVector, count, needs } = register;
  const members = isVector
    ? ", with the components `.x`, `.y` and `.z`"
    : count
      ? `, numbered from \`${name}0\` to \`${name}${count - 1}\``
      : "";
  const syntax = `.sreg ${isVector ? ".v4 " : ""}.${type} ${name}${count ? `<${count}>` : ""}`;
  const detail = `It is read-only${members}. Read it with \`mov\`.`;
  return overviewOfWord(name, specialRegisterMeaning(register), detail, syntax, gatesIn(needs));
}
