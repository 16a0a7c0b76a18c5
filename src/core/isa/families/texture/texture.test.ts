import { expect, test } from "vitest";
import { formatted, formOf, kernelWith, verdictOnModule } from "../../../testing.ts";

/** `T`, `S` and `U` are a texture, a sampler and a surface. `F2` stands for `{%f1, %f2}` and `R4` likewise. */
const expanded = (statement) =>
  statement.replace(/\b([FR])([124])\b/g, (_, stem, length) => {
    return `{${Array.from({ length }, (_, i) => `%${stem.toLowerCase()}${i + 1}`).join(", ")}}`;
  });

function verdictOn(statement, { version = "9.2", target = "sm_90" } = {}) {
  const sampler = target.includes("independent") ? ".global .samplerref S;" : "";
  const handles = `.global .texref T; .global .surfref U; ${sampler}`;
  return verdictOnModule(kernelWith(expanded(statement), { version, target }).replace(".entry", `${handles} .entry`));
}

test.each([
  ["tex.2d.v4.f32.f32 F4, [T, F2], R2;", "tex sample"],
  ["tex.level.2d.v4.f32.f32 F4|%p1, [%rd1, F2], %f5, %f6;", "tex depthCompare"],
  ["tex.grad.a2d.v2.f16x2.f32 R2, [T, {%u1, %f1, %f2, %f2}], F2, F2;", "tex sample"],
  ["tld4.g.cube.v4.u32.f32 R4, [T, F4];", "tld4 gather"],
  ["txq.level.width.b32 %r1, [T], 2;", "txq level"],
  ["txq.filter_mode.b32 %r1, [T];", "txq sampler"],
  ["sust.p.1d.v4.b32.trap [U, R1], F4;", "sust formatted"],
  ["sured.b.min.2d.s64.zero [U, R2], %rd1;", "sured byteAddressed"],
])("%s is %s", (statement, form) => {
  expect(formOf(expanded(statement))).toBe(form);
  expect(verdictOn(statement)).toBe("ok");
});

test.each([
  ["tex.base.u32.f32.v4.2d R4, [T, F2];", "tex.base.2d.v4.u32.f32 R4, [T, F2];"],
  ["suld.b.zero.b16.v2.cg.a1d R2, [U, R2];", "suld.b.a1d.cg.v2.b16.zero R2, [U, R2];"],
])("%s is printed as %s", (statement, canonical) => {
  expect(formatted(expanded(statement))).toBe(expanded(canonical));
});

test.each([
  ["tex.1d.v4.f32.f32 F4, [T, F4];", true],
  ["tex.1d.v4.f32.f32 F4, [T, %f1];", true],
  ["tex.2d.v4.f32.f32 F4, [T, F1];", false],
  ["tex.a1d.v4.f32.f32 F4, [T, F2];", false],
  ["tex.2d.v4.f16x2.f32 R4, [T, F2];", false],
  ["tex.cube.v4.f32.s32 F4, [T, R4];", false],
  ["tex.cube.v4.f32.f32 F4, [T, F4], R4;", false],
  ["tex.3d.v4.f32.f32 F4, [T, F4], %f1;", false],
  ["tex.level.2dms.v4.f32.s32 F4, [T, R4], 0;", false],
  ["sust.b.1d.v2.b32.trap [U, R1], R4;", false],
  ["txq.force_unnormalized_coords.b32 %r1, [T];", false],
  ["suld.b.1d.b8.trap {%rs1}, [U, R1];", true],
  ["suld.b.1d.b32.trap %r1, [T, R1];", false],
  ["sust.b.1d.v4.b64.trap [U, R1], {%rd1, %rd2, %rd3, %rd4};", false],
  ["sured.b.and.1d.u32.trap [U, R1], %r1;", false],
])("%s is valid: %s", (statement, isValid) => {
  expect(verdictOn(statement) === "ok").toBe(isValid);
});

test.each([
  ["tex.2d.v4.f32.f32 F4, [T, S, F2];", "ok"],
  ["tex.2d.v4.f32.f32 F4, [T, F2];", "operand-rule"],
  ["tex.1d.v4.f32.f32 F4, [T, S, %f1];", "operand-rule"],
  ["tex.cube.v4.f32.f32 F4, [T, S, F4], 0;", "warning:undocumented"],
  ["txq.addr_mode_0.b32 %r1, [S];", "ok"],
  ["txq.addr_mode_0.b32 %r1, [T];", "operand-rule"],
])("under texmode_independent, %s: %s", (statement, verdict) => {
  expect(verdictOn(statement, { target: "sm_90, texmode_independent" })).toBe(verdict);
});

test.each([
  ["suq.width.b32 %r1, [%rd1];", "sm_20", "3.0", "3.1"],
  ["tex.2d.v4.f32.f32 F4, [T, F2], R2;", "sm_30", "4.2", "4.3"],
  ["tex.2d.v4.f32.f32 F4|%p1, [T, F2];", "sm_60", "7.0", "7.1"],
])("%s on %s is refused in ISA %s and passes in %s", (statement, target, before, version) => {
  expect(verdictOn(statement, { version: before, target })).toMatch(/version/);
  expect(verdictOn(statement, { version, target })).toBe("ok");
});

test("a `.tex` variable of ISA 1.4 is a texture", () => {
  const kernel = expanded(".entry k { .reg .f32 %f<5>; tex.2d.v4.f32.f32 F4, [t, F4]; }");
  expect(verdictOnModule(`.version 1.4\n.target sm_10\n.tex .u64 t;\n${kernel}`)).toBe("ok");
});
