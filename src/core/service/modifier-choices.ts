// A modifier's menu: each legal value, with the edit that puts it there.
import { extraNeeds, gatesOf } from "../explain/availability.ts";
import { defaultOf, labelOf, typeOf } from "../explain/labels.ts";
import { type Header, type Swap, swapsFor } from "../explain/swaps.ts";
import { bindRoles } from "../isa/binding.ts";
import type { Fit } from "../isa/fit.ts";
import { passes } from "../isa/gates.ts";
import { modifierMeaning } from "../isa/meanings/index.ts";
import { type Match, spell } from "../isa/spelling.ts";
import type { ModifierChoice } from "./anatomy-types.ts";
import { slotWords } from "./instruction-anatomy.ts";
import type { Edit } from "./types.ts";
import type { WrittenInstruction } from "./written-instruction.ts";

/** `key` is that of the part. */
export function modifierChoices(written: WrittenInstruction, key: string, header: Header): ModifierChoice[] {
  const { fit, spelling, wordSpans } = written;
  if (!fit) return [];
  const stray = wordSpans.find((_, word) => key === `word ${word}`);
  if (stray) return [{ text: "", meaning: "Remove it", isCurrent: false, operands: [], edit: { ...stray, text: "" } }];
  const index = fit.form.slots.findIndex(({ name }) => key === `slot ${name}`);
  if (index < 0) return [];

  const placed = { ...fit, wordOfSlot: slotWords(fit) };
  return swapsFor(placed, spelling.words, index, header).map((swap) => {
    const { modifier, slot, isDirect } = swap;
    const match = bestFor(written, swap.match);
    const { form } = match;
    const leftOut = defaultOf(form, slot) ?? "Leave it out";
    return {
      text: modifier ? `.${modifier}` : "",
      meaning: modifier ? (modifierMeaning(form, slot, modifier) ?? "") : leftOut,
      isCurrent: isDirect && modifier === spelling.words[placed.wordOfSlot[index]],
      becomes: isDirect ? undefined : match.canonical,
      form: form === fit.form ? undefined : form.family === fit.form.family ? labelOf(form.name) : form.family.name,
      needs: unmetNeeds(match, written.match, header),
      operands: operandChanges(written.match, match),
      edit: editFor(written, placed, index, swap),
    };
  });
}

/** Of the forms that share a spelling, the one that the operands suit. */
function bestFor({ statement, operands, fit }: WrittenInstruction, match: Match): Match {
  const distanceOf = ({ roles, form }: Match) =>
    bindRoles(statement.chunk.tree, operands, roles).distance - (form === fit?.form ? 0.5 : 0);
  return spell(match.canonical).matches.toSorted((a, b) => distanceOf(a) - distanceOf(b))[0];
}

function unmetNeeds(match: Match, before: Match | undefined, { version, target }: Header): string | undefined {
  const unmet = ({ needs }: Match) => gatesOf(needs).filter((gate) => !passes(gate, version, target));
  // Without a header, all that it adds is worth knowing.
  if (version === undefined && !target) return extraNeeds(gatesOf(match.needs), gatesOf(before?.needs ?? []));
  return extraNeeds(unmet(match), []);
}

function operandChanges(before: Match | undefined, after: Match): string[] {
  const typesOf = (match?: Match) =>
    new Map(match?.roles.filter(({ operand }) => !operand.isOptional).map((role) => [role.name, typeOf(role.operand)]));
  const [old, now] = [typesOf(before), typesOf(after)];
  const byType = new Map<string, string[]>();
  for (const [name, type] of now) {
    const label = `${old.has(name) ? "" : "new "}${labelOf(name)}`;
    if (old.get(name) !== type) byType.set(type, [...(byType.get(type) ?? []), label]);
  }
  return [
    ...[...byType].map(([type, names]) => `${names.join(", ")}: ${type}`),
    ...[...old.keys()].filter((name) => !now.has(name)).map((name) => `no ${labelOf(name)}`),
  ];
}

/** Touches only the one word where that will do, so that the user's order of modifiers stays. */
function editFor({ mnemonic, wordSpans }: WrittenInstruction, fit: Fit, index: number, swap: Swap): Edit {
  const word = fit.wordOfSlot[index];
  const before = fit.wordOfSlot.slice(0, index).findLast((each) => each >= 0) ?? fit.form.opcodeWords.length - 1;
  const { start, end } = word >= 0 ? wordSpans[word] : { start: wordSpans[before].end, end: wordSpans[before].end };
  const text = swap.modifier ? `.${swap.modifier}` : "";
  const cut = (from: number, to?: number) => mnemonic.text.slice(from - mnemonic.start, to && to - mnemonic.start);
  const { matches } = spell(cut(mnemonic.start, start) + text + cut(end));
  const isEnough = matches.some((match) => match.canonical === swap.match.canonical && match.ignoredWords.length === 0);
  if (isEnough) return { start, end, text };
  const between = wordSpans.slice(1).map((span, i) => cut(wordSpans[i].end, span.start));
  const comments = between.filter((gap) => gap.trim()).join("");
  return { start: mnemonic.start, end: mnemonic.end, text: swap.match.canonical + comments };
}
