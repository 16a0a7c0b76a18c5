import { Checker } from "../check/checker.ts";
import type { CheckOptions } from "../check/environment.ts";
import type { Diagnostic } from "../check/findings.ts";
import type { Module } from "../syntax/module.ts";

export function check(module: Module, options?: CheckOptions): Diagnostic[] {
  return new Checker(false)
    .check(module, options)
    .problems()
    .map((problem) => ({ ...problem, fixes: [] }));
}
