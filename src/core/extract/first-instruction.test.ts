import { expect, test } from "vitest";
import { firstInstruction } from "./first-instruction.ts";

test.each([
  "|ret;",
  "  |@%p1 bra done;\nret;",
  ".version 8.0\n.entry k()\n{\n\t.reg .b32 r;\n\t|mov.b32 r, 1;\n}",
  "/*\nmade by hand\n*/\n|ret;",
  "// a /* b\n|ret;",
  "loop:\n  |bra loop;",
  ".entry\nname(\n)\n{\n|ret;\n}",
  "|.global .b32 x;\n/* never\nclosed",
])("the cursor starts at the bar in %j", (marked) => {
  expect(firstInstruction(marked.replace("|", ""))).toBe(marked.indexOf("|"));
});
