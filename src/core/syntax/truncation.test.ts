import { expect, test } from "vitest";
import { parse } from "./module.ts";

test.each([
  ".visible .entry k(.param .u64 a) { .reg .pred p<2>; top: @!p ld.u32 %r1, [a+4]; }",
  '.target sm_90\n.alias a, b; .file 1 "a" @@DWARF .byte @x\n.section .debug_info { .b8 $L0-$L1 }',
])("a text that stops anywhere is parsed to its end: %s", (text) => {
  for (let length = 0; length <= text.length; length++) expect(parse(text.slice(0, length)).length).toBe(length);
});
