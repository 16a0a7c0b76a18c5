import type { Completion, WordKind } from "../../core/service/index.ts";
import { demangle } from "../demangle/demangler.ts";
import { monaco } from "../editor/monaco.ts";
import { source } from "../source/document.ts";
import { askAbout, askLanguage } from "./ask.ts";
import { markdownOf, prose } from "./markdown.ts";

const { CompletionItemKind: Kind } = monaco.languages;
const KINDS: Record<WordKind, monaco.languages.CompletionItemKind> = {
  opcode: Kind.Operator,
  modifier: Kind.EnumMember,
  type: Kind.TypeParameter,
  directive: Kind.Keyword,
  value: Kind.Constant,
  register: Kind.Variable,
  specialRegister: Kind.Constant,
  variable: Kind.Field,
  function: Kind.Function,
  label: Kind.Reference,
  section: Kind.Module,
};

/** Their values have no first letter that one could guess, so the list opens by itself. */
const OPENS_A_LIST = [".version", ".target", ".address_size"];
const SUGGEST = { id: "editor.action.triggerSuggest", title: "Suggest" };

async function itemOf({ label, kind, detail, explanation, text = label }: Completion, typed: string) {
  const [brief, full] = await Promise.all([demangle(label, "brief"), demangle(label)]);
  const verbatim = full === label ? undefined : `${full}\n${label}`;
  const goesOn = OPENS_A_LIST.includes(label);
  return {
    label: { label: brief, description: detail.replaceAll("`", "") },
    kind: KINDS[kind],
    documentation: explanation && { value: markdownOf({ ...explanation, verbatim }) },
    insertText: goesOn ? `${text} ` : text,
    filterText: label.startsWith(typed) ? label : brief,
    command: goesOn ? SUGGEST : undefined,
  };
}

export const completion: monaco.languages.CompletionItemProvider = {
  triggerCharacters: [".", "%", "@", "[", ":", "$"],

  async provideCompletionItems(model, position, { triggerCharacter }) {
    if (model !== source.model) return undefined;
    const offset = model.getOffsetAt(position);
    // Monaco itself follows the letters that are typed while it waits.
    const found = await askLanguage("completions", offset);
    // The colon may be that of a label, rather than the start of `::`.
    if (!found || (triggerCharacter === ":" && found.start === offset)) return undefined;

    const at = (other: number) => position.with(undefined, position.column + other - offset);
    const insert = monaco.Range.fromPositions(at(found.start), position);
    const replace = monaco.Range.fromPositions(at(found.start), at(found.end));
    const typed = model.getValueInRange(insert);
    const items = await Promise.all(found.items.map((item) => itemOf(item, typed)));
    const sorted = (index: number) => String(index).padStart(5, "0");
    return {
      suggestions: items.map((item, index) => ({ ...item, range: { insert, replace }, sortText: sorted(index) })),
      incomplete: found.isPartial,
    };
  },
};

export const signatureHelp: monaco.languages.SignatureHelpProvider = {
  signatureHelpTriggerCharacters: [" ", ","],

  async provideSignatureHelp(model, position) {
    const found = await askAbout(model, "signatures", model.getOffsetAt(position));
    if (!found?.length) return undefined;
    const signatures = found.map(({ label, about, operands, active }) => ({
      label,
      documentation: { value: prose(about) },
      parameters: operands.map(({ start, end, about }) => ({
        label: [start, end] as [number, number],
        documentation: { value: prose(about) },
      })),
      activeParameter: active,
    }));
    return { value: { signatures, activeSignature: 0, activeParameter: found[0].active }, dispose() {} };
  },
};
