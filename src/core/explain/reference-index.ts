// The list of the reference's entries, and the search through it.
import { DIRECTIVES } from "../isa/directives.ts";
import { type Gate, type Needs, passes } from "../isa/gates.ts";
import { keywordMeaning } from "../isa/meanings/directives.ts";
import { familyMeaning, modifierMeaning } from "../isa/meanings/index.ts";
import { specialRegisterMeaning } from "../isa/meanings/special-registers.ts";
import { findSpecialRegister, SPECIAL_REGISTERS } from "../isa/special-registers.ts";
import { spell } from "../isa/spelling.ts";
import { lowestVersion } from "../isa/support.ts";
import type { Category, Form } from "../isa/table.ts";
import { findTarget, TARGETS } from "../isa/targets.ts";
import { CUDA_RELEASES, parseVersion } from "../isa/versions.ts";
import { gatesOf, isRemoved, supportOf } from "./availability.ts";
import { DOCUMENTED_FORMS, documentedModifiers, gatesOfForm, samplesOf } from "./forms.ts";
import { gatesIn } from "./overview.ts";

/** An empty string stands for any. */
export interface ReferenceFilter {
  target: string;
  version: string;
}

export interface IndexRow {
  id: string;
  group: string;
  summary: string;
  isRemoved: boolean;
}

export const FILTER_CHOICES = {
  targets: TARGETS.map(({ name }) => name).reverse(),
  versions: Object.entries(CUDA_RELEASES)
    .map(([version, cuda]) => ({ version, cuda }))
    .reverse(),
};

/** Whether some module that the filter allows passes all the gates. */
export function admits(filter: ReferenceFilter, gates: readonly Gate[]): boolean {
  const target = findTarget(filter.target);
  if (!filter.version) return target ? lowestVersion(gates, target) !== undefined : supportOf(gates).length > 0;
  const version = parseVersion(filter.version);
  return (target ? [target] : TARGETS).some(
    (each) => each.firstVersion <= version && gates.every((gate) => passes(gate, version, each)),
  );
}

export const CATEGORY_TITLES: Record<Category, string> = {
  arithmetic: "Arithmetic",
  comparison: "Comparison and selection",
  logic: "Logic and bits",
  conversion: "Conversion",
  movement: "Moving values",
  memory: "Memory",
  atomic: "Atomics",
  asyncCopy: "Asynchronous copies",
  texture: "Textures and surfaces",
  control: "Control flow",
  sync: "Synchronization",
  warp: "Warps",
  matrix: "Matrices",
  tcgen05: "Tensor memory",
  video: "Video",
};

interface Listed {
  row: IndexRow;
  isAdmitted(filter: ReferenceFilter): boolean;
  /** Its opcodes, and its modifiers with their dots. */
  words: string[];
  /** All that is said of it. */
  prose: string;
}

function listWord(id: string, group: string, summary: string, needs: Needs): Listed {
  const gates = gatesIn(needs);
  const row = { id, group, summary, isRemoved: isRemoved(gates) };
  return { row, isAdmitted: (filter) => admits(filter, gates), words: [], prose: lower(`${id} ${group} ${summary}`) };
}

/** Whether the filter admits any spelling of the form. */
export function admitsForm(filter: ReferenceFilter, form: Form): boolean {
  if (!filter.target && !filter.version) return true;
  return admits(filter, gatesOfForm(form)) && samplesOf(form).some(({ needs }) => admits(filter, gatesOf(needs)));
}

const lower = (text: string): string => text.toLowerCase();

export const formsOfFamily = (name: string): Form[] => DOCUMENTED_FORMS.filter(({ family }) => family.name === name);

function listFamily(name: string): Listed {
  const forms = formsOfFamily(name);
  const meaning = familyMeaning(forms[0]);
  const modifiers = forms.flatMap((form) =>
    form.slots.flatMap((slot) => documentedModifiers(slot).map((modifier) => ({ form, slot, modifier }))),
  );
  const words = [...forms.map(({ opcode }) => opcode), ...modifiers.map(({ modifier }) => `.${modifier}`)];
  const prose = [
    ...forms.map((form) => meaning.forms[form.name]),
    ...modifiers.map(({ form, slot, modifier }) => modifierMeaning(form, slot.name, modifier)),
  ];
  const { summary } = meaning;
  const group = CATEGORY_TITLES[forms[0].category];
  return {
    row: { id: name, group, summary, isRemoved: forms.map(gatesOfForm).every(isRemoved) },
    isAdmitted: (filter) => forms.some((form) => admitsForm(filter, form)),
    words: [...new Set(words)].map(lower),
    prose: lower([name, group, summary, ...new Set(prose)].join(" ")),
  };
}

let everything: Listed[] | undefined;

function listEverything(): Listed[] {
  return [
    ...[...new Set(DOCUMENTED_FORMS.map(({ family }) => family.name))].map(listFamily),
    ...DIRECTIVES.map(({ name, needs }) => listWord(name, "Directives", keywordMeaning(name)?.summary ?? "", needs)),
    ...SPECIAL_REGISTERS.map((register) =>
      listWord(register.name, "Special registers", specialRegisterMeaning(register).summary, register.needs),
    ),
  ];
}

/** The entry that a pasted instruction or register belongs to. */
function ownerOf(query: string): string | undefined {
  const [word] = query.replace(/^@\S+\s+/, "").split(/[\s;]/);
  const { matches, nearest } = spell(word);
  return (matches[0] ?? nearest[0])?.form.family.name ?? findSpecialRegister(word.split(".")[0])?.name;
}

/** Lower is better; undefined is no hit. */
function rank({ row, words, prose }: Listed, query: string, owner: string | undefined): number | undefined {
  const name = lower(row.id);
  const bare = name.replace(/^[.%@]+/, "");
  const terms = query.split(/\s+/);
  const hits = [
    name === query || bare === query,
    name.startsWith(query) || bare.startsWith(query),
    row.id === owner,
    name.includes(query),
    words.some((word) => word === query || word === `.${query}`),
    terms.every((term) => lower(`${name} ${row.summary}`).includes(term)),
    terms.every((term) => prose.includes(term) || words.some((word) => word.includes(term))),
  ];
  return hits.includes(true) ? hits.indexOf(true) : undefined;
}

/** In the table's order for an empty query, and otherwise the best hits first. */
export function searchReference(query: string, filter: ReferenceFilter): IndexRow[] {
  everything ??= listEverything();
  const owner = ownerOf(query.trim());
  const wanted = lower(query.trim());
  return everything
    .flatMap((entry) => {
      const place = rank(entry, wanted, owner);
      const isShown = place !== undefined && entry.isAdmitted(filter);
      return isShown ? [{ place, row: entry.row }] : [];
    })
    .sort((a, b) => a.place - b.place || (wanted ? Number(a.row.isRemoved) - Number(b.row.isRemoved) : 0))
    .map(({ row }) => row);
}
