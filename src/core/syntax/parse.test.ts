import { describe, expect, test } from "vitest";
import { check, LimitError, parse, toJSON } from "../index.ts";
import { MAX_TEXT_LENGTH } from "./limits.ts";
import { SHAPES } from "./shapes.ts";

/** The tree in brackets, with leaves as their text. */
function outline(text) {
  const show = (tree, node) => {
    const { name, fields } = SHAPES[tree.kind(node)];
    if (fields.length > 0)
      return `${name}(${tree
        .children(node)
        .map((child) => show(tree, child))
        .join(" ")})`;
    return name === "unparsed" ? `«${tree.textOf(node)}»` : tree.textOf(node);
  };
  const nodes = parse(text).chunks.flatMap(({ tree, firstNode, endNode }) =>
    tree.siblings(firstNode, endNode).map((node) => show(tree, node)),
  );
  return nodes.join(" ");
}

/** The text with a `^code` at each syntax problem. */
function marked(text) {
  const problems = parse(text)
    .chunks.flatMap((chunk) => chunk.problems)
    .sort((a, b) => b.start - a.start);
  return problems.reduce((result, { start, code }) => `${result.slice(0, start)}^${code}^${result.slice(start)}`, text);
}

test.each([
  ["1+2*3", "binary(1 + binary(2 * 3))"],
  ["1-2-3", "binary(binary(1 - 2) - 3)"],
  ["1<<2+3&4|5^6", "binary(binary(binary(1 << binary(2 + 3)) & 4) | binary(5 ^ 6))"],
  ["1<2==3||4&&5", "binary(binary(binary(1 < 2) == 3) || binary(4 && 5))"],
  ["1?2:3?4:5", "conditional(1 2 conditional(3 4 5))"],
  ["-(.u64)~1 % 2", "binary(unary(- cast(.u64 unary(~ 1))) % 2)"],
  ["[%rd1+-4]", "address(offset(%rd1 unary(- 4)))"],
  ["[a+1<<2]", "address(offset(a binary(1 << 2)))"],
  ["[tex, {x,y}]", "address(tex vector(x y))"],
  ["[a].unified", "select(address(a) .unified)"],
  ["{a,_,0}|%p1", "pair(vector(a _ 0) %p1)"],
  ["-%r1.b32", "unary(- select(%r1 .b32))"],
  ["%tid .x", "select(%tid .x)"],
  ["table[%r1+1]", "index(table offset(%r1 1))"],
  ["WARP_SZ+1", "binary(WARP_SZ + 1)"],
])("operand %s", (operand, expected) => {
  expect(outline(`op ${operand};`)).toBe(`instruction(op ${expected})`);
});

test.each([
  ...["0", "017", "0b101U", "0X160DU", "WARP_SZ"].map((text) => [text, "integer"]),
  ...["1.", ".5", "1e3", "1.5E-3", "0F7FC00001", "0d3FF0000000000000"].map((text) => [text, "float"]),
])("literal %s", (text, kind) => {
  expect(toJSON(parse(`op ${text};`)).statements[0].operands).toMatchObject([{ kind, text }]);
});

test.each([
  ["@!%p1 add.s32%r1,%r2,1;", "instruction(guard(%p1) add.s32 %r1 %r2 1)"],
  ["L: abs: ret;", "label(L) label(abs) instruction(ret)"],
  ["ld.const[2].b32 a, [b];", "instruction(ld.const[2].b32 a address(b))"],
  ["call.uni (r), f, ();", "instruction(call.uni arguments(r) f arguments())"],
  [".reg.v4.u16 x, a<2>;", "declaration(.reg .v4 .u16 variable(x) variable(a count(2)))"],
  [
    ".const .u8 t[][1] = {{0XFF(generic(a)+4)}};",
    "declaration(.const .u8 variable(t dimension() dimension(1) initializer(initializer(apply(0XFF offset(apply(generic a) 4))))))",
  ],
  [".global .texref t = {width = 2};", "declaration(.global .texref variable(t initializer(field(width 2))))"],
  [
    ".target sm_10, map_f64_to_f32 .address_size 64",
    "directive(.target sm_10 map_f64_to_f32) directive(.address_size 64)",
  ],
  [
    ".extern .func (.reg .b8 r) f .noreturn;",
    "function(.extern .func returns(declaration(.reg .b8 variable(r))) f directive(.noreturn))",
  ],
  [".entry abs() .maxntid 1, 2 {}", "function(.entry abs parameters() directive(.maxntid 1 2) block())"],
  [
    "p : .callprototype ()_ (.param .b64 _);",
    "label(p) callPrototype(returns() parameters(declaration(.param .b64 variable(_))))",
  ],
  [".loc 17 80 14, function_name $L, inlined_at 1 10 30", "loc(17 80 14 functionName($L) inlinedAt(1 10 30))"],
  ['.file 1 "C:\\a\\", 2, 3', 'file(1 "C:\\a\\" 2 3)'],
  [
    ".section .debug_x { .b32 .debug_loc+86 L: .b64 A-B }",
    "section(.debug_x block(directive(.b32 offset(.debug_loc 86)) label(L) directive(.b64 binary(A - B))))",
  ],
  ['@@DWARF .section .debug_info, "",@progbits', 'dwarf(.section .debug_info "" @progbits)'],
  ["#define A \\\n 1\nret;", "#define A \\\n 1 instruction(ret)"],
])("statement %s", (text, expected) => {
  expect(outline(text)).toBe(expected);
  expect(marked(text)).toBe(text);
});

describe("one mistake costs one statement", () => {
  test.each([
    ["add a, b^missing-semicolon^\nret;", "instruction(add a b) instruction(ret)"],
    [
      "fence.sc.gpu^missing-semicolon^ // why\nst.u32 [a], b;",
      "instruction(fence.sc.gpu) // why instruction(st.u32 address(a) b)",
    ],
    ["ret^missing-semicolon^\n.reg .b32 a;", "instruction(ret) declaration(.reg .b32 variable(a))"],
    ["{ ret^missing-semicolon^ }", "block(instruction(ret))"],
    ["add a ^syntax^b; ret;", "«add a b;» instruction(ret)"],
    ["add a, b,^syntax^\nmov.u32 c, 1;", "«add a, b,» instruction(mov.u32 c 1)"],
    ["ld a, [b^syntax^\nret;", "«ld a, [b» instruction(ret)"],
    ["{ mov {a, b^syntax^; }", "block(«mov {a, b;»)"],
    ["call f,\n(\na,^syntax^\n,\nc\n);\nret;", "«call f,\n(\na,\n,\nc\n);» instruction(ret)"],
    ["mov a, ^bad-literal^1.0f;", "«mov a, 1.0f;»"],
    ["^unknown-directive^.foo 1\nret;", "«.foo 1» instruction(ret)"],
    [
      ".entry k(.param ^syntax^a, .param .b8 b) {}",
      "function(.entry k parameters(«.param a» declaration(.param .b8 variable(b))) block())",
    ],
    [
      ".visible ^syntax^.entyr k(\n.param .b8 a\n)\n{ ret; }",
      "«.visible .entyr k(\n.param .b8 a\n)» block(instruction(ret))",
    ],
    [".entry a ^unclosed-function^{ {\n}\n.entry b {}", "function(.entry a block(block())) function(.entry b block())"],
    [".entry a()^missing-brace^\nret; }", "function(.entry a parameters() block(instruction(ret)))"],
    [".entry a^syntax^\n.param .b8 x\n)\n{ ret; }", "«.entry a\n.param .b8 x\n)» block(instruction(ret))"],
    ["ret; ^unmatched-brace^}", "instruction(ret) «}»"],
    ["{ ret; ^unclosed-comment^/* }", "block(instruction(ret) /* })"],
  ])("%j", (expectedMarks, expectedTree) => {
    const text = expectedMarks.replace(/\^[a-z-]+\^/g, "");
    expect(marked(text)).toBe(expectedMarks);
    expect(outline(text)).toBe(expectedTree);
  });
});

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a byte-order mark", (text) => `\ufeff${text}`],
  ["a trailing NUL", (text) => `${text}\0`],
])("%s gives the same tree", (_name, save) => {
  const text = ".version 8.0 // größe 😀\n.entry k()\n{\n\n  ret;\n}\n";
  expect(outline(save(text))).toBe(outline(text));
});

test("what is not a string or a module is refused with a reason", () => {
  expect(() => parse(new Uint8Array(1))).toThrow("takes a string");
  expect(() => check("ret;")).toThrow("Expected a module");
});

describe("limits", () => {
  const nested = (depth, open, inner, close) => open.repeat(depth) + inner + close.repeat(depth);
  const shapes = [
    ["blocks", (depth) => nested(depth, "{", "ret;", "}")],
    ["parentheses", (depth) => `mov.b32 a, ${nested(depth, "(", "1", ")")};`],
    ["signs", (depth) => `mov.b32 a, ${"~".repeat(depth)}1;`],
    ["operators", (depth) => `mov.b32 a, 1${"+1".repeat(depth)};`],
    ["conditionals", (depth) => `mov.b32 a, ${"1?1:".repeat(depth)}1;`],
  ];

  test.each([...shapes, ["initialisers", (depth) => `.global .b8 a = ${nested(depth, "{", "1", "}")};`]])(
    "%s nested too deep give one diagnostic",
    (_name, build) => {
      for (const depth of [501, 100_000]) {
        expect(check(parse(build(depth)), { fragment: true }).map(({ code }) => code)).toEqual(["too-deep"]);
      }
    },
  );

  test.each(shapes)("%s nest 500 deep", (_name, build) => {
    expect(check(parse(build(500)), { fragment: true })).toEqual([]);
  });

  test("a text past the limit is refused", () => {
    expect(() => parse(" ".repeat(MAX_TEXT_LENGTH + 1))).toThrow(LimitError);
  });
});
