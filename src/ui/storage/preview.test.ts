import { expect, test } from "vitest";
import { previewOf } from "./preview.ts";

test.each([
  [".func f();\n.visible .entry scale(", "scale"],
  [".func (.param .b32 out) half(", "half"],
  ["// made by hand\n.version 8.0\n\n  add.s32\t%r1, 1, 2;\nret;", "add.s32 %r1, 1, 2;"],
  ["{\n  ret;\n}", "ret;"],
  ["\n// notes", "// notes"],
  [" \n", ""],
])("%j is listed as %j", (text, preview) => {
  expect(previewOf(text)).toBe(preview);
});
