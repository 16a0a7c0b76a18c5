import {
  alignmentOf,
  hasBody,
  isKernel,
  type Layout,
  layoutOf,
  linkageOf,
  type Parameter,
  signatureOf,
} from "../../semantics/declarations.ts";
import type { PtxSymbol } from "../../semantics/symbols.ts";
import type { Tree } from "../../syntax/tree.ts";
import type { Context } from "../context.ts";
import { reportDuplicate } from "../names.ts";
import { counted, dotted, quoted } from "../wording.ts";

/** Such as `.v2 .f32[4]`. */
export function typeText({ storage: { type, vectorSize }, dimensions }: Layout): string {
  return `${vectorSize ? `.v${vectorSize} ` : ""}.${type}${dimensions.map((size) => `[${size ?? ""}]`).join("")}`;
}

/** `difference` completes "…, where". */
function reportConflict(c: Context, symbol: PtxSymbol, earlier: PtxSymbol, difference: string): void {
  const name = quoted(symbol.name);
  c.error("conflicting-declaration", symbol.nameNode, {
    symbol: earlier,
    word: (line) => `${name} does not agree with its declaration on line ${line}: ${difference}.`,
  });
}

const isExtern = (symbol: PtxSymbol): boolean => symbol.storage?.linkage === "extern";

/** A variable is defined once, and may be declared `.extern` any number of times. */
export function checkVariableAgrees(c: Context, symbol: PtxSymbol, earlier: PtxSymbol): void {
  if (!earlier.storage || symbol.count !== earlier.count) return reportDuplicate(c, symbol, earlier);
  if (!isExtern(symbol)) {
    let definition: PtxSymbol | undefined = earlier;
    while (definition && isExtern(definition)) definition = definition.shadowed;
    if (definition?.storage) return reportDuplicate(c, symbol, definition);
    if (!symbol.storage?.linkage) {
      return reportConflict(
        c,
        symbol,
        earlier,
        "it is `.extern` there, so its definition must be `.visible` or `.weak`",
      );
    }
  }
  const [now, before] = [layoutOf(symbol), layoutOf(earlier)];
  const isOpen = now.dimensions[0] === undefined || before.dimensions[0] === undefined;
  const comparable = (layout: Layout): string => (isOpen ? typeText(layout).replace(/\[\d+/, "[") : typeText(layout));
  if (comparable(now) !== comparable(before)) {
    reportConflict(c, symbol, earlier, `it is \`${typeText(now)}\` here and \`${typeText(before)}\` there`);
  }
}

/** Prototypes may repeat until the definition comes. */
export function checkFunctionAgrees(c: Context, symbol: PtxSymbol, earlier: PtxSymbol): void {
  if (earlier.kind !== "function" || hasBody(earlier.tree as Tree, earlier.node))
    return reportDuplicate(c, symbol, earlier);
  const difference = linkageDifference(symbol, earlier) ?? prototypeDifference(symbol, earlier);
  if (difference) reportConflict(c, symbol, earlier, `it has ${difference[0]} here and ${difference[1]} there`);
}

/** What the one has, and what the other has instead. */
type Difference = readonly [string, string] | undefined;

/** A later declaration may leave out `.visible` or `.weak`. */
function linkageDifference(symbol: PtxSymbol, earlier: PtxSymbol): Difference {
  const [now, before] = [symbol, earlier].map(({ tree, node }) => linkageOf(tree as Tree, node));
  const mayHaveInherited = before === undefined && earlier.shadowed !== undefined;
  if (now === before || (now === undefined && before !== "extern") || mayHaveInherited) return undefined;
  const describe = (linkage: string | undefined): string => (linkage ? `the linkage ${dotted(linkage)}` : "no linkage");
  return [describe(now), describe(before)];
}

export function prototypeDifference(one: PtxSymbol, other: PtxSymbol): Difference {
  const [keyword, otherKeyword] = [one, other].map(({ tree, node }) =>
    isKernel(tree as Tree, node) ? "`.entry`" : "`.func`",
  );
  if (keyword !== otherKeyword) return [keyword, otherKeyword];
  const [a, b] = [one, other].map(({ tree, node }) => signatureOf(tree as Tree, node));
  if (!a || !b) return undefined;
  if (a.isNoReturn !== b.isNoReturn) return a.isNoReturn ? ["`.noreturn`", "none"] : ["no `.noreturn`", "one"];
  return listDifference(a.returns, b.returns, "result") ?? listDifference(a.parameters, b.parameters, "parameter");
}

function listDifference(a: readonly Parameter[], b: readonly Parameter[], noun: string): Difference {
  if (a.length !== b.length) return [counted(a.length, noun), String(b.length)];
  for (let i = 0; i < a.length; i++) {
    const showsAlignment = alignmentOf(a[i].storage) !== alignmentOf(b[i].storage);
    const [one, other] = [a[i], b[i]].map((parameter) => {
      const { storage } = parameter;
      const alignment = showsAlignment && storage.alignment ? ` .align ${storage.alignment}` : "";
      return `\`.${storage.space}${alignment} ${typeText(parameter)}\``;
    });
    if (one !== other) return [`${one} as ${noun} ${i + 1}`, other];
  }
  return undefined;
}
