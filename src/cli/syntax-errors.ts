import type { Module } from "../core/syntax/module.ts";

/** Says where a text first fails to parse, if it does. */
export function firstSyntaxError(name: string, module: Module): string | undefined {
  for (const [index, { problems }] of module.chunks.entries()) {
    const problem = problems.find(({ code }) => code !== "nul-character");
    if (!problem) continue;
    const { line, column } = module.position(problem.start + module.shiftOf(index));
    return `${name}:${line}:${column}: syntax error: ${problem.message}`;
  }
}
