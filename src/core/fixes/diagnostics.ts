import { Checker } from "../check/checker.ts";
import type { CheckOptions } from "../check/environment.ts";
import type { Diagnostic, Fix } from "../check/findings.ts";
import type { Module } from "../syntax/module.ts";
import { Fixer } from "./fixer.ts";

/** Every fault of syntax and meaning, in source order. */
export function check(module: Module, options?: CheckOptions): Diagnostic[] {
  const report = new Checker(false).check(module, options);
  const fixer = new Fixer(report);
  return report.problems().map((problem, index) => {
    let fixes: Fix[] | undefined;
    // Finding fixes costs a thousand times as much as finding the fault.
    const get = (): Fix[] => (fixes ??= fixer.fixesFor(index));
    return Object.defineProperty(problem, "fixes", { get, enumerable: true }) as Diagnostic;
  });
}
