import { expect, test } from "vitest";
import { check, parse } from "../index.ts";
import { kernelWith, moduleWith, verdictOnModule } from "../testing.ts";

const firstFixes = (text, options) => check(parse(text), options)[0].fixes;
const apply = (text, { edits }) =>
  edits.reduceRight((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);

test.each([
  ["ad.s32 %r1, %r2, 1;", "Change `ad` to `add`"],
  ["ADD.s32 %r1, %r2, 1;", "Change `ADD` to `add`"],
  ["load.u32 %r1, [%rd1];", "Change `load` to `ld`"],
  ["add_s32 %r1, %r2, 1;", "Write `add.s32`"],
  ["ld.globl.u32 %r1, [%rd1];", "Change `.globl` to `.global`"],
  ["ld.f16 %h1, [%rd1];", "Change `.f16` to `.b16`"],
  ["ld.shared:cta.u32 %r1, [%r2];", "Write `ld.shared::cta.u32`"],
  ["mul.u32.lo %r1, %r2, 3;", "Write `mul.lo.u32`"],
  ["mul.u32 %rd1, %r2, 3;", "Add `.wide`"],
  ["cvt.rn.f64.f32 %fd1, %f1;", "Remove `.rn`"],
  ["cvt.rn.s32.f32 %r1, %f1;", "Change `.rn` to `.rni`"],
  ["add.ftz.ftz.f32 %f1, %f1, %f1;", "Remove `.ftz`"],
  ["add.sat.sat.s32 %r1, %r1, 1;", "Remove `.sat`"],
  ["mbarrier.arrive.release.b64 _, [%rd1];", "Add `.cta`"],
  ["shfl.down.b32 %r1, %r2, 1, 31;", "Add `.sync` and a full member mask"],
  ["add.s32 %rd1, %rd2, %rd3;", "Change `.s32` to `.s64`"],
  ["mov.f32 %f1, 1;", "Change `1` to `1.0`"],
  ["mov.f32 %f1, 1.5f;", "Change `1.5f` to `1.5`"],
  ["ld.u32 %r1, %rd1;", "Change `%rd1` to `[%rd1]`"],
  ["ld.u32 %r1, [%rd1-4];", "Write the offset as `+-`"],
  ["ldmatrix.sync.aligned.m8n8.x1.b16 %r1, [%rd1];", "Change `%r1` to `{%r1}`"],
  ["add.s32 %r1, %r2, 1\nret;", "Add the `;`"],
  ["mov.u32 %r300, %r1;", "Grow `%r<300>` to `%r<301>`"],
  ["mov.u32 %r1, %lanid;", "Change `%lanid` to `%laneid`"],
  ["bra LOPO; LOOP:", "Change `LOPO` to `LOOP`"],
  ["ld.param.u8 %r1, [param];", "Change `param` to `in_param`"],
  ["setp.eq.u32 done, %r1, 0;", "Declare `done` as a `.pred` register"],
  ["ld.u32 %r1, [pointer];", "Declare `pointer` as a `.b64` register"],
  [".rge .b32 x;", "Change `.rge` to `.reg`"],
  [
    "redux.sync.add.s32 %r1, %r2, -1;",
    "Change `.target` to `sm_80` and raise `.version` to 7.0",
    { version: "6.3", target: "sm_75" },
  ],
  ["elect.sync _|%p1, -1;", "Raise `.version` to 8.0", { version: "7.8", target: "sm_90" }],
  ["wgmma.fence.sync.aligned;", "Change `.target` to `sm_90a`", { target: "sm_120" }],
  ["ret;", "Raise `.version` to 7.8", { version: "7.5", target: "sm_89" }],
  ["ret;", "Change `.target` to `sm_90`", { target: "sm90" }],
])("%s: %s", (statement, title, header) => {
  const text = kernelWith(statement, header);
  const fixes = firstFixes(text);
  expect(fixes[0]?.title).toBe(title);
  for (const fix of fixes) expect(verdictOnModule(apply(text, fix))).toBe("ok");
});

test.each([
  ["the operands suit no other type", "xor.b8 %rc1, %rc2, %rc3;"],
  ["no register would do", "add.s32 %r1, %r2;"],
  ["no target has both", "wgmma.fence.sync.aligned; tcgen05.fence::before_thread_sync;"],
])("no fix is offered where %s", (_name, statements) => {
  expect(firstFixes(kernelWith(statements))).toEqual([]);
});

test("a missing header is added for what the module uses", () => {
  const text = "// a kernel\n.entry k() { wgmma.fence.sync.aligned; }\n";
  expect(apply(text, firstFixes(text)[0])).toBe(
    `// a kernel\n${moduleWith("", { version: "8.0", target: "sm_90a" })}.entry k() { wgmma.fence.sync.aligned; }\n`,
  );
});

test("a register is declared beside the others, with the file's line ends", () => {
  const text = ".entry k()\r\n{\r\n\t.reg .b32 a; // first\r\n\tmov.b32 total, a;\r\n}";
  expect(apply(text, firstFixes(text, { fragment: true })[0])).toContain("// first\r\n\t.reg .b32 total;\r\n\tmov");
});
