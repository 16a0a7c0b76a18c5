import { typeText } from "../../check/module/agreement.ts";
import { COMPONENTS } from "../../check/values.ts";
import { layoutOf } from "../../semantics/declarations.ts";
import type { PtxSymbol } from "../../semantics/symbols.ts";
import { describeDeclared, explanation } from "./explanations.ts";
import { answersTo, splitNumber } from "./names.ts";
import type { Completion, WordKind } from "./types.ts";

const MOST_NAMES = 300;
const MOST_OF_A_RANGE = 30;

/** How a symbol can stand somewhere: by its name, by one of its components, or not at all. */
export type Fits = (symbol: PtxSymbol) => boolean | "component";

export interface NameQuery {
  /** Outermost first. */
  readonly visible: readonly PtxSymbol[];
  /** The start of the name. */
  readonly typed: string;
  /** The names just above the cursor, the nearest first. They are the likeliest to be wanted. */
  readonly recent: readonly string[];
}

export function completeNames({ visible, typed, recent }: NameQuery, fits: Fits): Completion[] {
  const wanted = typed.split(".")[0].toLowerCase();
  const meaningOf = innermostOf(visible);
  const items = new Map<string, Completion[]>();
  for (const name of candidates(visible, typed, recent, fits)) {
    const symbol = name.toLowerCase().includes(wanted) && !items.has(name) ? meaningOf(name) : undefined;
    const fit = symbol && fits(symbol);
    if (!symbol || !fit) continue;
    const components = COMPONENTS.slice(0, symbol.storage?.vectorSize);
    const labels = fit === "component" ? components.map((component) => `${name}.${component}`) : [name];
    items.set(
      name,
      labels.map((label) => itemFor(label, symbol)),
    );
    if (items.size === MOST_NAMES) break;
  }
  return [...items.values()].flat();
}

/** An inner symbol hides an outer one, whether or not it fits. */
function innermostOf(visible: readonly PtxSymbol[]): (name: string) => PtxSymbol | undefined {
  const singles = new Map(visible.filter(({ count }) => count === undefined).map((symbol) => [symbol.name, symbol]));
  const ranges = visible.filter(({ count }) => count !== undefined);
  return (name) => {
    const single = singles.get(name);
    const range = ranges.findLast((symbol) => answersTo(symbol, name));
    return single && (!range || single.depth >= range.depth) ? single : range;
  };
}

function* candidates(
  visible: readonly PtxSymbol[],
  typed: string,
  recent: readonly string[],
  fits: Fits,
): Generator<string> {
  yield typed;
  yield* recent;
  for (const symbol of visible.toSorted((a, b) => b.depth - a.depth)) {
    if (!fits(symbol)) continue;
    if (symbol.count === undefined) yield symbol.name;
    else yield* numbersFrom(splitNumber(typed)[1], symbol.count).map((number) => symbol.name + number);
  }
}

/** The lowest few numbers below `count` that start with these digits. */
function numbersFrom(digits: string, count: number): number[] {
  if (digits[0] === "0") return [0];
  const numbers: number[] = [];
  for (let first = Number(digits), length = digits ? 1 : count; first < count; first *= 10, length *= 10) {
    for (let i = 0; i < length && first + i < count && numbers.length < MOST_OF_A_RANGE; i++) numbers.push(first + i);
    if (first === 0) break;
  }
  return numbers;
}

function itemFor(label: string, symbol: PtxSymbol): Completion {
  const { kind, storage } = symbol;
  const wordKind: WordKind = kind === "register" || kind === "variable" || kind === "function" ? kind : "label";
  const detail = storage ? `${kind === "register" ? "" : `.${storage.space} `}${typeText(layoutOf(symbol))}` : wordKind;
  return { label, kind: wordKind, detail, explanation: explanation("", [describeDeclared(symbol)]) };
}
