import fc from "fast-check";
import { expect, test } from "vitest";
import { anyText, EXAMPLES, PROPERTY_OPTIONS } from "../../../../tools/testing/arbitraries.ts";
import { analysed, checkFlow } from "../../../../tools/testing/flow.ts";

const holds = (arbitrary, check) => fc.assert(fc.property(arbitrary, check), PROPERTY_OPTIONS);

/** Each statement has a label, and says for itself where it can go: to other statements' indexes. */
const program = fc
  .array(fc.tuple(fc.nat(7), fc.boolean(), fc.nat(79), fc.nat(79), fc.nat(79)), {
    minLength: 1,
    maxLength: 60,
    size: "max",
  })
  .map((rows) => {
    const statements = rows.map(([kind, isGuarded, a, b, c], index) => {
      const [x, y] = [a % rows.length, b % rows.length];
      const [text, targets] = [
        [`bra L${x}`, [x]],
        [`brx.idx %r${c}, T${index}`, [x, y]],
        [c % 2 ? "ret" : "exit", []],
        [`setp.eq.s32 %p${a % 3}, %r${b}, 0`],
        [`ld.u32 out, [%d${a % 4}]`],
        [`cvt.u64.u32 %d${a % 4}, %r${b}`],
      ][kind] ?? [`add.s32 %r${a}, %r${b}, %r${c}`];
      const next = (!targets || isGuarded) && index + 1 < rows.length ? [index + 1] : [];
      const line = `T${index}: .branchtargets L${x}, L${y}; L${index}: ${isGuarded ? `@%p${c % 3} ` : ""}${text};`;
      return { line, successors: new Set([...(targets ?? []), ...next]) };
    });
    const body = statements.map(({ line }) => line).join("\n");
    const text = `.func (.reg .b32 out) f() { .reg .b32 %r<80>; .reg .b64 %d<4>; .reg .pred %p<3>;\n${body}\n}`;
    return { text, successors: statements.map(({ successors }) => successors) };
  });

test("blocks lead where their instructions do", () => {
  holds(program, ({ text, successors }) => {
    const [{ blocks }] = analysed(text);
    const found = blocks.flatMap(({ first, bound, successors }) => [
      ...Array.from({ length: bound - first - 1 }, (_, at) => new Set([first + at + 1])),
      new Set(successors.map((block) => blocks[block].first)),
    ]);
    expect(found).toEqual(successors);
  });
});

test("loops and liveness agree with the plain methods on generated programs", () => {
  holds(program, ({ text }) => checkFlow(text));
});

test("and on damaged text", () => holds(anyText, checkFlow));

test("and on the examples, whose kernels start with nothing live", () => {
  for (const text of EXAMPLES) {
    checkFlow(text);
    for (const { liveness } of analysed(text)) expect(liveness.liveBefore(0)).toEqual([]);
  }
});
