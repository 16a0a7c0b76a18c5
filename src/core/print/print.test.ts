import { describe, expect, test } from "vitest";
import { fromJSON, instructions, parse, print, toJSON, tokens } from "../index.ts";
import { formatted } from "../testing.ts";

test.each([
  ["spacing", "@ ! %p1 ld.global.v2.f32{ %f1,%f2 },[ %rd1 + -8 ] ;", "@!%p1 ld.global.v2.f32 {%f1, %f2}, [%rd1+-8];"],
  ["space before a modifier", "redux .sync/**/.add.u32 a,b,c;", "redux.sync.add.u32 a, b, c; /**/"],
  ["modifier order", "redux.f32.NaN.min.abs.sync a,b,c;", "redux.sync.min.abs.NaN.f32 a, b, c;"],
  [
    "order within a class",
    "createpolicy.fractional.b64.L2::evict_unchanged.L2::evict_first p;",
    "createpolicy.fractional.L2::evict_unchanged.L2::evict_first.b64 p;",
  ],
  ["no form for the modifiers", "redux.u32.and.sync a,b,c;", "redux.u32.and.sync a, b, c;"],
  ["no form for the operands", "redux.u32.add.sync a;", "redux.u32.add.sync a;"],
  ["literals", "op 0xFFFFFFFFFFFFFFFF,0f7FC00001,017U;", "op 0xFFFFFFFFFFFFFFFF, 0f7FC00001, 017U;"],
  ["expressions", "op ( 1 + 2 ) * -3 ? 7%(2) : (.s64) 1;", "op (1+2)*-3?7 % (2):(.s64)1;"],
  ["unknown opcode", "future.op %r1,%r2; // kept", "future.op %r1, %r2; // kept"],
  ["text that does not parse", "add  a  b ;\nret ;", "add  a  b ;\nret;"],
  ["blank lines", "\n\nret;\n\n\n\n// a\n\n\nret;\n\n", "ret;\n\n// a\n\nret;"],
  ["labels and blocks", "{L:{M:ret;}}", "{\nL:\n    {\n    M:\n        ret;\n    }\n}"],
  ["comments inside a statement", "call f, // a\n(x /* b */);", "call f, (x); // a\n/* b */"],
  [
    "comments on parameters",
    ".entry k( // a\n.param .b8 x, // b\n.param .b8 y // c\n) // d\n{}",
    ".entry k( // a\n    .param .b8 x, // b\n    .param .b8 y // c\n)\n{ // d\n}",
  ],
  ["line ends", "/* a\r\n b */\r\nret; // é \r\n", "/* a\n b */\nret; // é"],
  ["declarations", ".global.align 4 .u32 a [ 2 ]={ 1,2 },b<3>;", ".global .align 4 .u32 a[2] = {1, 2}, b<3>;"],
  ["prototypes", ".extern .func(.reg .b8 r)f().noreturn", ".extern .func (.reg .b8 r) f()\n.noreturn;"],
  ["call prototypes", "p:.callprototype(.reg .b8 _)_(.reg .b8 _);", "p:\n.callprototype (.reg .b8 _) _ (.reg .b8 _);"],
  [
    "sections",
    ".section .debug_str{L:.b8 1,2 .b32 L + 4}",
    ".section .debug_str\n{\nL:\n    .b8 1, 2\n    .b32 L+4\n}",
  ],
])("canonical text: %s", (_name, input, expected) => {
  expect(formatted(input)).toBe(expected);
  expect(formatted(expected)).toBe(expected);
  expect(print(fromJSON(toJSON(parse(input))))).toBe(`${expected}\n`);
});

test("compact text keeps one statement on a line and nothing optional", () => {
  const text =
    "// a\n.entry k(\n.param .b8 a,\n.param .b8 b)\n{\n\n  L: .const .u8 c = 7 % 2; add.s32 a, b, 1; // b\n}";
  expect(print(parse(text), { style: "compact" })).toBe(
    ".entry k(.param .b8 a,.param .b8 b)\n{\nL:\n.const .u8 c=7% 2;\nadd.s32 a,b,1;\n}\n",
  );
});

test("tokens have kinds, with or without the space between them", () => {
  const module = parse("@p add.s32 a, -1; // c");
  expect(
    tokens(module)
      .map(({ text }) => text)
      .join(""),
  ).toBe(print(module));
  expect(tokens(module, { spaced: false }).map(({ kind, text }) => `${kind} ${text}`)).toEqual([
    ...["punctuation @", "name p", "opcode add", "modifier .s32", "name a", "punctuation ,"],
    ...["operator -", "number 1", "punctuation ;", "comment // c"],
  ]);
});

test("half a surrogate pair is U+FFFD in text and tokens alike", () => {
  const module = parse("ret; // \ud83d 😀");
  expect(print(module)).toBe("ret; // \ufffd 😀\n");
  expect(
    tokens(module)
      .map(({ text }) => text)
      .join(""),
  ).toBe(print(module));
});

describe("edited trees", () => {
  const redux = () => [...instructions(parse("redux.min.sync.f32 %f1, %f2, -1;"))][0];
  const integer = (text) => ({ kind: "integer", text });
  const binary = (left, operator, right) => ({ kind: "binary", left, operator, right });

  test("an instruction has its form, slots and roles", () => {
    expect(redux()).toMatchObject({
      family: "redux.sync",
      form: "float",
      slots: { op: "min", abs: false, type: "f32" },
      operands: { result: { kind: "name", text: "%f1", start: 19, end: 22 }, mask: { kind: "unary" } },
    });
  });

  test("slots and operands print as edited", () => {
    const instruction = redux();
    Object.assign(instruction.slots, { op: "max", nan: true });
    instruction.operands.mask = integer("0xff");
    expect(print(instruction)).toBe("redux.sync.max.NaN.f32 %f1, %f2, 0xff;");
  });

  test("a built expression gets the parentheses that it needs", () => {
    const sum = binary(integer("1"), "+", integer("2"));
    expect(print(binary(sum, "*", { kind: "unary", operator: "-", operand: sum }))).toBe("(1+2)*-(1+2)");
    expect(print(binary(sum, "-", sum))).toBe("1+2-(1+2)");
  });

  test.each([
    [(node) => Object.assign(node.slots, { op: "xor" }), 'takes "min" or "max", not "xor"'],
    [(node) => Object.assign(node.slots, { ftz: true }), 'There is no slot "ftz"'],
    [(node) => Object.assign(node.operands, { value: undefined }), 'needs the operand "value"'],
    [(node) => Object.assign(node.operands, { extra: integer("1") }), 'has no operand "extra"'],
    [(node) => Object.assign(node.operands.value, { text: "a; trap" }), '"a; trap" is not the text of one name'],
    [(node) => Object.assign(node.operands.value, { kind: "label" }), 'cannot be of the kind "label"'],
    [(node) => Object.assign(node, { form: "other" }), 'There is no form "other"'],
  ])("an edit that cannot be printed is refused: %#", (edit, message) => {
    const instruction = redux();
    edit(instruction);
    expect(() => print(instruction)).toThrow(message);
  });
});
