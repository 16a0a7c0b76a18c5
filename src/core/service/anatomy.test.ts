import { expect, test } from "vitest";
import { exampleOfForm } from "../explain/examples.ts";
import { DOCUMENTED_FORMS } from "../explain/forms.ts";
import { spell } from "../isa/spelling.ts";
import { kernelWith } from "../testing.ts";
import { DocumentService } from "./document-service.ts";

/** The cursor is at `§`, or else at the start. */
function opened(marked) {
  const service = new DocumentService();
  const text = marked.replace("§", "");
  const start = Math.max(marked.indexOf("§"), 0);
  const at = { start, end: start };
  service.open(text);
  return { text, anatomy: service.anatomy(at), menu: (key) => service.modifierChoices(at, key) };
}

const WGMMA = "wgmma.mma_async.sync.aligned";
const MARKS = { written: "", omitted: "~", missing: "?" };
const outline = ({ parts }) =>
  parts.map(({ state, label, text }) => (state === "written" ? `${label}=${text}` : MARKS[state] + label)).join("; ");
const applied = (text, { edit }) => text.slice(0, edit.start) + edit.text + text.slice(edit.end);

test.each([
  ["add.f32.rn a, b, 1.0", "opcode=add; rounding mode=.rn; ~ftz; ~saturate; type=.f32; result=a; a=b; b=1.0"],
  ["min.u32 a, b, c; // §no .relu", "opcode=min; type=.u32; result=a; a=b; b=c"],
  ["@!p bra done;", "guard=@!p; opcode=bra; ~uniform; target=done"],
  ["popc.b32 a;", "opcode=popc; type=.b32; result=a; ?value"],
  ["popc a, b, c;", "opcode=popc; ?type; result=a; value=b; operand=c"],
  ["popc.f32.rn a, b;", "opcode=popc; type=.f32; modifier=.rn; result=a; value=b"],
  ["ldu.b3 a, [b];", "opcode=ldu; ~state space; ~vector size; type=.b3; result=a; address=[b]"],
  ["popc.b32 a, [", "opcode=popc; type=.b32; ?result; ?value"],
  ["future.op a;", "opcode=future; modifier=.op; operand=a"],
  [".extern .shared .align 8 .b8 s[];", "linkage=.extern; state space=.shared; alignment=.align 8; type=.b8; name=s[]"],
  [
    ".entry k(.param .u32 n) .maxnreg 8 {}",
    "directive=.entry; name=k; parameters=(.param .u32 n); directive=.maxnreg 8",
  ],
  [".target sm_90a, debug", "directive=.target; architecture=sm_90a; option=debug"],
  [".loc 1 2 3", "directive=.loc; file=1; line=2; column=3"],
  ['.file 1 "a//b.cu"', 'directive=.file; index=1; path="a//b.cu"'],
  ["%tid.x", "special register=%tid.x"],
])("the parts of %j", (text, expected) => {
  expect(outline(opened(text).anatomy)).toBe(expected);
});

test.each([
  [".reg .b32 %r<4>;", "4 registers, `%r0` to `%r3`"],
  [".global .v2 .f32 a[3][2];", "An array of 3 × 2: 48 bytes, aligned to 8"],
  [".version 8.0", "Needs CUDA 12.0 or later"],
])("the last part of %j means %j", (text, meaning) => {
  expect(opened(text).anatomy.parts.at(-1).meaning).toBe(meaning);
});

test.each([
  ["add.s32 a, b, c;", "1.0 1.0 all targets", "integer-arithmetic-instructions-add"],
  ["add.bf16 a, b, c;", "7.8 11.8 sm_90 and later", "half-precision-floating-point-instructions-add"],
  ["mov.u32 a, %clusterid.x;", "7.8 11.8 sm_90 and later", "data-movement-and-conversion-instructions-mov"],
  ["wgmma.fence.sync.aligned;", "8.0 12.0 sm_90a", "asynchronous-warpgroup-level-matrix-instructions-wgmma-fence"],
  [".reg .b128 q;", "8.3 12.3 sm_70 and later", "register-state-space"],
])("%j needs %s", (text, needs, anchor) => {
  const { availability, manual } = opened(text).anatomy.overview;
  expect([availability.version, availability.cuda, ...availability.targets].join(" ")).toBe(needs);
  expect(manual.split("#")[1]).toBe(anchor);
});

test("the syntax line lights what is written", () => {
  const { syntax } = opened("atom.global.add.u32 a, [b], 1;").anatomy.overview;
  const lit = syntax.filter(({ isLit }) => isLit).map(({ text }) => text);
  expect(lit.join("")).toBe("atom{.space}.op.type result, [address], value");
});

test("an operand leads to the declaration that is in scope", () => {
  const { text, anatomy } = opened(".entry k() {\n.reg .b32 x;\n{\n.reg .f32 x;\n§neg.f32 x, x;\n}\n}");
  const start = text.indexOf("x;\nneg");
  expect(anatomy.parts.at(-1).mentions).toEqual([
    { name: "x", what: "`.reg .f32`", declared: { start, end: start + 1, line: 4 } },
  ]);
});

test.each(["ld.gl", "ld.global", "ld.global %r1, [%rd1];"])(
  "%s has no type yet, so its result is given none",
  (text) => {
    const result = opened(text).anatomy.parts.find(({ label }) => label === "result");
    expect([result.facts, result.wanted]).toEqual(["written", undefined]);
  },
);

test("a faulty operand says what it must be, and a faulty mnemonic why it is no form", () => {
  const { parts } = opened(kernelWith("§ld.global.v4.f32 {%f1, %f2}, [%rd1];")).anatomy;
  expect(parts.flatMap(({ wanted }) => wanted ?? [])).toEqual(["a vector of 4 elements in braces"]);
  const { isNearest, overview, problems } = opened("add.rn.s32 a, b, c;").anatomy;
  expect([isNearest, overview.id, problems[0].message]).toEqual([true, "add/integer", expect.stringContaining(".rn")]);
});

test.each([
  ["ld.f32.global a, [b];", "slot space", ".shared", "ld.f32.shared a, [b];"],
  ["ld.global.f32 a, [b];", "slot space", "", "ld.f32 a, [b];"],
  ["ld.global.f32 a, [b];", "slot vector", ".v4", "ld.global.v4.f32 a, [b];"],
  ["ld.global.f32 a, [b];", "slot semantics", ".volatile", "ld.volatile.global.f32 a, [b];"],
  ["ld.global.nc.f32 a, [b];", "slot nonCoherent", "", "ld.global.f32 a, [b];"],
  ["add.s32 a, b, c;", "slot type", ".f16x2", "add.f16x2 a, b, c;"],
  ["div.approx.f32 a, b, c;", "slot precision", ".rn", "div.rn.f32 a, b, c;"],
  ["cvt.s32.s16 a, b;", "slot sourceType", ".f32", "cvt.rni.s32.f32 a, b;"],
  ["add.rn /* why */ .f32 a, b, c;", "slot type", ".s32", "add.s32 /* why */  a, b, c;"],
  ["atom.add.u32 a, [b], c;", "slot op", ".cas", "atom.cas.b32 a, [b], c;"],
  [`${WGMMA}.m64n96k16.f32.f16.f16 d;`, "slot aType", ".e5m2", `${WGMMA}.m64n96k32.f32.e5m2.e5m2 d;`],
  ["popc a, b;", "slot type", ".b64", "popc.b64 a, b;"],
  ["popc.f32 a, b;", "slot type", ".b32", "popc.b32 a, b;"],
  ["add.rn.s32 a, b, c;", "word 1", "", "add.s32 a, b, c;"],
])("in %j, choosing for %s %j gives %j", (source, key, value, expected) => {
  const { text, menu } = opened(source);
  const choice = menu(key).find((each) => each.text === value);
  expect(applied(text, choice)).toBe(expected);
});

test("a menu says what else a value brings", () => {
  const { menu } = opened(kernelWith("§ld.global.f32 %f1, [%rd1];", { version: "8.0", target: "sm_80" }));
  expect(menu("slot vector")).toMatchObject([
    { text: "", isCurrent: true },
    { text: ".v2", operands: ["result: 2 × f32"], needs: undefined },
    { text: ".v4" },
    { text: ".v8", needs: "ISA 8.8, sm_100+" },
  ]);
  expect(menu("slot space").map(({ text }) => text)).not.toContain(".const[1]");
});

test.each([...new Set(DOCUMENTED_FORMS.map(({ category }) => category))])(
  "each form of %s is explained part by part, and its menus lead only to legal spellings",
  (category) => {
    const faults = [];
    for (const form of DOCUMENTED_FORMS.filter((each) => each.category === category)) {
      const example = exampleOfForm(form);
      const { text, anatomy, menu } = opened(
        `${example.text.slice(0, example.offset)}§${example.text.slice(example.offset)}`,
      );
      const id = `${form.family.name}/${form.name}`;
      if (anatomy.overview.id !== id) faults.push(`${id} is taken for ${anatomy.overview.id}`);
      for (const { key, group, meaning, hasMenu } of anatomy.parts) {
        if (!meaning && group !== "opcode") faults.push(`${id}: ${key} has no meaning`);
        const choices = group === "modifier" ? menu(key) : [];
        if (choices.length > 1 && !hasMenu) faults.push(`${id}: ${key} hides its menu`);
        if (hasMenu && choices.filter(({ isCurrent }) => isCurrent).length !== 1) faults.push(`${id}: ${key} is lost`);
        for (const choice of choices) {
          const [mnemonic] = applied(text, choice).slice(example.offset).split(/[ ;]/);
          if (spell(mnemonic).matches.length === 0 || !choice.meaning) faults.push(`${id}: ${mnemonic}`);
        }
      }
    }
    expect(faults).toEqual([]);
  },
  120_000,
);

test("a mnemonic that has lost any one word still has an anatomy and menus", () => {
  for (const form of DOCUMENTED_FORMS.filter((form) => Object.keys(form.family.forms)[0] === form.name)) {
    const [mnemonic] = exampleOfForm(form).statement.split(/[ ;]/);
    const words = mnemonic.split(".");
    for (let word = form.opcodeWords.length; word < words.length; word++) {
      const { anatomy, menu } = opened(`${words.with(word, "nonsense").join(".")};`);
      const { key } = anatomy.parts.find(({ text }) => text === ".nonsense");
      expect([mnemonic, anatomy.isNearest, menu(key).length > 0]).toEqual([mnemonic, true, true]);
    }
  }
}, 120_000);
