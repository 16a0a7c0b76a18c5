import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { legalChoices } from "../../src/core/explain/choices.ts";
import { instructions, parse } from "../../src/core/index.ts";
import { mnemonicFor } from "../../src/core/isa/spelling.ts";
import { FORMS } from "../../src/core/isa/table.ts";
import { groupBy } from "./compare.ts";
import { ourVerdicts } from "./harness.ts";

// Verdicts of ptxas 13.2, written by `npm run oracle -- --record`.
const cases = readFileSync(new URL("recorded.tsv", import.meta.url), "utf8")
  .trimEnd()
  .split("\n")
  .map((line) => line.split("\t"))
  .map(([version, target, verdict, statement]) => ({ version, target, isValid: verdict === "accept", statement }));

const judged = groupBy(cases, ({ version, target }) => `${version} ${target}`).flatMap((group) => {
  const errors = ourVerdicts(
    group[0],
    group.map(({ statement }) => statement),
  );
  return group.map((each, i) => ({ ...each, error: errors[i] }));
});

test("no statement that ptxas accepts gets an error", () => {
  expect(judged.filter(({ isValid, error }) => isValid && error)).toEqual([]);
});

test("all but a few in a thousand of those that it refuses get one", () => {
  const invalid = judged.filter(({ isValid }) => !isValid);
  const missed = invalid.filter(({ error }) => !error).map(({ statement }) => statement);
  expect(missed.length / invalid.length, missed.join("\n")).toBeLessThan(0.004);
});

test("the sample has a valid statement for every family, and each spelling that the table makes is in it", () => {
  const valid = cases.filter(({ isValid }) => isValid).map(({ statement }) => statement);
  const families = new Set([...instructions(parse(valid.join("\n")))].map(({ family }) => family));
  expect(FORMS.map(({ family }) => family.name).filter((name) => !families.has(name))).toEqual([]);

  const mnemonics = new Set(cases.map(({ statement }) => statement.split(/[ ;]/)[0]));
  const spellings = FORMS.flatMap((form) => legalChoices(form).map((values) => mnemonicFor(form, values)));
  expect(spellings.filter((spelling) => !mnemonics.has(spelling))).toEqual([]);
});
