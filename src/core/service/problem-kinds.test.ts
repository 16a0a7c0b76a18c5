import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DocumentService } from "./document-service.ts";
import { PROBLEM_KINDS } from "./problem-kinds.ts";

const page = readFileSync(new URL("../../../docs/diagnostics.md", import.meta.url), "utf8");
const rows = [...page.matchAll(/^\| `([a-z-]+)` +\| \S.*\| `(.+)` +\|$/gm)].map(([, code, example]) => [code, example]);

// The type check keeps `PROBLEM_KINDS` in step with `Code`.
test("docs/diagnostics.md lists each code once", () => {
  expect(rows.map(([code]) => code).sort()).toEqual(Object.keys(PROBLEM_KINDS).sort());
});

test.each(rows)("the example of %s raises that code", (code, example) => {
  const service = new DocumentService();
  service.open(example.replace("␀", "\0").replace("⏎", "\n").replace("…", "(".repeat(500)));
  const codes = new Set(service.problems(0, 10).rows.map((problem) => problem.code));
  // Such a block cannot but stand outside a function.
  expect(codes).toEqual(new Set(code === "unclosed-block" ? [code, "outside-function"] : [code]));
});
