import { Checker } from "../check/checker.ts";
import type { CheckOptions } from "../check/environment.ts";
import type { Diagnostic, Fix } from "../check/findings.ts";
import type { Module } from "../syntax/module.ts";
import { Fixer } from "./fixer.ts";

/** Finding fixes costs a thousand times as much as finding the fault, so it waits until someone reads them. */
class LazyDiagnostic {
  /** An own property, so that it is copied and serialised with the rest; one getter for all keeps that cheap. */
  static readonly #FIXES: PropertyDescriptor = {
    enumerable: true,
    get(this: LazyDiagnostic): Fix[] {
      this.#fixes ??= this.#fixer.fixesFor(this.#index);
      return this.#fixes;
    },
  };

  readonly #fixer: Fixer;
  readonly #index: number;
  #fixes: Fix[] | undefined;

  constructor(fixer: Fixer, index: number) {
    this.#fixer = fixer;
    this.#index = index;
    Object.defineProperty(Object.assign(this, fixer.report.problem(index)), "fixes", LazyDiagnostic.#FIXES);
  }
}

/** Every fault of syntax and meaning, in source order. */
export function check(module: Module, options?: CheckOptions): Diagnostic[] {
  const fixer = new Fixer(new Checker(false).check(module, options));
  return fixer.report.findings.map((_, index) => new LazyDiagnostic(fixer, index) as unknown as Diagnostic);
}
