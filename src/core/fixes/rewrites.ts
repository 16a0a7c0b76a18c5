import type { Fix } from "../check/findings.ts";
import { nearNames } from "../check/similar.ts";
import { quoted } from "../check/wording.ts";
import { KEYWORDS } from "../syntax/keywords.ts";
import { type Candidate, type Site, verified } from "./site.ts";

/** Common slips in one operand or literal, each with the text that was meant. */
const REWRITES: readonly (readonly [RegExp, string])[] = [
  [/^(-?(?:0|[1-9]\d*))$/, "$1.0"],
  [/^(-?\d+)\.0*$/, "$1"],
  [/^0x([\da-f]{8})$/i, "0f$1"],
  [/^0x([\da-f]{16})$/i, "0d$1"],
  [/^0f([\da-f]{8})$/i, "0x$1"],
  [/^(\d*\.\d*(?:e-?\d+)?)f$/i, "$1"],
  [/^(0x[\da-f]+|\d+)(?:ul*|l+u)$/i, "$1U"],
  [/^(0x[\da-f]+|\d+)l+$/i, "$1"],
  [/^([%$\w]+(?:\+[-\w]+)?)$/, "[$1]"],
  [/^([%$\w]+)$/, "{$1}"],
  [/^[[{]\s*([^,]*?)\s*[\]}]$/, "$1"],
];

const change = (site: Site, text: string): Candidate => ({
  title: `Change ${quoted(site.text)} to ${quoted(text)}`,
  edits: [site.replacing(text)],
});

export function rewriteOperand(site: Site): Fix[] {
  const texts = REWRITES.filter(([pattern]) => pattern.test(site.text)).map(([pattern, text]) =>
    site.text.replace(pattern, text),
  );
  return verified(
    site,
    texts.map((text) => change(site, text)),
    1,
  );
}

/** `[%rd1-4]`, where the name is underlined. */
export function rewriteNegativeOffset(site: Site): Fix[] {
  const minus = /\s*(?=-)/y;
  minus.lastIndex = site.finding.end;
  if (!minus.test(site.tree.text)) return [];
  return verified(site, [
    { title: "Write the offset as `+-`", edits: [{ start: minus.lastIndex, end: minus.lastIndex, text: "+" }] },
  ]);
}

/** `ld.shared:cta`, which reads as a label. */
export function doubleColons(site: Site): Fix[] {
  const { tree, statement } = site;
  const { 0: mnemonic = "", index = 0 } = /[a-z]\w*\.[\w.:]+/.exec(tree.textOf(statement)) ?? {};
  const text = mnemonic.replace(/(?<=\w):(?=\w)/g, "::");
  const start = tree.start(statement) + index;
  return verified(site, [{ title: `Write ${quoted(text)}`, edits: [{ start, end: start + mnemonic.length, text }] }]);
}

export function rewriteKeyword(site: Site): Fix[] {
  const meant = site.text.startsWith(".")
    ? nearNames(
        site.text,
        KEYWORDS.map(({ name }) => `.${name}`),
      )
    : [];
  return verified(
    site,
    meant.map((text) => change(site, text)),
  );
}
