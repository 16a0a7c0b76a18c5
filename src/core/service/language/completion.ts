import { splitMnemonic } from "../../syntax/instruction.ts";
import { completeDirective, completeHeaderValue } from "./complete-directive.ts";
import { completeModifier, completeOpcode } from "./complete-mnemonic.ts";
import { completeNames, type NameQuery } from "./complete-names.ts";
import { completeGuard, completeOperand } from "./complete-operand.ts";
import { cursorAt, instructionBefore } from "./cursor.ts";
import type { Names } from "./names.ts";
import { textBetween } from "./site.ts";
import type { Completion, Completions } from "./types.ts";

/** How many characters above the cursor are searched for the names used last. */
const RECENT_LENGTH = 600;

export function completionsAt(names: Names, offset: number): Completions | undefined {
  const { module } = names;
  const cursor = cursorAt(module, offset);
  if (!cursor) return undefined;
  const { environment } = names.report.inspector;
  const { before, after, place } = cursor;
  // A lookbehind matches backwards from the end, so that a long statement costs no more than its last word.
  const typedLike = (word: string): string => new RegExp(`$(?<=(${word}))`).exec(before)?.[1] ?? "";
  const [rest] = /^[\w$]*(?:::\w+)*/.exec(after) as string[];
  const list = (typed: string, items: Completion[], isPartial = false): Completions => {
    return { start: offset - typed.length, end: offset + rest.length, items, isPartial };
  };
  const listNames = (complete: (query: NameQuery) => Completion[]): Completions | undefined => {
    const typed = typedLike("%?[\\w$.]*");
    if (/^[\d.]/.test(typed)) return undefined;
    const visible = names.symbolsAtCursor(cursor.chunkIndex).visibleAt(cursor.scopeOffset);
    const above = textBetween(module, Math.max(offset - RECENT_LENGTH, 0), offset - typed.length);
    return list(typed, complete({ visible, typed, recent: above.match(/%?[\w$]+/g)?.reverse() ?? [] }), true);
  };

  if (/^@\s*!?\s*%?[\w$]*$/.test(before)) return listNames((query) => completeGuard(query, environment));
  const takesInstruction = place === "body" || (place === "module" && environment.isFragment);
  const opcodes = (): Completion[] => (takesInstruction ? completeOpcode(environment) : []);
  if (/^@\S+\s+$/.test(before)) return list("", opcodes());
  if (before === "") return list("", [...opcodes(), ...completeDirective("", place, environment)]);

  const instruction = instructionBefore(cursor);
  if (instruction) {
    const { mnemonic, operands } = instruction;
    if (operands !== undefined) return listNames((query) => completeOperand(mnemonic, operands, query, environment));
    const words = splitMnemonic(mnemonic).map(({ text }) => text);
    const typed = words.pop() as string;
    if (words.length === 0) return list(typed, opcodes());
    const later = /^(?:\.[\w:]+)*/.exec(after.slice(rest.length))?.[0].split(".").slice(1) ?? [];
    return list(`.${typed}`, completeModifier(words, later, environment));
  }

  const [, directive, earlier] = /^\.(\w+)\s+(.*,)?\s*[%\w$.]*$/.exec(before) ?? [];
  if (["version", "target", "address_size"].includes(directive)) {
    return list(typedLike("[\\w.]*"), completeHeaderValue(directive, !earlier, environment));
  }
  if (["branchtargets", "calltargets", "alias"].includes(directive)) {
    const wanted = directive === "branchtargets" ? "label" : "function";
    return listNames((query) => completeNames(query, ({ kind }) => kind === wanted));
  }
  const typed = typedLike("\\.\\w*");
  if (before[0] !== "." || (typed === "" && /[\w$%]/.test(before.slice(-1)))) return undefined;
  return list(typed, completeDirective(before.slice(0, before.length - typed.length), place, environment));
}
