import { expect, test } from "vitest";
import { inKernel, opened } from "./testing.ts";

const wordsOf = (hover) => [hover.code, hover.verbatim, ...hover.paragraphs].join("\n");

test.each([
  ["¦add.s32 %r1, %r2, 1;", "add", "add.s32 result, a, b"],
  ["cp.¦async.wait_all;", "cp.async.wait_all", "Needs PTX ISA 7.0 and `sm_80` or later."],
  ["ld.u32.¦global %r1, [table];", ".global", "Slot `space` of `ld`"],
  ["add.s32 %r1, ¦%r2, 1;", "%r2", ".reg .b32 %r<3>;\n\nA `.b32` register, declared on line 9.\nOperand `a`"],
  ["ld.shared.f32 %f1, [¦tile];", "tile", "(256 bytes, aligned to 16), declared on line 5"],
  ["ld.param.u64 %rd1, [¦out];", "out", "parameter of the kernel"],
  ["mov.u32 %r1, %tid.¦x;", ".x", "threadIdx"],
  ["mov.u64 %rd1, ¦_Z4halff;", "_Z4halff", ".func (.b32) _Z4halff(.b32)"],
  ["bra ¦DONE;", "DONE", "A label on line 11."],
  ["mov.f32 %f1, ¦0f3DCCCCCD;", "0f3DCCCCCD", "decimal  0.1\n"],
  ["mov.u32 %r1, -¦2;", "2", "hex      0xFFFFFFFE"],
  ["mov.u32 %r1, ¦0xFFFFFFFF;", "0xFFFFFFFF", "as .s32  -1"],
  ["¦.local .u32 a;", ".local", "private to a thread"],
  [".local ¦.align 4 .u32 a;", ".align", "multiple"],
  [".local ¦.u32 a;", ".u32", "32"],
  ['.pragma ¦"nounroll";', '"nounroll"', "unrolled"],
  ['}\n.file 1 "a.cu"\n.func f() {\n¦.loc 1 5 9', ".loc", "a.cu:5:9"],
])("hover: %s", (statements, word, expected) => {
  const { service, offset, text } = opened(inKernel(statements));
  const hover = service.language("hover", offset);
  expect(text.slice(hover.start, hover.end)).toBe(word);
  expect(wordsOf(hover)).toContain(expected);
});

test.each([
  [".version ¦8.0", "CUDA 12.0"],
  [".target ¦sm_90a", "9.0 alone"],
  ["¦.visible .entry k() {}", "Other modules"],
  ["add.s32 ¦%r1, %r2, 1;", "Not declared"],
])("hover in a fragment: %s", (marked, expected) => {
  const { service, offset } = opened(marked);
  expect(wordsOf(service.language("hover", offset))).toContain(expected);
});

test.each(["ret; // ¦add", "add.s32 a¦, b, c;", "¦nonsense a;", "add.¦bogus.s32 a;", "¦", ".target ¦constructor"])(
  "no hover: %s",
  (marked) => {
    const { service, offset } = opened(marked);
    expect(service.language("hover", offset)).toBeUndefined();
  },
);

test.each(["canonical", "compact"])(
  "each word of the %s text has the hover that it would have in the source",
  (style) => {
    const { service } = opened(inKernel("@%p1   ld.u32.global %r1,[ table+4 ];  .loc 1 2 3\nmov.u32 %r1,%tid.x;"));
    const printed = service.canonicalText(style);
    const reference = opened(printed).service;
    const gist = (hover) => hover && [hover.start, hover.end, hover.code];
    for (let offset = 0; offset < printed.length; offset++) {
      expect(gist(service.language("hoverInCanonical", offset, style))).toEqual(
        gist(reference.language("hover", offset)),
      );
    }
  },
);
