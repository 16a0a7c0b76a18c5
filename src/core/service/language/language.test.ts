import { expect, test } from "vitest";
import { formatted } from "../../testing.ts";
import { applied, inKernel, opened } from "./testing.ts";

const TEXT = inKernel(`{ .param .b32 a; /* c */ call (a), _Z4halff, // d
(a); } P: .callprototype _ (.param .b32 _);
@!%p1 tex.1d.v2.f16x2.s32 {%r0, _}|%p0, [%rd1, {%r1}]; mov.u32 %r1, %tid.x; .loc 1 2 3`);

test("every feature answers at the end of a text that is cut anywhere, and inside the whole", () => {
  const whole = opened(TEXT).service;
  for (let offset = 0; offset <= TEXT.length; offset++) {
    for (const service of [whole, opened(TEXT.slice(0, offset)).service]) {
      for (const feature of ["hover", "completions", "definition", "renameTarget"]) {
        const { start = offset, end = offset } = service.language(feature, offset) ?? {};
        expect(start >= 0 && start <= end && end <= TEXT.length).toBe(true);
      }
      for (const feature of ["signatures", "highlights", "outline", "folds"]) service.language(feature, offset);
    }
  }
});

test("formatting any selection keeps the program and its comments", () => {
  const { service } = opened(TEXT);
  const squeezed = (text) => formatted(text).replace(/\s+/g, "");
  for (let start = 0; start < TEXT.length - 30; start += 3) {
    const edit = service.language("format", { start, end: start + 30 });
    expect(squeezed(applied(TEXT, [edit]))).toBe(squeezed(TEXT));
  }
});
