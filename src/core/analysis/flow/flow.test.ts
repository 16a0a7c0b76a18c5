import { expect, test } from "vitest";
import { analysed } from "../../../../tools/testing/flow.ts";
import { neighbourhoodOf } from "./neighbourhood.ts";

const first = (text) => analysed(text)[0];
const func = (body, head = ".entry k()") => `.version 9.0\n.target sm_90\n${head} {\n${body}\n}`;
const REGISTERS = ".reg .b32 %r<9>; .reg .b64 %d<9>; .reg .pred %p<9>; .reg .v4 .f32 v;";

const edgesOf = (text) =>
  first(text)
    .blocks.map(({ edges }) =>
      edges.map((edge) => [edge.destination ?? edge.to, edge.condition].join(" ").trim()).join(" & "),
    )
    .join(" | ");

test.each([
  ["nothing", "", "end"],
  ["a call comes back", "call f; ret;", "ret"],
  ["if", "@p bra A; brkpt; A: ret;", "2 p & 1 !p | 2 | ret"],
  ["a negated guard", "@!p bra A; A: ret;", "1 !p & 1 p | ret"],
  ["guarded ways out", "@p ret; @q exit; @r trap;", "ret p & 1 !p | exit q & 2 !q | trap r & end !r"],
  ["a label that nothing names", "brkpt; A: ret;", "ret"],
  ["a label at the end", "bra A; A:", "1 | end"],
  ["a missing label", "bra A;", "A"],
  ["a misspelt modifier", "bra.unit A; A: ret;", "1 | ret"],
  ["a list", "T: .branchtargets A, A, A, B, A; brx.idx i, T; A: ret; B: exit;", "1 0–2, 4 & 2 3 | ret | exit"],
  ["a guarded list", "T: .branchtargets A; @p brx.idx i, T; ret; A: exit;", "2 p: 0 & 1 !p | ret | exit"],
  ["a range", "T: .branchtargets L<4000000000>; brx.idx i, T; L0: ret; L1: ret;", "1 0 & 2 1 & L2 2 | ret | ret"],
  ["scopes", "{ A: @p bra A; } { A: @p bra A; } ret;", "0 p & 1 !p | 1 p & 2 !p | ret"],
  ["a label of an inner block", "bra A; { A: ret; }", "A | ret"],
])("edges: %s", (_name, body, expected) => {
  expect(edgesOf(func(body))).toBe(expected);
  if (body) expect(edgesOf(body.replaceAll("; ", ";\n"))).toBe(expected);
});

test.each([
  ["none", "@p bra A; brkpt; A: ret;", "0 0 0"],
  ["one block", "brkpt; A: @p bra A; ret;", "0 1L 0"],
  ["nested", "A: brkpt; B: @p bra B; @q bra A; ret;", "1L 2L 1 0"],
  ["a backward jump that is no loop", "bra B; A: ret; B: bra A;", "0 0 0"],
  ["irreducible", "@p bra B; A: brkpt; B: @q bra A; ret;", "0 1 1I 0"],
  ["dead code that jumps into a loop", "A: brkpt; B: bra A; bra B;", "1L 1 0U"],
  ["a dead loop", "ret; A: bra A;", "0 1LU"],
])("loops: %s", (_name, body, expected) => {
  const { innermost, isReachable } = first(func(body)).nesting;
  const marks = innermost.map((loop, block) => {
    const head = loop?.header !== block ? "" : loop.isIrreducible ? "I" : "L";
    return `${loop?.depth ?? 0}${head}${isReachable(block) ? "" : "U"}`;
  });
  expect(marks.join(" ")).toBe(expected);
});

/** Before each instruction: the registers, and a `p` for each predicate. */
function pressureOf(text) {
  const { registers, predicates } = first(text).liveness.pressure();
  return [...registers].map((count, step) => count + "p".repeat(predicates[step])).join(" ");
}

test.each([
  ["widths", "mov.b32 %r1, %tid.x; mov.b64 %d1, 0; st.u32 [%d1+4], %r1; ret;", "0 1 3 0"],
  ["a value that nothing reads", "mov.b32 %r1, 0; ret;", "0 0"],
  ["overwritten", "mov.b32 %r1, 0; mov.b32 %r1, 1; add.s32 %r1, %r01, %r1;", "0 0 1"],
  ["a guarded write", "mov.b32 %r1, 0; @%p1 mov.b32 %r1, 1; neg.s32 %r2, %r1;", "0p 1p 1"],
  ["a first write that is guarded", "brkpt; @%p1 mov.b32 %r1, 1; neg.s32 %r2, %r1;", "0p 0p 1"],
  ["a write on one path", "@%p1 bra A; mov.b32 %r1, 1; brkpt; A: neg.s32 %r2, %r1;", "0p 0 1 1"],
  ["a write from the last round", "brkpt; A: brkpt; neg.s32 %r1, %r1; bra A;", "0 1 1 1"],
  ["one component", "ld.v4.f32 v, [%d1]; mov.f32 v.x, 1.0; mov.f32 %r1, v.y;", "2 4 4"],
  ["a selector", "mov.b32 %r1, 0; vadd.s32.s32.s32 %r1.h0, 1, 2, %r2; neg.s32 %r3, %r1;", "1 1 1"],
  ["braces", "mov.b64 {%r1, %r2}, %d1; mov.b64 %d2, {%r1, %r2};", "2 2"],
  ["two results", "setp.eq.s32 %p1|%p2, %r1, 0; and.pred %p1, %p1, !%p2;", "1 0pp"],
  ["around a loop", "mov.b32 %r1, 0; A: neg.s32 %r2, %r1; mov.pred %p1, 1; @%p1 bra A; ret;", "0 1 1 1p 0"],
  ["a hidden name", "mov.b32 %r1, 0; { .reg .b64 %r1; mov.b64 %r1, 0; } neg.s32 %r2, %r1;", "0 1 1"],
  ["a call", "call (%r1), f, (%d1); neg.s32 %r2, %r1;", "2 1"],
  ["a texture", "tex.1d.v4.f32.s32 v, [%d1, {%r1}]; ret;", "3 0"],
  ["an unknown opcode", "future.op %r1, %d1;", "3"],
])("pressure: %s", (_name, body, expected) => expect(pressureOf(func(`${REGISTERS} ${body}`))).toBe(expected));

test.each([
  ["a return value", func("mov.b32 r, 0; @p exit; ret;", ".func (.reg .b32 r) f()"), "0p 1p 1"],
  ["a parameter", func("brkpt; neg.s32 a, a;", ".func f(.reg .b32 a)"), "1 1"],
  ["undeclared", "ld.param.u64 %rd1, [in];\nld.u32 a, [%rd1];\n@p st.u32 [%rd2], a;", "2p 4p 3p"],
  ["undeclared variables", "mov.u64 %rd1, table;\nmov.u32 %r1, %laneid;\nld.shared.u32 %r2, [%r3];", "1 1 1"],
  ["declared line by line", ".reg .b64 a;\nld.u8 a, [0];\nst.u8 [0], a;", "0 2"],
  ["an accumulator", "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {a, b, c, d}, x, y, 1, 1, 1, 0, 0;", "8"],
])("pressure: %s", (_name, text, expected) => expect(pressureOf(text)).toBe(expected));

test("30,000 nested loops overflow no stack", () => {
  const levels = [...Array(30_000).keys()];
  const { blocks, nesting } = first(
    func(
      levels
        .map((i) => `L${i}: brkpt;`)
        .concat(levels.toReversed().map((i) => `@p bra L${i};`))
        .join("\n"),
    ),
  );
  expect(nesting.loops.at(-1).depth).toBe(30_000);
  expect(neighbourhoodOf(blocks, 500, 60)).toHaveLength(60);
});

test("100,000 registers can be live across thousands of blocks", () => {
  const ids = [...Array(100_000).keys()];
  const writes = ids.map((i) => `mov.b32 %r${i}, 0;${i % 50 ? "" : ` @%p bra L${i}; L${i}:`}`);
  const { liveness } = first(
    func([".reg .b32 %r<100000>;", ...writes, ...ids.map((i) => `st.u32 [0], %r${i};`)].join("\n")),
  );
  const { registers } = liveness.pressure();
  expect(liveness.liveBefore(registers.indexOf(100_000))).toHaveLength(100_000);
});
