import type { Report } from "../check/report.ts";
import { describeWanted } from "../check/wording.ts";
import { gatesOf, isDocumented } from "../explain/availability.ts";
import { documentedModifiers, gatesOfForm } from "../explain/forms.ts";
import { accessOf, defaultOf, labelOf, limitOf, typeOf } from "../explain/labels.ts";
import { gatesIn, idOf, overviewOfForm } from "../explain/overview.ts";
import { formsOfFamily } from "../explain/reference-index.ts";
import { canFill, hasAlternatives } from "../explain/swaps.ts";
import type { Fit } from "../isa/fit.ts";
import { familyMeaning, modifierMeaning, operandMeaning, slotMeaning } from "../isa/meanings/index.ts";
import type { OperandRole } from "../isa/operands.ts";
import { findSpecialRegister } from "../isa/special-registers.ts";
import { Flag, Kind } from "../syntax/kinds.ts";
import { NO_NODE, type NodeId } from "../syntax/tree.ts";
import type { Anatomy, Part } from "./anatomy-types.ts";
import { MOST_PARTS, mentionsIn, spanIn, textIn } from "./mentions.ts";
import type { WrittenInstruction } from "./written-instruction.ts";

export function instructionAnatomy(written: WrittenInstruction, report: Report): Omit<Anatomy, "problems"> {
  const { fit, match, nodes } = written;
  const operands = operandParts(written, report);
  const parts = [...guardPart(written, report), opcodePart(written), ...modifierParts(written), ...operands];
  if (!fit) return { parts };

  const { form } = fit;
  const present = (match?.roles ?? []).filter((_, index) => nodes[index] !== NO_NODE);
  const specials = operands.flatMap(({ mentions = [] }) => mentions.map(({ name }) => findSpecialRegister(name)));
  const gates = [
    ...(match ? gatesOf(match.needs) : gatesOfForm(form)),
    ...gatesIn([present.map(({ operand }) => operand.presenceNeeds), specials.map((special) => special?.needs)]),
  ];
  const overview = overviewOfForm(form, gates);
  for (const piece of overview.syntax) {
    const slot = form.slots.findIndex(({ name }) => name === piece.name);
    const hasRole = present.some(({ name }) => name === piece.name);
    piece.isLit = piece.kind === "opcode" || (piece.kind === "operand" ? hasRole : slotWords(fit)[slot] >= 0);
  }
  const siblings = formsOfFamily(form.family.name)
    .filter((other) => other !== form)
    .map((other) => ({ id: idOf(other), title: labelOf(other.name), detail: familyMeaning(other).forms[other.name] }));
  return { parts, overview, siblings, isNearest: fit !== match, isUndocumented: !isDocumented(gatesOfForm(form)) };
}

function guardPart({ statement, guard }: WrittenInstruction, report: Report): Part[] {
  if (guard === NO_NODE) return [];
  const { tree } = statement.chunk;
  const value = tree.has(guard, Flag.Negated) ? "false" : "true";
  return [
    {
      ...{ key: "guard", group: "guard", state: "written", label: "guard", place: "start" },
      text: textIn(statement, guard),
      meaning: `Only the threads in which the predicate is ${value} run the instruction`,
      mentions: mentionsIn(statement, guard, report),
      target: spanIn(statement, guard),
    },
  ];
}

function opcodePart({ fit, spelling, wordSpans }: WrittenInstruction): Part {
  const length = fit?.form.opcodeWords.length ?? 1;
  return {
    ...{ key: "opcode", group: "opcode", state: "written", label: "opcode", place: "start", meaning: "" },
    text: spelling.words.slice(0, length).join("."),
    target: { start: wordSpans[0].start, end: wordSpans[length - 1].end },
  };
}

/** The word in each slot, also where it is no value of that slot. */
export function slotWords({ form, wordOfSlot, misfits }: Fit): number[] {
  const words = [...wordOfSlot];
  for (const misfit of misfits) if (misfit.kind === "wrongValue") words[form.slots.indexOf(misfit.slot)] = misfit.word;
  return words;
}

/** In the form's order, or as written where they fit no form. */
function modifierParts(written: WrittenInstruction): Part[] {
  const { fit, spelling, wordSpans } = written;
  const { words } = spelling;
  const placed = fit ? slotWords(fit) : [];
  const strays = words.slice(0, MOST_PARTS).flatMap((word, index): Part[] => {
    if (index < (fit?.form.opcodeWords.length ?? 1) || placed.includes(index)) return [];
    return [
      {
        ...{ key: `word ${index}`, group: "modifier", state: "written", label: "modifier", place: "mnemonic" },
        text: `.${word}`,
        meaning: fit ? "This form has no place for it" : "",
        hasMenu: fit !== undefined,
        target: wordSpans[index],
      },
    ];
  });
  const parts = [...(fit ? placed.flatMap((word, slot) => slotPart(written, fit, slot, word)) : []), ...strays];
  if (fit === written.match) return parts;
  const asWritten = parts
    .filter(({ target }) => target)
    .sort((a, b) => Number(a.target?.start) - Number(b.target?.start));
  return parts.map((part) => (part.target ? (asWritten.shift() as Part) : part));
}

function slotPart(
  { spelling: { words }, wordSpans }: WrittenInstruction,
  fit: Fit,
  index: number,
  word: number,
): Part[] {
  const { form } = fit;
  const { name, slot } = form.slots[index];
  const about = slotMeaning(form, name)?.about ?? "";
  const part = { key: `slot ${name}`, group: "modifier", place: "mnemonic", label: labelOf(name), about } as const;
  if (word >= 0) {
    const isValue = slot.modifiers.includes(words[word]);
    const meaning = (isValue && modifierMeaning(form, name, words[word])) || about;
    const hasMenu = !isValue || hasAlternatives(fit, words, index);
    return [{ ...part, state: "written", text: `.${words[word]}`, meaning, hasMenu, target: wordSpans[word] }];
  }
  const modifiers = documentedModifiers(form.slots[index]);
  const text = modifiers.length === 1 ? `.${modifiers[0]}` : "";
  if (slot.presence === "required") return [{ ...part, state: "missing", text, meaning: about, hasMenu: true }];
  return canFill(fit, words, index)
    ? [{ ...part, state: "omitted", text, meaning: defaultOf(form, name) ?? "", hasMenu: true }]
    : [];
}

function operandParts({ statement, fit, match, nodes, operands }: WrittenInstruction, report: Report): Part[] {
  const written = (node: NodeId) =>
    ({
      group: "operand",
      state: "written",
      place: "operands",
      text: textIn(statement, node),
      mentions: mentionsIn(statement, node, report),
      target: spanIn(statement, node),
    }) as const;
  // The nearest match fills an open slot with its first value, which says nothing about the operands' types.
  const isGuess = fit?.misfits.some(({ kind }) => kind === "missing" || kind === "wrongValue");
  const described = ({ name, operand }: OperandRole) => ({
    key: `role ${name}`,
    label: labelOf(name),
    meaning: (fit && operandMeaning(fit.form, name)) ?? "",
    facts: [accessOf(operand), !isGuess && typeOf(operand)].filter(Boolean).join(" · "),
    wanted: isGuess ? undefined : describeWanted(operand) + (limitOf(operand) ? `, ${limitOf(operand)}` : ""),
  });
  const inRoles = (match?.roles ?? []).flatMap((role, index): Part[] => {
    if (nodes[index] !== NO_NODE) return [{ ...written(nodes[index]), ...described(role) }];
    if (!isDocumented(gatesIn(role.operand.presenceNeeds))) return [];
    // Operands that do not parse are not missing.
    const state = role.operand.isOptional ? "omitted" : "missing";
    const wanted = state === "missing" && statement.kind === Kind.Instruction ? described(role).wanted : undefined;
    return [{ group: "operand", state, place: "operands", text: "", ...described(role), wanted }];
  });
  const surplus = operands.flatMap((node, index): Part[] => {
    const meaning = match ? "This form has no place for it" : "";
    return nodes.includes(node) ? [] : [{ ...written(node), key: `operand ${index}`, label: "operand", meaning }];
  });
  return [...inRoles, ...surplus];
}
