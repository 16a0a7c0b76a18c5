import { expect, test } from "vitest";
import { legalChoices } from "../../explain/choices.ts";
import { mnemonicFor, spell } from "../../isa/spelling.ts";
import { FORMS } from "../../isa/table.ts";
import { isAvailable } from "./availability.ts";
import { completeModifier } from "./complete-mnemonic.ts";
import { inKernel, opened } from "./testing.ts";

function labels(marked) {
  const { service, offset } = opened(marked);
  return service.language("completions", offset)?.items.map(({ label, text }) => text ?? label) ?? [];
}

/** `-word` must be absent, and the others present. */
function expectAmong(found, expected) {
  for (const word of expected.split(" ")) expect(found.includes(word.replace(/^-/, "")), word).toBe(word[0] !== "-");
}

test.each([
  ["add.s32 ¦", "%r0 %r1 %r2"],
  ["add.s32 %r1, %r2, %¦;", "%r2 %r1 %r0"],
  ["add.f32 %f1,\n  %f¦", "%f1 %f0"],
  ["@¦", "%p0 %p1"],
  ["@!%p¦ bra DONE;", "%p0 %p1"],
  ["setp.eq.s32 %p1|¦", "%p1 %p0"],
  ["@%p1 bra ¦", "DONE"],
  ["{ INNER: }\nbra ¦", "DONE"],
  ["ld.global.f32 %f1, [¦", "table %rd0 %rd1"],
  ["ld.shared.f32 %f1, t¦", "[tile]"],
  ["ld.param.u64 %rd1, [o¦];", "out"],
  ["ld.global.f32 %f1, [%rd1+¦", ""],
  ["ld.global.v2.f64 {%rd0, ¦", "%rd0 %rd1"],
  [".reg .v2 .f64 pair;\nld.global.v2.f64 ¦", "pair"],
  [".reg .v2 .f64 pair;\nadd.f64 pair.¦", "pair.x pair.y"],
  [".param .b32 arg;\ncall.uni (arg),\n¦", "_Z4halff %r0 %r1 %r2 %rd0 %rd1"],
  [".param .b32 arg;\ncall (arg), _Z4halff, (\nar¦", "arg"],
  ["{ .reg .f64 %r1;\nadd.s32 ¦\n}", "%r0 %r2"],
  ["add.s32 lat¦\n.reg .b32 late;", ""],
  ["add.s32 %r1, %r2, 1¦", ""],
  ["ret; // add.¦", ""],
  ["add.s32 /* ¦ */", ""],
  ['.pragma "no.¦', ""],
  ["ret.¦", ".uni"],
  ["mul.wide.¦", ".u16 .u32 .s16 .s32"],
  ["mul.¦.u32 %r1, %r1, %r1;", ".hi .lo .wide"],
  ["add.s32 %r1, %r2, %r2\nredux.sync.and.¦", ".b32"],
  [".branchtargets ¦", "DONE"],
])("exactly: %j", (statements, expected) => {
  expect(labels(inKernel(statements)).sort()).toEqual(expected.split(" ").filter(Boolean).sort());
});

test.each([
  ["¦", "add ld cp.async.bulk .reg -.entry -tcgen05.alloc -wgmma.fence"],
  ["L: @%p1 l¦", "ld -.reg"],
  ["ld.¦", ".global .shared::cta .v4 .f32 .L2::128B -.v8 -.rn"],
  ["ld.shared::¦", ".shared::cluster"],
  ["ld.shared.¦", ".u32 -.global -.nc"],
  ["cp.¦", ".async .reduce"],
  ["shfl.¦", ".sync"],
  ["cvt.rni.¦", ".s32 .f32 -.rn"],
  ["add.ftz.¦", ".f32 -.s32 -.f64 -.ftz"],
  ["mov.u32 %r1, %¦", "%tid.x %laneid %r2 -%clock64 -%rd1"],
  ["mov.u64 %rd1, ¦", "%clock64 table out _Z4halff -%tid.x -DONE"],
  ["mov.u32 %¦", "%r1 -%tid.x"],
  [".reg .b32 %x<2000000000>;\nadd.s32 %x77¦", "%x77 %x770 -%x1"],
  [".reg .¦", ".pred .f32 .v4 -.texref"],
  [".shared .align 4 .¦", ".b8 -.pred -.align"],
])("among: %j", (statements, expected) => expectAmong(labels(inKernel(statements)), expected));

test.each([
  [inKernel("¦", ".version 8.8\n.target sm_100a"), "tcgen05.alloc"],
  [inKernel("ld.¦", ".version 6.0\n.target sm_60"), ".volatile -.relaxed -.L2::128B"],
  [inKernel("mov.u32 %r1, ¦", ".version 7.0\n.target sm_80"), "%tid.x -%clusterid.x"],
  ["redux.sync.¦", ".f32 .add"],
  ["¦", "shfl .version"],
  [inKernel("mad.¦"), ".rn .lo"],
  [inKernel("vote.¦", ".version 5.0\n.target sm_60"), ".ballot -.sync"],
  [".v¦", ".version"],
  [".version 8.¦\n.target sm_90", "8.0 9.2 -7.0"],
  [".version 8.0\n.target ¦\n.address_size 64", "sm_90a -sm_100"],
  [".version 8.0\n.target sm_90, ¦", "debug -sm_80"],
  [".version 8.0\n.target sm_90\n¦", ".entry .global -.reg -add"],
  [".visible .¦", ".entry .func .global"],
  [".entry k(\n.param .u64 a,\n.¦\n)\n{\n}", ".param -.reg"],
  [".entry k(.param .u64 .¦", ".ptr"],
  [".entry k()\n.max¦\n{\n}", ".maxntid -.noreturn -.reg"],
  [".func f() .¦\n{\n}", ".noreturn -.maxntid"],
  [".entry k() {\n.reg .b32 a;\n\nadd.s32 ¦", "a"],
  [".entry k() {\n.reg .b32 a;\n}\nadd.s32 ¦", "-a"],
])("in a module: %j", (text, expected) => expectAmong(labels(text), expected));

test("an item replaces the word at the cursor, and says what it means", () => {
  const { service, offset, text } = opened("ld.glo¦bal.u32");
  const { start, end, items } = service.language("completions", offset);
  expect(text.slice(start, end)).toBe(".global");
  expect(items.find(({ label }) => label === ".global").detail).toMatch(/global|device/i);
});

test("each form can be typed by choosing from the lists", () => {
  const environment = opened("").service.document.report.inspector.environment;
  const missing = FORMS.flatMap((form) => {
    const { words, matches } = spell(mnemonicFor(form, legalChoices(form).at(-1)));
    if (!matches.some(({ needs }) => isAvailable(needs, environment))) return [];
    const isOffered = (word, index) =>
      index === 0 || completeModifier(words.slice(0, index), [], environment).some(({ label }) => label === `.${word}`);
    return words.every(isOffered) ? [] : [words.join(".")];
  });
  expect(missing).toEqual([]);
});

test.each([
  ["add.s32 ¦", "result"],
  ["ld.global.v2.f32 {%f1, ¦", "{result ×2}"],
  ["ld.global.v2.f32 {%f1, %f2}, [%rd1¦", "[address]"],
  ["call f¦", "callee"],
  ["call (r), f, (a, ¦", "(arguments)?"],
  ["call %rd1, (a), ¦", "signature"],
  ["add.s32 a, b, c, ¦", undefined],
  ["add.s32 a, b, c;¦", undefined],
  ["add.s32¦", undefined],
])("signature: %s", (marked, expected) => {
  const { service, offset } = opened(marked);
  const [signature] = service.language("signatures", offset);
  const active = signature?.operands[signature.active];
  expect(signature?.label.slice(active.start, active.end)).toBe(expected);
});
