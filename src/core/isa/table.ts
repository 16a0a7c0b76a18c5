import { CATEGORIES } from "./families/index.ts";
import type { Family, FormDeclaration } from "./family.ts";
import type { Slot } from "./slots.ts";

export type Category = keyof typeof CATEGORIES;
export type KnownFamily = (typeof CATEGORIES)[Category][number];

export interface NamedSlot {
  readonly name: string;
  readonly slot: Slot;
}

/** A form's declaration, with what its family and its key add. */
export interface Form {
  readonly category: Category;
  readonly family: Family;
  readonly name: string;
  readonly opcode: string;
  readonly opcodeWords: readonly string[];
  readonly slots: readonly NamedSlot[];
  readonly declaration: FormDeclaration;
}

function formsOf(category: Category, family: Family): Form[] {
  return Object.entries<FormDeclaration>(family.forms).map(([name, declaration]) => {
    const opcode = declaration.opcode ?? family.opcode ?? family.name;
    const slots = Object.entries(declaration.slots ?? {}).map(([name, slot]) => ({ name, slot }));
    return { category, family, name, opcode, opcodeWords: opcode.split("."), slots, declaration };
  });
}

export const FORMS: readonly Form[] = Object.entries<readonly Family[]>(CATEGORIES).flatMap(([category, families]) =>
  families.flatMap((family) => formsOf(category as Category, family)),
);

const byFirstWord = new Map<string, Form[]>();
for (const form of FORMS) byFirstWord.set(form.opcodeWords[0], [...formsStartingWith(form.opcodeWords[0]), form]);

export function formsStartingWith(firstWord: string): readonly Form[] {
  return byFirstWord.get(firstWord) ?? [];
}

export function findForm(family: string, name: string): Form | undefined {
  return formsStartingWith(family.split(".")[0]).find((form) => form.family.name === family && form.name === name);
}
