import { expect, test } from "vitest";
import { parse, print } from "../index.ts";

const INLINED = ".loc 1 2 3, function_name A, inlined_at 1 1 1";

test.each([
  ["comments", "// a\n\n.version 8.0 // b\n\n/* c */\nret; // d", ".version 8.0\n\nret;"],
  ["comments", ".entry k( // a\n.param .b8 x // b\n);", ".entry k(\n    .param .b8 x\n);"],
  ["locations", "{a;\n\n.loc 1 2 3 // a.py:2\nb; // b\n}", "{\n    a;\n\n    b; // b\n}"],
  ["debugSections", `${INLINED}\n.file 1 "a"\n.section .debug_str { A: .b8 0 }\n@@DWARF .byte 1`, ".loc 1 2 3"],
  ["debugSections", ".target sm_90, debug", ".target sm_90"],
  ["debugSections", ".target sm_90, debug, texmode_unified", ".target sm_90, texmode_unified"],
])("without %s: %j", (omitted, input, expected) => {
  expect(print(parse(input), { omit: { [omitted]: true } })).toBe(`${expected}\n`);
});
