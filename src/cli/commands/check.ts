import { Checker } from "../../core/check/checker.ts";
import { environmentOf } from "../../core/check/environment.ts";
import type { Report } from "../../core/check/report.ts";
import { Fixer } from "../../core/fixes/fixer.ts";
import { bindingsOf, unlessForeign } from "../../core/service/pastes.ts";
import { isFragment } from "../../core/service/summary.ts";
import { parse } from "../../core/syntax/module.ts";
import { Exit, exitWith, Refusal } from "../exit.ts";
import { codeFrame, headline } from "../frame.ts";
import { forEachInput, type Input } from "../input.ts";
import { write, writeAll } from "../output.ts";
import { toPrintableJson } from "../terminal.ts";

interface Options {
  target?: string;
  ptxVersion?: string;
  fragment?: boolean;
  strict?: boolean;
  json?: boolean;
}

/** So many of a file's faults get a code frame or, in JSON, their fixes, which cost milliseconds each. */
const DETAILED = 100;

export async function run(paths: string[], options: Options): Promise<void> {
  try {
    environmentOf(parse(""), { target: options.target, version: options.ptxVersion });
  } catch (error) {
    throw new Refusal((error as RangeError).message);
  }
  let count = 0;
  await forEachInput(paths, async (input) => {
    const report = reportOn(input.text, options);
    if (report.counts.error > 0 || (options.strict && report.counts.warning > 0)) exitWith(Exit.Findings);
    await writeAll(options.json ? asJson(input, report, count) : asText(input, report));
    count += report.length;
  });
  if (options.json) await write(count > 0 ? "\n]\n" : "[]\n");
}

function reportOn(text: string, { target, ptxVersion: version, fragment }: Options): Report {
  const module = parse(text);
  const bindings = bindingsOf(module);
  const checkAs = (fragment?: boolean) => new Checker(false).check(module, { target, version, fragment, bindings });
  if (!isFragment(module)) return checkAs(fragment);
  // Only a text that fails even as a fragment is taken for another language.
  const lenient = checkAs(true);
  const report = unlessForeign(lenient);
  return report !== lenient || fragment || bindings.length > 0 ? report : checkAs(false);
}

function* asText({ name, text }: Input, report: Report): Iterable<string> {
  for (let index = 0; index < report.length; index++) {
    const problem = report.problem(index);
    yield headline(name, problem) + (index < DETAILED ? codeFrame(text, problem) : "");
  }
}

function* asJson({ name }: Input, report: Report, countBefore: number): Iterable<string> {
  const fixer = new Fixer(report);
  for (let index = 0; index < report.length; index++) {
    const fixes = index < DETAILED ? fixer.fixesFor(index) : undefined;
    yield `${countBefore + index === 0 ? "[" : ","}\n  ${toPrintableJson({ file: name, ...report.problem(index), fixes })}`;
  }
}
