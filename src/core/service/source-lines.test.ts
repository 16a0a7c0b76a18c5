import { expect, test } from "vitest";
import { DocumentService } from "./document-service.ts";

const TEXT = `.entry k() {
mov.u32 a, 0;
.loc 1 10 3
mov.u32 b, 0; // first
.loc 2 20 5, function_name $outer, inlined_at 1 10 3
.loc 2 30 7, function_name $outer+2, inlined_at 2 20 5
{ mov.u32 c, 0; }
.loc 1 0 0
mov.u32 d, 0;
.loc 1 10 9
mov.u32 e, 0;
.loc 3 1 1, function_name .debug_str, inlined_at 1 99 1
mov.u32 f, 0;
}
.entry j() {
mov.u32 g, 0;
.loc 1 10 3
mov.u32 h, 0;
}
.loc 1 5 1
mov.u32 i, 0;
mov.u32 l, 0;
.file 1 "C:\\\\a.cu"
.file 2 "b.h"
.section .debug_str { .b8 195, 169, 0
$outer: .b8 111, 0
.b8 105
.b8 0 }
`;
const service = new DocumentService();
service.open(TEXT);
const at = (register) => ({ start: TEXT.indexOf(`mov.u32 ${register}`), end: TEXT.indexOf(`mov.u32 ${register}`) });

test.each([
  ["before any .loc", "a", []],
  ["plain", "b", ["C:\\a.cu:10 k"]],
  ["inlined twice", "c", ["b.h:30 i", "b.h:20 o", "C:\\a.cu:10 k"]],
  ["line 0", "d", []],
  ["no .file, and a call without a .loc", "f", ["undefined:1 é", "C:\\a.cu:99 k"]],
  ["another function's .loc", "g", []],
  ["a fragment", "l", ["C:\\a.cu:5 undefined"]],
])("frames: %s", (_name, register, expected) => {
  const frames = service.sourceFrames(at(register));
  expect(frames.map(({ path, line, functionName }) => `${path}:${line} ${functionName}`)).toEqual(expected);
});

const HIDDEN = { comments: true, locations: true, debugSections: true };

test.each([
  ["b", 0, "ce"],
  ["c", 0, ""],
  ["c", 2, "be"],
  ["i", 0, "l"],
])("with %s, frame %i lights %s", (register, frame, lit) => {
  const expected = [...lit].map((each) => `mov.u32 ${each}, 0;`);
  const cut = (text, spans) => spans.map(({ start, end }) => text.slice(start, end));
  expect(cut(TEXT, service.sameLine(at(register), frame))).toEqual(expected);
  const spans = service.sameLineInCanonical(at(register), frame, "canonical", HIDDEN);
  expect(cut(service.canonicalText("canonical", HIDDEN), spans)).toEqual(expected);
});

test.each([..."abcdefghil"])("%s maps to the text that hides things, and back", (register) => {
  for (const style of ["canonical", "compact"]) {
    const span = service.canonicalSpan(at(register), style, HIDDEN);
    expect(service.canonicalText(style, HIDDEN).slice(span.start)).toMatch(new RegExp(`^mov.u32 ${register}`));
    expect(service.nodeInCanonical({ start: span.start, end: span.start }, style, HIDDEN).start).toBe(
      at(register).start,
    );
  }
});

test("hiding something else sends the whole text again", () => {
  expect(service.canonicalChange("canonical", HIDDEN)).not.toMatch(/\.loc|\.file|\.section|first/);
  expect(service.canonicalChange("canonical", { ...HIDDEN })).toBeUndefined();
  expect(service.canonicalChange("canonical", { locations: true })).toContain("// first");
});
