// One entry of the reference, as plain data.
import { ATTRIBUTES, DIRECTIVES, type Directive, PRAGMAS, TARGET_OPTIONS } from "../isa/directives.ts";
import { type Gate, listNeeds, type Needs } from "../isa/gates.ts";
import { commonModifier } from "../isa/meanings/common.ts";
import { keywordMeaning } from "../isa/meanings/directives.ts";
import { modifierMeaning, operandMeaning, slotMeaning } from "../isa/meanings/index.ts";
import { orderedClassOf } from "../isa/modifiers.ts";
import type { OperandRole } from "../isa/operands.ts";
import { SPECIAL_REGISTERS } from "../isa/special-registers.ts";
import type { Match } from "../isa/spelling.ts";
import type { Form, NamedSlot } from "../isa/table.ts";
import { listOf } from "../isa/values.ts";
import { extraNeeds, gatesOf, isDocumented, supportOf } from "./availability.ts";
import { exampleOfDirective } from "./directive-examples.ts";
import { type Example, exampleOfForm, exampleOfSpecialRegister } from "./examples.ts";
import { documentedModifiers, rolesOf, samplesOf } from "./forms.ts";
import { accessOf, defaultOf, limitOf, typeOf } from "./labels.ts";
import { gatesIn, type Overview, overviewOfDirective, overviewOfForm, overviewOfSpecialRegister } from "./overview.ts";
import { admits, admitsForm, formsOfFamily, type ReferenceFilter } from "./reference-index.ts";

export interface ValueEntry {
  text: string;
  meaning: string;
  /** What it needs beyond its form. */
  needs?: string;
}

export interface SlotEntry {
  key: string;
  /** As the syntax line has it. */
  name: string;
  about: string;
  omitted?: string;
  values: ValueEntry[];
  /** The values are plain types or shapes, which say less than `about` does. */
  isPlain?: boolean;
}

export interface OperandEntry {
  name: string;
  meaning: string;
  /** Its access, type and limits. */
  facts: string[];
}

export interface FormEntry extends Overview {
  slots: SlotEntry[];
  operands: OperandEntry[];
  example?: Example;
  /** The filter rules it out. */
  isExcluded: boolean;
}

export interface ReferenceEntry {
  id: string;
  /** A directive or a special register has one. */
  forms: FormEntry[];
}

export function referenceEntry(id: string, filter: ReferenceFilter): ReferenceEntry | undefined {
  const register = SPECIAL_REGISTERS.find(({ name }) => name === id);
  const directive = DIRECTIVES.find(({ name }) => name === id);
  const plain = (overview: Overview, needs: Needs, example?: Example, slots: SlotEntry[] = []) => ({
    id,
    forms: [{ ...overview, slots, operands: [], example, isExcluded: !admits(filter, gatesIn(needs)) }],
  });
  if (register) return plain(overviewOfSpecialRegister(register), register.needs, exampleOfSpecialRegister(register));
  if (directive) {
    return plain(overviewOfDirective(directive), directive.needs, exampleOfDirective(directive), wordsOf(directive));
  }
  const forms = formsOfFamily(id).map((form) => formEntry(form, filter));
  return forms.length > 0 ? { id, forms } : undefined;
}

const DIRECTIVE_WORDS: Readonly<Record<string, [name: string, about: string, words: [string, Needs][]]>> = {
  ".target": ["option", "Settings for the whole module", [...TARGET_OPTIONS]],
  ".attribute": ["attribute", "The property", [...ATTRIBUTES].map(([word, { needs }]) => [word, needs])],
  ".pragma": ["text", "The hints that the manual lists", [...PRAGMAS].map(([word, { needs }]) => [word, needs])],
};

function wordsOf(directive: Directive): SlotEntry[] {
  if (!Object.hasOwn(DIRECTIVE_WORDS, directive.name)) return [];
  const [name, about, words] = DIRECTIVE_WORDS[directive.name];
  const values = words.map(([text, needs]) => ({
    text,
    meaning: keywordMeaning(text)?.summary ?? "",
    needs: extraNeeds(gatesIn(needs), gatesIn(directive.needs)),
  }));
  return [{ key: name, name, about, values }];
}

/** The gates of the spelling that most modules can have: the one with the most targets, and then the oldest. */
function easiestGates(samples: readonly Match[]): Gate[] {
  const ranked = samples.map(({ needs }) => {
    const support = supportOf(gatesOf(needs));
    return { needs, reach: support.length, version: Math.min(...support.map(({ version }) => version)) };
  });
  return gatesOf(ranked.sort((a, b) => b.reach - a.reach || a.version - b.version)[0].needs);
}

function formEntry(form: Form, filter: ReferenceFilter): FormEntry {
  const samples = samplesOf(form);
  const gates = easiestGates(samples);
  const isExcluded = !admitsForm(filter, form);
  const isShown = (more: Gate[]) => isExcluded || admits(filter, more);
  return {
    ...overviewOfForm(form, gates),
    slots: form.slots.map((slot) => slotEntry(form, slot, gates, isShown)).filter(({ values }) => values.length > 0),
    operands: rolesOf(form).flatMap(({ name, uses }) => operandEntries(form, name, uses)),
    example: exampleOfForm(form),
    isExcluded,
  };
}

function slotEntry(form: Form, named: NamedSlot, usual: Gate[], isShown: (gates: Gate[]) => boolean): SlotEntry {
  const { name, slot } = named;
  const modifiers = documentedModifiers(named);
  const values = modifiers.flatMap((modifier) => {
    const having = samplesOf(form).filter(({ values }) => values[name] === modifier || values[name] === true);
    const gates = having.length > 0 ? easiestGates(having) : undefined;
    if (!gates || !isShown(gates)) return [];
    const meaning = modifierMeaning(form, name, modifier) ?? "";
    return [{ text: `.${modifier}`, meaning, needs: extraNeeds(gates, usual) }];
  });
  const speaksForItself = (modifier: string) =>
    modifierMeaning(form, name, modifier) === commonModifier(modifier) &&
    (orderedClassOf(modifier) === "type" || /^m\d+n\d+/.test(modifier));
  const about = slotMeaning(form, name)?.about ?? "";
  return {
    key: name,
    name: modifiers.length === 1 ? `.${modifiers[0]}` : `.${name}`,
    about,
    omitted: slot.presence === "required" ? undefined : defaultOf(form, name),
    values,
    isPlain: (modifiers.length === 1 || modifiers.length > 3) && modifiers.every(speaksForItself),
  };
}

type Use = { role: OperandRole; match: Match };

/** The role, and after a tuple its parts. */
function operandEntries(form: Form, name: string, uses: Use[]): OperandEntry[] {
  const { operand } = uses[0].role;
  if (!isDocumented(gatesOf(listNeeds(operand.presenceNeeds)))) return [];
  const limits = distinct(uses.map(({ role }) => limitOf(role.operand)));
  const facts = [accessOf(operand), typeAcross(uses), limits.length === 1 ? limits[0] : undefined];
  const parts = operand.parts.flatMap((part) => {
    const partUses = uses.flatMap(({ role, match }) =>
      role.operand.parts.filter((each) => each.name === part.name).map((each) => ({ role: each, match })),
    );
    return operandEntries(form, part.name, partUses);
  });
  return [
    { name, meaning: operandMeaning(form, name) ?? "", facts: facts.filter((fact) => fact !== undefined) },
    ...parts,
  ];
}

const distinct = <T>(items: T[]): T[] => [...new Set(items)];

/** The operand's type, or the slot that gives it. */
function typeAcross(uses: Use[]): string {
  const types = distinct(uses.map(({ role }) => typeOf(role.operand)));
  const shapes = distinct(uses.map(({ role }) => role.operand.shape));
  if (types.length === 1) return types[0];
  if (shapes[0] === "address") return "address";
  const slot = Object.keys(uses[0].match.values).find((name) =>
    uses.every(({ role, match }) => match.values[name] === role.operand.types[0]),
  );
  if (!slot && types.length <= 3) return listOf(types, "or");
  const element = slot ? `\`.${slot}\`` : undefined;
  if (!shapes.includes("vector")) return element ?? "typed by the modifiers";
  if (!element) return "a vector sized by the modifiers";
  return shapes.includes("value") ? `${element}, or a vector of it` : `a vector of ${element}`;
}
