// Compares the checker with ptxas on statements made from the instruction table. See docs/checker.md.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { legalChoices } from "../../src/core/explain/choices.ts";
import { mnemonicFor } from "../../src/core/isa/spelling.ts";
import { FORMS } from "../../src/core/isa/table.ts";
import { formatVersion, LATEST_VERSION } from "../../src/core/isa/versions.ts";
import { groupBy, judge, type Verdicts } from "./compare.ts";
import { type Case, type CaseKind, Generator, KINDS, randomFrom, sample } from "./generate.ts";
import { CRASH, generatesCode } from "./ptxas.ts";

const { values: options } = parseArgs({
  options: {
    only: { type: "string", default: "" },
    category: { type: "string", default: "" },
    kinds: { type: "string", default: KINDS.join(",") },
    seed: { type: "string", default: "1" },
    effort: { type: "string", default: "1" },
    show: { type: "string", default: "40" },
    record: { type: "boolean", default: false },
    ask: { type: "boolean", default: false },
    version: { type: "string", default: formatVersion(LATEST_VERSION) },
    target: { type: "string", default: "sm_100a" },
  },
});

type Judged = Case & Verdicts;

const disagrees = ({ ours, theirs }: Verdicts): boolean =>
  theirs !== CRASH && (ours === undefined) !== (theirs === undefined);

/** Statements from standard input, one on each line. */
function ask(): void {
  const { version, target } = options;
  const statements = readFileSync(0, "utf8").split("\n").filter(Boolean);
  for (const each of judge(statements.map((statement, line) => ({ version, target, statement, line }))).sort(
    (a, b) => a.line - b.line,
  )) {
    const difference = disagrees(each) ? `   <> we say: ${each.ours ?? "ok"}` : "";
    console.log(`${each.statement}   ${each.theirs ?? "ok"}${difference}`);
  }
}

function generate(): Case[] {
  const forms = FORMS.filter(
    ({ family, category }) => new RegExp(options.only).test(family.name) && new RegExp(options.category).test(category),
  );
  return forms.flatMap((form) => {
    return options.kinds.split(",").flatMap((kind) => {
      const random = randomFrom(`${options.seed} ${form.family.name} ${form.name} ${kind}`);
      const cases = new Generator(form, random, Number(options.effort)).cases(kind as CaseKind);
      if (!options.record) return cases;
      const mnemonics = new Set(legalChoices(form).map((values) => mnemonicFor(form, values)));
      return kind === "form"
        ? cases.filter(({ statement }) => mnemonics.delete(statement.split(/[ ;]/)[0]))
        : sample(cases, 2, random);
    });
  });
}

/** Like cases make one line. A false error is no disagreement if ptxas goes on to fail in code generation. */
function listDisagreements(judged: Judged[]): number {
  const likeness = ({ kind, change, ours, theirs, form }: Judged): string =>
    kind === "operand" || kind === "modifier"
      ? `${kind} ${change.replace(/^\w+: /, "")} ${ours === undefined}`
      : `${form.family.name} ${kind} ${(theirs ?? ours)?.replace(/`[^`]*`|'[^']*'/g, "")}`;
  const groups = groupBy(judged.filter(disagrees), likeness)
    .map((group) => groupBy(group, ({ form }) => form.family.name))
    .map((byFamily) =>
      byFamily.filter(([first]) => first.theirs !== undefined || generatesCode(first, first.statement)),
    )
    .filter((byFamily) => byFamily.length > 0)
    .sort(
      (a, b) =>
        Number(b[0][0].ours !== undefined) - Number(a[0][0].ours !== undefined) || b.flat().length - a.flat().length,
    );
  for (const byFamily of groups.slice(0, Number(options.show))) {
    const [{ version, target, statement, ours, theirs, kind }] = byFamily[0];
    const families = byFamily.slice(1, 9).map(([{ form }]) => form.family.name);
    const short = statement.replace(/(\{[^{},]+, [^{},]+), [^{}]{30,}(, [^{},]+\})/g, "$1, …$2");
    console.log(
      `${ours ? "FALSE ERROR" : "MISSED"} ×${byFamily.flat().length} ${kind} [${version} ${target}] ${short}`,
    );
    console.log(`    ${(ours ?? theirs)?.slice(0, 170)}${families.length > 0 ? `  (also ${families.join(" ")})` : ""}`);
  }
  const cases = groups.flat(2);
  const falseErrors = cases.filter(({ ours }) => ours !== undefined).length;
  const valid = judged.filter(({ theirs }) => theirs === undefined).length;
  const missed = cases.length - falseErrors;
  console.log(
    `${falseErrors} false errors in ${valid} valid statements; ${missed} missed of ${judged.length - valid} invalid ones`,
  );
  return cases.length;
}

function listUnproved(judged: Judged[]): void {
  const refused = judged.filter(({ kind }) => kind === "form");
  for (const group of groupBy(refused, ({ form, statement }) => `${form.name} ${statement.split(/[ ;]/)[0]}`)) {
    const [{ statement, ours, theirs }] = group;
    if (ours && !ours.includes("was removed") && group.every((each) => each.theirs))
      console.log(`NO VALID SAMPLE ${statement.slice(0, 120)}  ${theirs}`);
  }
}

function record(judged: Judged[]): void {
  const isSettled = (each: Judged): boolean =>
    each.theirs !== CRASH && !(disagrees(each) && each.theirs === undefined && !generatesCode(each, each.statement));
  const rows = judged
    .filter(isSettled)
    .map(({ version, target, theirs, statement }) =>
      [version, target, theirs ? "reject" : "accept", statement].join("\t"),
    );
  writeFileSync(new URL("recorded.tsv", import.meta.url), `${[...new Set(rows)].sort().join("\n")}\n`);
}

if (options.ask) {
  ask();
} else {
  const judged = judge(generate());
  listUnproved(judged);
  process.exitCode = Number(listDisagreements(judged) > 0);
  if (options.record) record(judged);
}
